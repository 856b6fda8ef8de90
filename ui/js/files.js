// Open, Save and Save As.

export function setUpFiles() {}

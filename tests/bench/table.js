// The table of figures, printed a row at a time.

export const atMost = (limit) => ({ text: `≤ ${limit}`, isMet: (figure) => figure <= limit });
export const atLeast = (limit) => ({ text: `≥ ${limit}`, isMet: (figure) => figure >= limit });

function print(name, figure, unit, target, verdict) {
  console.log(
    `${name.padEnd(52)}${figure.padStart(7)} ${unit.padEnd(11)}${target.padEnd(8)}${verdict}`.trimEnd(),
  );
}

export const heading = (title) => print(title, "figure", "", "target", "");

export function row(name, figure, unit, target) {
  const verdict = target && (target.isMet(figure) ? "met" : "MISSED");
  print(name, figure.toFixed(1), unit, target?.text ?? "", verdict ?? "");
}

export function percentile(values, percent) {
  return [...values].sort((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}

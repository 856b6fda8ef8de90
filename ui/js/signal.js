// Something that happens, and those who want to know.

export class Signal {
  /** @type {(() => unknown)[]} */
  #listeners = [];

  /** @param {() => unknown} listener */
  listen = (listener) => {
    this.#listeners.push(listener);
  };

  /**
   * For a listener that shows a state: it is also called at once.
   * @param {() => unknown} listener
   */
  follow = (listener) => {
    this.listen(listener);
    listener();
  };

  emit() {
    for (const listener of this.#listeners) listener();
  }
}

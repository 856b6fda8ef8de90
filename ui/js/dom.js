// Finding and making elements.

/**
 * The element that the page is known to have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(selector, type) {
  const element = document.querySelector(selector);
  if (element instanceof type) return element;
  throw new Error(`the page has no ${selector}`);
}

/**
 * @param {string} selector
 * @param {() => unknown} action
 */
export function onClick(selector, action) {
  find(selector, HTMLElement).addEventListener("click", () => action());
}

/**
 * Leaves equal text alone, so that screen readers do not hear it again and nothing is laid out anew.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children strings stay text
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * Gives a select one option for each key, or renames those that it has.
 * @param {HTMLSelectElement} select
 * @param {Record<string, string>} names
 */
export function setOptions(select, names) {
  Object.entries(names).forEach(([value, name], index) => {
    setText(select.options[index] ?? select.appendChild(make("option", { value })), name);
  });
}

/**
 * Shows or hides a field together with its label.
 * @param {HTMLElement} field
 * @param {boolean} isShown
 */
export function showField(field, isShown) {
  (field.closest(".field") ?? field).toggleAttribute("hidden", !isShown);
}

/**
 * The key whose option is chosen, in a select that `setOptions` filled from `names`.
 * @template {string} Key
 * @param {HTMLSelectElement} select
 * @param {Record<Key, unknown>} names
 */
export const chosenKey = (select, names) =>
  /** @type {Key} */ (Object.keys(names).find((key) => key === select.value));

// Helpers that change the page in place. Text only ever enters it as text.

/**
 * The one element that a selector must find.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {ParentNode} within
 * @returns {T}
 */
export function find(selector, kind, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`the page has no ${selector}`);
  return found;
}

/**
 * Sets an element's text if it differs, so that a selection within it lasts.
 * @param {string} selector
 * @param {string} text
 * @param {ParentNode} within
 */
export function write(selector, text, within = document) {
  const element = find(selector, HTMLElement, within);
  if (element.textContent !== text) element.textContent = text;
  return element;
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * Has a parent hold one copy of a template for each item, in order. A copy lasts as long as its key
 * does, and the one with the focus is never moved, so a redraw loses no focus, caret or typed text.
 * @template T
 * @param {HTMLElement} parent
 * @param {string} template its selector
 * @param {T[]} items
 * @param {(item: T) => string} keyOf
 * @param {(element: HTMLElement, item: T) => void} fill
 */
export function list(parent, template, items, keyOf, fill) {
  const keys = new Set(items.map(keyOf));
  /** @type {Map<string, HTMLElement>} */
  const kept = new Map();
  for (const child of [...parent.children]) {
    if (child instanceof HTMLElement && keys.has(child.dataset.key ?? "")) kept.set(child.dataset.key ?? "", child);
    else child.remove();
  }
  /** @type {HTMLElement | null} */
  let last = null;
  for (const item of items) {
    const element = kept.get(keyOf(item)) ?? find("*", HTMLElement, document.importNode(find(template, HTMLTemplateElement).content, true));
    element.dataset.key = keyOf(item);
    fill(element, item);
    /** @type {Element | null} */
    const next = last ? last.nextElementSibling : parent.firstElementChild;
    if (element !== next && !element.contains(document.activeElement)) parent.insertBefore(element, next);
    last = element;
  }
}

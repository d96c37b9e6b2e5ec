/** Builds elements. Strings always become text, never markup. */

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | readonly (Leaf | readonly (Leaf | readonly Leaf[])[])[]} Child */
/** @typedef {{[name: `on${string}`]: ((event: any) => unknown) | false | null | undefined} & Record<string, any>} Props */

/** Each element's handlers, kept here so that `render` can renew them. @type {WeakMap<EventTarget, Props>} */
const handlers = new WeakMap();

/** @param {Event} event */
function dispatch(event) {
  const handler = event.currentTarget && handlers.get(event.currentTarget)?.[`on${event.type}`];
  if (handler) handler(event);
}

/** @param {Element} element @param {Props} props */
function listen(element, props) {
  handlers.set(element, props);
  for (const name in props) if (name.startsWith("on")) element.addEventListener(name.slice(2), dispatch);
}

/** @param {Element} from @param {Element} to */
export const copyHandlers = (from, to) => listen(to, handlers.get(from) ?? {});

/** @param {Child[]} children @returns {Node[]} */
export const nodesOf = (children) =>
  /** @type {Leaf[]} */ (children.flat(4))
    .filter((child) => child !== false && child != null)
    .map((child) => (child instanceof Node ? child : new Text(String(child))));

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element @param {Props} props @param {Child[]} children
 */
function fill(element, props, children) {
  for (const [name, value] of Object.entries(props)) {
    if (value == null || name.startsWith("on")) continue;
    if (name === "style") for (const property in value) element.style.setProperty(property, value[property]);
    else if (name === "class") element.setAttribute(name, [value].flat().filter(Boolean).join(" "));
    else if (name.startsWith("aria-")) element.setAttribute(name, String(value));
    else if (value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  listen(element, props);
  element.append(...nodesOf(children));
  return element;
}

/**
 * `el("button", {class: ["card", chosen && "chosen"], style: {"--n": 3}, onclick}, "Text", child)`
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Props} [props] @param {...Child} children
 */
export const el = (tag, props = {}, ...children) => fill(document.createElement(tag), props, children);

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Props} [props] @param {...Child} children
 */
export const svg = (tag, props = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);

/** An element that the page's HTML is known to hold. @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

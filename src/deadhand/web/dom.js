/** Building elements, and bringing a drawn tree up to date without losing focus. */

/** @typedef {Node | string | number | null | undefined | false} Leaf */
/** @typedef {Leaf | (Leaf | (Leaf | Leaf[])[])[]} Child */
/** @typedef {(event: any) => unknown} Handler */
/** @typedef {Record<string, string | number | boolean | null | undefined | Handler>} Attributes */

/** Each element's handlers, by event type. @type {WeakMap<EventTarget, Record<string, Handler>>} */
const handlers = new WeakMap();

/** Elements with a handler or a lazy element on or under them: equal markup does not make two of these the same. */
const interactive = new WeakSet();

/** How each lazy element makes its children. @type {WeakMap<Node, {inputs: unknown[], build: () => Child}>} */
const recipes = new WeakMap();

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/**
 * An element. `tag` may carry classes ("div.lane.open"). An attribute named `--x` sets that custom
 * property, a function (`onclick`) handles that event, and a false or missing value is left out.
 * Strings are always text, never markup.
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 * @returns {HTMLElement}
 */
export function h(tag, attributes = {}, ...children) {
  const [name = "div", ...classes] = tag.split(".");
  const element = document.createElement(name);
  if (classes.length) element.className = classes.join(" ");
  for (const [key, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    if (typeof value === "function") listen(element, { ...handlers.get(element), [key.slice(2)]: value });
    else if (key.startsWith("--")) element.style.setProperty(key, String(value));
    else element.setAttribute(key, value === true ? "" : String(value));
  }
  for (const child of children.flat(3)) {
    if (child instanceof Node && interactive.has(child)) interactive.add(element);
    if (child instanceof Node) element.append(child);
    else if (child || child === 0) element.append(String(child));
  }
  return element;
}

/**
 * An element whose children `render` builds only if the page does not show those of the very same `inputs` already.
 * @param {HTMLElement} element
 * @param {unknown[]} inputs all that the children depend on
 * @param {() => Child} build
 */
export function lazy(element, inputs, build) {
  element.toggleAttribute("data-lazy", true);
  recipes.set(element, { inputs, build });
  interactive.add(element);
  return element;
}

/** Build the children of the lazy elements in a tree that is new to the page. @param {ChildNode} node */
function completed(node) {
  if (!(node instanceof Element && interactive.has(node))) return node;
  for (const each of [node, ...node.querySelectorAll("[data-lazy]")]) {
    const recipe = recipes.get(each);
    if (recipe) render(each, recipe.build());
  }
  return node;
}

/**
 * @param {HTMLElement} element
 * @param {Record<string, Handler>} byType
 */
function listen(element, byType) {
  handlers.set(element, byType);
  interactive.add(element);
  for (const type of Object.keys(byType)) element.addEventListener(type, dispatch);
}

/** @param {Event} event */
function dispatch(event) {
  if (event.currentTarget) handlers.get(event.currentTarget)?.[event.type]?.(event);
}

/**
 * Make `live` hold these children, keeping every node that can stay.
 * @param {Element} live
 * @param {Child[]} children
 */
export function render(live, ...children) {
  patchChildren(live, h("div", {}, ...children));
}

/**
 * Make the children of `live` equal to those of `wanted`, keeping every node that can stay.
 * @param {Element} live
 * @param {Element} wanted
 */
function patchChildren(live, wanted) {
  const nodes = [...wanted.childNodes];
  const keys = nodes.map(keyOf);
  const known = new Set(keys);
  for (const old of [...live.childNodes]) {
    if (!known.has(keyOf(old))) old.remove();
  }
  nodes.forEach((node, index) => {
    const old = live.childNodes[index];
    if (!old || keyOf(old) !== keys[index]) live.insertBefore(completed(node), old ?? null);
    else if (interactive.has(node) || !old.isEqualNode(node)) patch(old, node);
  });
  while (live.childNodes.length > nodes.length) live.lastChild?.remove();
}

/** Nodes with equal keys stand for the same thing. @param {Node} node */
function keyOf(node) {
  if (!(node instanceof HTMLElement)) return node.nodeName;
  const name = node.getAttribute("data-key") ?? node.getAttribute("data-code");
  return `${node.nodeName} ${node.className.split(" ", 1)[0]} ${name}`;
}

/**
 * @param {ChildNode} live
 * @param {ChildNode} wanted
 */
function patch(live, wanted) {
  if (!(live instanceof HTMLElement && wanted instanceof HTMLElement)) {
    live.replaceWith(wanted);
    return;
  }
  // Whether a <details> is open is the reader's choice.
  if (live instanceof HTMLDetailsElement) wanted.toggleAttribute("open", live.open);
  patchAttributes(live, wanted);
  if (handlers.has(live) || handlers.has(wanted)) listen(live, handlers.get(wanted) ?? {});
  const [shown, recipe] = [recipes.get(live), recipes.get(wanted)];
  if (!recipe) patchChildren(live, wanted);
  else if (!shown || recipe.inputs.some((input, index) => input !== shown.inputs[index])) render(live, recipe.build());
  if (recipe) recipes.set(live, recipe);
  else recipes.delete(live);
  showGivenValue(live);
}

/**
 * @param {HTMLElement} live
 * @param {HTMLElement} wanted
 */
function patchAttributes(live, wanted) {
  for (const name of live.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) live.removeAttribute(name);
  }
  for (const name of wanted.getAttributeNames()) {
    const value = wanted.getAttribute(name) ?? "";
    if (live.getAttribute(name) === value) continue;
    // The Content-Security-Policy forbids the style attribute, but not the style object.
    if (name === "style") live.style.cssText = value;
    else live.setAttribute(name, value);
  }
}

/** A field that has been touched stops following its attributes, so tell it. @param {HTMLElement} field */
function showGivenValue(field) {
  if (field instanceof HTMLOptionElement) field.selected = field.defaultSelected;
  if (!(field instanceof HTMLInputElement)) return;
  field.checked = field.defaultChecked;
  const beingTyped = field === document.activeElement && field.type !== "range";
  if (field.hasAttribute("value") && !beingTyped) field.value = field.defaultValue;
}

/** The numbers 1 to `count`. @param {number} count */
export function upTo(count) {
  return Array.from({ length: count }, (_, index) => index + 1);
}

/**
 * Load a style sheet once, and wait until it applies.
 * @param {URL} url
 * @returns {Promise<unknown>}
 */
export function loadStyles(url) {
  const known = sheets.get(url.href);
  if (known) return known;
  const link = h("link", { rel: "stylesheet", href: url.href });
  const loading = new Promise((resolve, reject) => {
    link.addEventListener("load", resolve);
    link.addEventListener("error", () => {
      sheets.delete(url.href);
      reject(new Error(`Could not load ${url.pathname}`));
    });
  });
  sheets.set(url.href, loading);
  document.head.append(link);
  return loading;
}

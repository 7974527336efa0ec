/** Describing elements, and having Preact make them or bring them up to date. */

import { addressOf } from "./address.js";
import * as preact from "./vendor/preact.js";

/** @typedef {preact.VNode<any>} Drawing What an element should be. It is not yet one. */
/** @typedef {Drawing | string | number | null | undefined | false} Leaf */
/** @typedef {Leaf | (Leaf | (Leaf | Leaf[])[])[]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/** Leaving one of these out would not switch it off. */
const SWITCHES = ["checked", "spellcheck", "translate"];

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/**
 * A drawing. `tag` may carry classes ("div.lane.open"). An attribute named `--x` sets that custom property, a function
 * (`onclick`) handles that event, and a false or missing value is left out. Strings are always text, never markup.
 * A link to a path leads to that page of the app, wherever the app is.
 * An element on the page is kept for a drawing with its tag, its first class and its `data-key` or `data-code`.
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 * @returns {Drawing}
 */
export function h(tag, attributes = {}, ...children) {
  const [name = "div", ...classes] = tag.split(".");
  /** @type {Record<string, unknown>} */
  const props = { key: `${classes[0]} ${attributes["data-key"] ?? attributes["data-code"]}` };
  if (classes.length) props.class = classes.join(" ");
  for (const [key, value] of Object.entries(attributes)) {
    if (value === null || value === undefined || (value === false && !SWITCHES.includes(key))) continue;
    if (key.startsWith("--")) props.style = { .../** @type {object} */ (props.style), [key]: value };
    else if (name === "a" && key === "href" && String(value).startsWith("/")) props.href = addressOf(String(value));
    else props[key] = value === true && key.includes("-") ? "" : value;
  }
  if (name === "input" && "value" in props && props.type !== "range") Object.assign(props, untilTyped(props.value));
  return preact.h(name, props, flatten(children));
}

/** A field shows the value that it is given, except while someone is typing in it. @param {unknown} value */
function untilTyped(value) {
  const ref = (/** @type {HTMLInputElement | null} */ field) => {
    if (field && field !== document.activeElement) field.value = String(value);
  };
  return { value: undefined, ref };
}

/** @param {Child[]} children */
function flatten(children) {
  return children.flat(3).filter((child) => child || child === 0);
}

/**
 * Make `parent` show these children, keeping every element that can stay. Nothing else may add to its children.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function render(parent, ...children) {
  preact.render(flatten(children), parent);
}

/** A real element, to hold on to, move about or render into. @param {Drawing | HTMLElement} drawing */
export function element(drawing) {
  if (drawing instanceof HTMLElement) return drawing;
  const holder = document.createElement("div");
  render(holder, drawing);
  return /** @type {HTMLElement} */ (holder.firstElementChild);
}

/**
 * Add real elements, or drawings that will not change, to `parent`. Answers `parent`.
 * @param {HTMLElement} parent
 * @param {(Drawing | HTMLElement)[]} children
 */
export function append(parent, ...children) {
  parent.append(...children.map(element));
  return parent;
}

/** @extends {preact.Component<{inputs: unknown[], build: () => Child}>} */
class Lazy extends preact.Component {
  /** @param {{inputs: unknown[]}} next */
  shouldComponentUpdate({ inputs }) {
    return inputs.some((input, index) => input !== this.props.inputs[index]);
  }

  render() {
    return flatten([this.props.build()]);
  }
}

/**
 * A drawing whose children are built only if the page does not show those of the very same `inputs` already.
 * @param {Drawing} drawing
 * @param {unknown[]} inputs all that the children depend on
 * @param {() => Child} build
 */
export function lazy(drawing, inputs, build) {
  return preact.cloneElement(drawing, {}, preact.h(Lazy, { inputs, build }));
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
  const link = element(h("link", { rel: "stylesheet", href: url.href }));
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

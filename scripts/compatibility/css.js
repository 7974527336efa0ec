/** Looks up each property, keyword, function, unit, selector and at-rule of a style sheet. */

import { generate, parse, walk } from "css-tree";
import { allNeed, byName, mdn, needs } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = mdn.css;
const TYPES = byName(types);
/** A device that lacks one of these has no use for it. */
const HARMLESS = /^(cursor|forced-color-adjust|text-size-adjust|-(webkit|moz)-.*)$/;

/** What stands in `@supports` is passed over, and so is a value with a fallback just before it. */
export function checkCss(text) {
  const found = [];
  walk(parse(text, { positions: true, parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    if (HARMLESS.test(node.property ?? node.name) || hasFallback(node, this.block)) return walk.skip;
    const need = lookUp(node, this);
    if (need)
      found.push({ line: node.loc.start.line, name: node.property ?? node.name ?? node.unit ?? node.type, need });
  });
  return found;
}

/** A value with `var()` is found wanting only when it is used, and by then has displaced its fallback. */
function hasFallback(node, block) {
  if (node.type !== "Declaration" || !block || node.property.startsWith("--")) return false;
  const siblings = block.children.toArray();
  return siblings[siblings.indexOf(node) - 1]?.property === node.property && !generate(node).includes("var(");
}

/** The entries for a keyword under a property, or under the longhands that it stands for. */
function keyword(property, name) {
  const family = Object.keys(properties).filter((other) => `${other}-`.startsWith(`${property}-`));
  return [properties[property]?.[name] ?? family.map((other) => properties[other][name])].flat().filter(Boolean);
}

function lookUp(node, { block, declaration, rule }) {
  const prefixed = (prefix) =>
    block?.children.some((other) => other.property === prefix + (declaration ?? node).property);
  switch (node.type) {
    case "Declaration":
      return needs(properties[node.property], prefixed);
    case "Identifier":
      return (
        (!prefixed("-webkit-") && allNeed(keyword(declaration?.property, node.name))) ||
        needs(types.global_keywords[node.name])
      );
    case "Function":
      return allNeed(TYPES.get(node.name));
    case "Dimension":
      return needs(types.length[node.unit]);
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return needs(selectors[node.name]);
    case "Atrule": // Without @page, a printer keeps its own margins.
      return (node.name !== "page" && needs(atRules[node.name])) || (rule && needs(selectors.nesting));
    case "Rule":
      return rule && needs(selectors.nesting);
    case "Raw": // The parser leaves a nested rule unread unless it starts with "&".
      return rule && !declaration && node.value.includes("{") && needs(selectors.nesting);
    case "Feature":
      return node.kind === "media" && needs(atRules.media[node.name]);
    case "FeatureRange":
      return node.kind === "media" && needs(atRules.media.range_syntax);
  }
}

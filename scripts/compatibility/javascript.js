/** Looks up each global, member and attribute that the scripts use. TypeScript tells whose member it is. */

import ts from "typescript";
import { allNeed, byName, mdn, needs } from "./support.js";

const { builtins, classes, regular_expressions: patterns } = mdn.javascript;
const MEMBERS = byName(builtins, byName(mdn.api));
// The newest declarations, so that nothing goes unseen for being too new.
const OPTIONS = {
  allowJs: true,
  strict: true,
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.ESNext,
  types: [],
};

/** The findings for each file, in order. ESLint's `ecmaVersion` holds the rest of the syntax. */
export function checkScripts(files) {
  const program = ts.createProgram(files, OPTIONS);
  const checker = program.getTypeChecker();
  const builtIn = (symbol) =>
    symbol?.declarations?.find((at) => program.isSourceFileDefaultLibrary(at.getSourceFile()));

  function member(owner, name, called) {
    const type = checker.getApparentType(checker.getNonNullableType(checker.getTypeAtLocation(owner)));
    // Of an untyped value, only a method with a compound name is likely to be the browser's own.
    if (type.flags & ts.TypeFlags.Any) return called && /[A-Z]/.test(name) && allNeed(MEMBERS.get(name));
    const declared = builtIn(type.getProperty(name));
    if (!declared) return "";
    if (ts.isVariableDeclaration(declared) || ts.isFunctionDeclaration(declared))
      return needs(builtins.Intl[name]) || global(name);
    // A member of a mixin is listed under each interface that has it, and a static one under a name of its own.
    const owners = [declared.parent.name ?? declared.parent.parent.name].map((each) => each?.text ?? "");
    const entries = [...owners, ...lineage(type)]
      .map((each) => each.replace(/^Readonly|Constructor$|Object$(?<=.Object)/g, ""))
      .map((each) => mdn.api[each] ?? builtins[each])
      .map((entry) => entry?.[name] ?? entry?.[`${name}_static`]);
    return needs(entries.find(Boolean));
  }

  function lineage(type) {
    return [type.symbol?.name ?? "", ...(type.getBaseTypes() ?? []).flatMap(lineage)];
  }

  function lookUp(node) {
    const { parent } = node;
    if (ts.isClassStaticBlockDeclaration(node)) return needs(classes.static.initialization_blocks);
    if (ts.isRegularExpressionLiteral(node) || ts.isStringLiteralLike(node))
      return /\(\?<[=!]/.test(node.text) && needs(patterns.lookbehind_assertion);
    if (!ts.isIdentifier(node)) return "";
    if (ts.isPropertyAccessExpression(parent) && parent.name === node)
      return member(
        parent.expression,
        node.text,
        parent.parent.expression === parent && ts.isCallExpression(parent.parent),
      );
    if (ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === node)
      return member(parent.parent, node.text, false);
    if (parent.name === node) return isAttribute(parent) && attribute(node.text);
    return builtIn(checker.getSymbolAtLocation(node)) && global(node.text);
  }

  return files.map((file) => {
    const source = program.getSourceFile(file);
    const found = [];
    source.forEachChild(function visit(node) {
      const need = lookUp(node);
      const line = need && source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
      if (need) found.push({ line, name: node.text ?? node.getFirstToken().getText(), need });
      node.forEachChild(visit);
    });
    return found;
  });
}

const global = (name) => needs(mdn.api[name] ?? builtins[name] ?? mdn.api.Window[name]);
const isAttribute = ({ parent }) => ts.isObjectLiteralExpression(parent) && parent.parent.expression?.text === "h";
// Without autofocus a dialog focuses its first control, and autocapitalize is for on-screen keyboards alone.
const attribute = (name) =>
  !/^auto(focus|capitalize)$/.test(name) && needs(mdn.html.global_attributes[name] ?? mdn.html.elements.button[name]);

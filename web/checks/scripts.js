import { parse } from "acorn";
import { full } from "acorn-walk";
import ts from "typescript";
import { data, partsOf, tooNew } from "./support.js";

const { builtins } = data.javascript;

/** Method names that no built-in object had in Chromium 68, such as `flatMap`. */
const NEW_METHODS = (() => {
  const owners = ["Array", "String", "Object", "Promise", "Set", "Map", "Math", "Number"];
  const members = owners.flatMap((owner) => partsOf(builtins[owner]));
  const old = new Set(members.filter(([, member]) => !tooNew(member)).map(([name]) => name));
  return new Set(members.map(([name]) => name).filter((name) => !old.has(name)));
})();

/** What Chromium 68 could not run in a built script, libraries included. */
export function scriptFaults(code) {
  let program;
  try {
    program = parse(code, { ecmaVersion: 2020, sourceType: "module" });
  } catch (error) {
    return [`syntax newer than 2020: ${error.message}`];
  }
  const faults = new Set();
  full(program, (node) => {
    // Of 2020's syntax, Chromium 68 has only import(), import.meta and BigInt.
    if (node.type === "ChainExpression") faults.add("the ?. operator");
    if (node.operator === "??") faults.add("the ?? operator");
    if (node.type === "ExportAllDeclaration" && node.exported) faults.add("export * as");
    const method = node.type === "CallExpression" && node.callee.property?.name;
    if (NEW_METHODS.has(method)) faults.add(`.${method}()`);
    if (
      node.type === "Identifier" &&
      isNewGlobal(node.name) &&
      !code.includes(`typeof ${node.name}`)
    ) {
      faults.add(node.name);
    }
  });
  return [...faults];
}

/** The minifier's own names are shorter than any global's. */
const isNewGlobal = (name) => name.length > 3 && tooNew(builtins[name] ?? data.api[name]);

/**
 * Uses of browser APIs that came later, found by their types, which a built script has lost.
 * A use is fine where its file tests for it, with `?.` or `in`.
 */
export function apiFaults(paths, options) {
  const program = ts.createProgram(paths, options);
  const checker = program.getTypeChecker();
  const faults = [];
  for (const path of paths) {
    const file = program.getSourceFile(path);
    const visit = (node) => {
      if (ts.isPropertyAccessExpression(node) && !isTestedFor(node.name.text, file.text)) {
        const owner = ownerOf(
          checker.getSymbolAtLocation(node),
          checker.getTypeAtLocation(node.expression),
        );
        if (owner) faults.push(`${owner}.${node.name.text} in ${path}`);
      }
      ts.forEachChild(node, visit);
    };
    visit(file);
  }
  return faults;

  /** The interface that `member` belongs to, if Chromium 68 lacks that member. */
  function ownerOf(member, type) {
    const declaration = member?.declarations?.[0];
    if (!declaration || !program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return;
    // The data files a mixin's members under the interfaces that include it.
    const names = [declaration.parent.name?.text, type.symbol?.name, "Element"];
    const featureOf = (name) =>
      data.api[name]?.[member.name] ?? data.api[name]?.[`${member.name}_static`];
    const name = names.find(featureOf);
    // An interface that is new as a whole is reached only through a member that is reported.
    return tooNew(featureOf(name)) && !tooNew(data.api[name]) && name;
  }
}

const isTestedFor = (name, source) =>
  source.includes(`${name}?.`) || source.includes(`"${name}" in `);

// Prints each regular expression under the current folder's `src` as [place, source, flags].
const { readFileSync } = require("node:fs");
const ts = require(require.resolve("typescript", { paths: [process.cwd()] }));

/** A `${…}` stands for one letter. A pattern that is not written out is null. */
function written(node) {
  if (ts.isTemplateExpression(node)) {
    return [node.head, ...node.templateSpans.map((span) => span.literal)]
      .map((part) => part.text)
      .join("x");
  }
  return ts.isStringLiteralLike(node) ? node.text : null;
}

const found = [];
for (const path of ts.sys.readDirectory("src", [".ts", ".tsx", ".js"], ["**/*.test.*"])) {
  const file = ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest, true);
  const visit = (node) => {
    const place = () => `${path}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
    if (ts.isRegularExpressionLiteral(node)) {
      const end = node.text.lastIndexOf("/");
      found.push([place(), node.text.slice(1, end), node.text.slice(end + 1)]);
    } else if (node.arguments && node.expression.getText() === "RegExp") {
      const [source, flags] = node.arguments.map(written);
      found.push([place(), source, flags ?? ""]);
    }
    ts.forEachChild(node, visit);
  };
  visit(file);
}
console.log(JSON.stringify(found));

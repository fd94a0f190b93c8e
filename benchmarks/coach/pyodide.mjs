// Reviews the EGN on standard input under the browser's Python, and prints the result as JSON.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "../../web/node_modules/pyodide/pyodide.mjs";

const python = await loadPyodide();
python.mountNodeFS("/project", fileURLToPath(new URL("../..", import.meta.url)));
python.globals.set("egn", readFileSync(0, "utf8"));
python.globals.set("clock", () => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
});
console.log(
  python.runPython(`
import json, sys
sys.path += ["/project", "/project/src"]
sys.dont_write_bytecode = True
from benchmarks.coach.review import review
json.dumps(review(egn, clock))
`),
);

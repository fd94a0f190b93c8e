// Does what review.py does as a program, under the browser's Python. PYTHONPATH names the sources.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "../../web/node_modules/pyodide/pyodide.mjs";

const python = await loadPyodide();
python.mountNodeFS("/benchmark", fileURLToPath(new URL(".", import.meta.url)));
python.mountNodeFS("/sources", process.env.PYTHONPATH);
python.globals.set("task", readFileSync(0, "utf8"));
python.globals.set("clock", () => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
});
console.log(
  python.runPython(`
import sys
sys.path += ["/benchmark", "/sources"]
sys.dont_write_bytecode = True
from review import run
run(task, clock)
`),
);

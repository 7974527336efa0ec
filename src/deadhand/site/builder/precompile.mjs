/** Runs a Python file under Pyodide, with a folder of this machine at /stage. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [home, folder, program] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(join(home, "pyodide.mjs")));
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  pyodide.mountNodeFS("/stage", folder);
  pyodide.runPython(readFileSync(program, "utf8"));
} catch (error) {
  console.error(String(error.message).slice(-380));
  process.exit(1);
}

// Answers probe.py's questions under Pyodide, a line of JSON each: node serve.mjs PYODIDE FOLDER…
import process from "node:process";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const [home, ...folders] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${home}/pyodide.mjs`).href);
const pyodide = await loadPyodide({ indexURL: home, stdout: (line) => process.stderr.write(`${line}\n`) });
folders.forEach((folder, number) => pyodide.mountNodeFS(`/mounted/${number}`, folder));
const answer = pyodide.runPython(`
import json, sys
sys.dont_write_bytecode = True
sys.path += [f"/mounted/{number}" for number in range(${folders.length})]
from deadhand.site.kernels.runtime import install
install()
import probe

def answer(line):
    name, *args = json.loads(line)
    return json.dumps(getattr(probe, name)(*args))
answer
`);

for await (const line of createInterface({ input: process.stdin })) {
  const before = process.cpuUsage();
  const result = JSON.parse(answer(line));
  const { user, system } = process.cpuUsage(before);
  const memory = { heap: pyodide._module.HEAPU8.length, peak: 1024 * process.resourceUsage().maxRSS };
  process.stdout.write(`${JSON.stringify({ result, seconds: (user + system) / 1e6, ...memory })}\n`);
}

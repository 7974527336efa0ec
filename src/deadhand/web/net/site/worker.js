/** A worker: starts Pyodide from the files that the page hands it, and passes messages to site/worker/start.py. */

import { connect } from "./calls.js";
import { database } from "./database.js";

const PYODIDE = new URL("../../pyodide/", import.meta.url).href;

/** @type {(message: string) => Promise<string>} */
let handle;

const call = connect(/** @type {any} */ (self), { start, handle: async (message) => await handle(message) });

/**
 * @param {"desk" | "thinker"} role
 * @param {Record<string, Blob>} packs gzipped: `wasm`, `stdlib`, and archives of Python packages
 */
async function start(role, packs) {
  const unpacked = Object.entries(packs).map(async ([name, blob]) => [name, await gunzip(blob)]);
  const [{ wasm, stdlib, ...archives }, { loadPyodide }, { default: createPyodideModule }, lock] = await Promise.all([
    Promise.all(unpacked).then(Object.fromEntries),
    import(`${PYODIDE}pyodide.js`),
    import(`${PYODIDE}pyodide.asm.js`),
    fetch(`${PYODIDE}lock.json`).then((response) => response.text()),
  ]);
  // Pyodide would only log this, and wait for ever.
  if (!WebAssembly.validate(wasm)) throw new Error("site.error.too-old");
  // It takes these two files in no other way than by fetching them.
  const network = fetch;
  self.fetch = async (url) =>
    new Response(String(url).endsWith(".wasm") ? wasm : stdlib, { headers: { "Content-Type": "application/wasm" } });
  const stderr = console.error; // It would be a mere warning that a bot has failed.
  const pyodide = await loadPyodide({ indexURL: PYODIDE, createPyodideModule, lockFileContents: lock, stderr });
  self.fetch = network;
  for (const archive of Object.values(archives)) pyodide.unpackArchive(archive, "zip");
  const lineTo = (/** @type {string} */ name) => (/** @type {string} */ message) => call(name, message);
  handle = pyodide.pyimport("deadhand.site.worker.start")[role](database, lineTo("thinker"), lineTo("page"));
}

/** @param {Blob} blob */
function gunzip(blob) {
  // Older browsers: workers.js has told them that they are too old.
  return new Response(blob.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

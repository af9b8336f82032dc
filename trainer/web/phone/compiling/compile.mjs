// Runs `inside.py` under Pyodide, in the folder that `runtime.py` has laid out.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const folder = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(`${folder}/package/pyodide.mjs`).href);
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } }); // bytecode without columns is smaller
pyodide.mountNodeFS("/build", folder);
pyodide.runPython(readFileSync(new URL("inside.py", import.meta.url), "utf8"));

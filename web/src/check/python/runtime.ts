// What the sandbox needs to run Python. This file, and with it Pyodide, is loaded for the first Python program.

import runtime from "pyodide/pyodide.asm.mjs?url";
import interpreter from "pyodide/pyodide.asm.wasm?url";
import lock from "pyodide/pyodide-lock.json?url";
import loader from "pyodide/pyodide.mjs?url";
import library from "pyodide/python_stdlib.zip?url";

export { default as script } from "./worker.ts?script";

export const addresses = {
    "pyodide.mjs": loader,
    "pyodide.asm.mjs": runtime,
    "pyodide.asm.wasm": interpreter,
    "pyodide-lock.json": lock,
    "python_stdlib.zip": library,
};

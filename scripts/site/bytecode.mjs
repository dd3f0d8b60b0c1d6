/** Runs bytecode.py on Pyodide: `node bytecode.mjs OURS WHEELS OUT`. */

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [ours, wheels, out] = process.argv.slice(2);
const python = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
const folders = {
  "/ours": `${ours}/python`,
  "/engines": `${ours}/engines`,
  "/wheels": wheels,
  "/out": out,
};
for (const [inside, outside] of Object.entries(folders)) python.mountNodeFS(inside, outside);
try {
  python.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}

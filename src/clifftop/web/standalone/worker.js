/** A worker that runs Python: either the table's, or the engines'. */

/** @import { FileSystem, Pyodide, PythonValue } from "./types.js" */

import { connect } from "./channel.js";
import { collectGarbage, unpack } from "./packs.js";

/** Pyodide wants a zip, but the standard library comes in a pack, like all other Python. */
const EMPTY_ZIP = new Uint8Array([0x50, 0x4b, 5, 6, ...Array(18).fill(0)]);

/** @type {Pyodide} */
let python;
/** @type {PythonValue} */
let answerer;
/** An engine has come since the last job, and the next will leave garbage as it loads it. */
let hasLoaded = false;

/** @param {FileSystem} system @param {Map<string, Uint8Array>} files */
function write(system, files) {
  for (const [path, content] of files) {
    system.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    system.writeFile(path, content, { canOwn: true });
  }
}

/** @param {Blob} runtime @param {...Blob} libraries */
async function start(runtime, ...libraries) {
  const [own, ...others] = await Promise.all([runtime, ...libraries].map(unpack));
  /** @param {string} name */
  const script = async (name) => {
    const url = URL.createObjectURL(new Blob([own.get(name) ?? ""], { type: "text/javascript" }));
    return import(url).finally(() => URL.revokeObjectURL(url));
  };
  const [loader, module] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map(script));
  // Pyodide fetches these two itself. It can fetch nothing else, from any host.
  const wanted = new Map([...own, ["python_stdlib.zip", EMPTY_ZIP]]);
  globalThis.fetch = async (url) => {
    // As a stream, it is not copied.
    const body = new ReadableStream({
      start(stream) {
        stream.enqueue(wanted.get(String(url).replace(/.*\//, "")));
        stream.close();
      },
    });
    return new Response(body, { headers: { "Content-Type": "application/wasm" } });
  };
  python = await loader.loadPyodide({
    indexURL: new URL(".", import.meta.url).href,
    createPyodideModule: module.default,
    lockFileContents: new TextDecoder().decode(own.get("pyodide-lock.json")),
    env: { PYTHONPATH: "/python", PYTHONOPTIMIZE: "2" },
    fsInit: async (/** @type {FileSystem} */ system) => {
      for (const files of others) write(system, files);
    },
  });
  for (const files of [own, wanted, ...others]) files.clear();
}

/**
 * A search blocks this worker, so no message can stop it, and shared memory needs headers that a
 * static host does not send. But it can see at once whether the page has revoked a blob's URL.
 * @param {string} url
 */
function isStillThere(url) {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", url, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

/** Bytes from Python, as JavaScript's. @param {unknown} value */
function copied(value) {
  return typeof value === "object" ? /** @type {PythonValue} */ (value).toJs() : value;
}

// When Python itself crashes, its calls never end, and this is the only sign.
addEventListener("unhandledrejection", ({ reason }) => reportError(reason));

const page = connect(/** @type {Worker} */ (/** @type {unknown} */ (globalThis)), {
  start,
  /** @param {Blob} pack */
  async add(pack) {
    write(python.FS, await unpack(pack));
    collectGarbage();
    hasLoaded = true;
  },

  /** @param {string} build */
  openTable(build) {
    /** @param {string} name @param {...unknown} values */
    const channel = (name, ...values) => page.call(name, ...values.map(copied));
    answerer = python.pyimport("clifftop.standalone.requests").Answerer(channel, build);
    setTimeout(collectGarbage);
  },
  /** @param {string} request @param {Blob} [upload] */
  answer: async (request, upload) =>
    answerer.answer(request, upload && new Uint8Array(await upload.arrayBuffer())),

  /** @param {Uint8Array} job @param {string} url which is revoked once the job is not wanted */
  think(job, url) {
    const answer = python.pyimport("clifftop.standalone.thinker").run(job, () => isStillThere(url));
    const bytes = answer.toJs();
    answer.destroy();
    if (hasLoaded) setTimeout(collectGarbage);
    hasLoaded = false;
    return bytes;
  },
});

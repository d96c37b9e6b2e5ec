/** Starts Python in a worker, and tells the page if that worker fails. */

/** @import {Parts} from "./download.js" */

const HOME = "/lib/python3.14/";
const ZIP_ENTRY = 0x04034b50;
const ZIP_HEADER_BYTES = 30;

/** The files in a gzipped zip whose members are not compressed. @param {Blob} part */
async function unpacked(part) {
  const buffer = await new Response(part.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const view = new DataView(buffer);
  const decoder = new TextDecoder();
  /** @type {Map<string, Uint8Array<ArrayBuffer>>} */
  const files = new Map();
  for (let at = 0; view.getUint32(at, true) === ZIP_ENTRY; ) {
    const [size, nameBytes] = [view.getUint32(at + 18, true), view.getUint16(at + 26, true)];
    const start = at + ZIP_HEADER_BYTES + nameBytes + view.getUint16(at + 28, true);
    const name = decoder.decode(new Uint8Array(buffer, at + ZIP_HEADER_BYTES, nameBytes));
    files.set(name, new Uint8Array(buffer, start, size));
    at = start + size;
  }
  return files;
}

/** @param {BlobPart | undefined} source */
async function imported(source = "") {
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return import(address).finally(() => URL.revokeObjectURL(address));
}

/** It blocks, for the sake of a Python import. Empty if it fails. @param {string} address */
function readNow(address) {
  const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
  try {
    request.open("GET", address, false);
    request.send();
  } catch {
    return new Uint8Array();
  }
  return new Uint8Array(request.status === 200 ? request.response : 0);
}

/** @param {unknown} error */
export function fail(error) {
  console.error(error);
  postMessage({ kind: "failed", reason: `${error}` });
}

/**
 * @param {{parts: Parts, later: string, life: string}} start @param {string[]} names Of modules.
 * @returns {Promise<any[]>} Pyodide, and then those modules.
 */
export async function startPython({ parts, later, life }, ...names) {
  // A worker that is killed says nothing, but its lock is freed.
  const alive = () => new Promise(() => postMessage({ kind: "alive" }));
  navigator.locks?.request(life, alive).catch(() => {});

  const library = Promise.all([unpacked(parts.libraries), unpacked(parts.plaza)]);
  const runtime = await unpacked(parts.pyodide);
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => imported(runtime.get(name))),
  );
  // Pyodide insists on fetching its own files. They are here already, and the standard library needs no zip.
  self.fetch = async (address) =>
    new Response(runtime.get(`${address}`.replace(/.*\//, "")), { headers: { "Content-Type": "application/wasm" } });
  const files = (await library).flatMap((part) => [...part]);
  const python = await loadPyodide({
    createPyodideModule,
    indexURL: new URL("./", location.href).href,
    env: { PYTHONPATH: HOME, PYDANTIC_DISABLE_PLUGINS: "1" },
    /** @param {any} system */
    async fsInit(system) {
      for (const folder of new Set(files.map(([name]) => name.replace(/[^/]*$/, "")))) system.mkdirTree(HOME + folder);
      for (const [name, content] of files) system.writeFile(HOME + name, content, { canOwn: true });
      system.writeFile(`${HOME}sitecustomize.py`, "import gc; gc.disable()"); // it would take a sixth of the start
    },
  });
  runtime.clear();
  python._api.on_fatal = fail;
  const modules = python.FS.readFile(`${HOME}later.json`, { encoding: "utf8" });
  python.pyimport("plaza.site.later").expect(modules, () => python.toPy(readNow(later)));
  const wanted = names.map((name) => python.pyimport(name));
  python.runPython("import gc; gc.freeze(); gc.enable()");
  return [python, ...wanted];
}

/** Takes what Python returned, and frees it there. @param {any} proxy */
export function taken(proxy) {
  const value = proxy.toJs();
  proxy.destroy();
  return value;
}

/** Starts Python in a worker, and tells the page if that worker fails. */

import { keepSnapshot, keptSnapshot, linkExtensions, makeRoom } from "./snapshot.js";

/** @import {Parts} from "./download.js" */
/** @import {Snapshot} from "./snapshot.js" */
/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files */

const HOME = "/lib/python3.14/";
const ZIP_ENTRY = 0x04034b50;
const ZIP_HEADER_BYTES = 30;

/** The files in a gzipped zip whose members are not compressed. @param {Blob} part */
async function unpacked(part) {
  const buffer = await new Response(part.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const view = new DataView(buffer);
  const decoder = new TextDecoder();
  /** @type {Files} */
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
 * A Python that has run `plaza.site.start`, or has the memory of one that did.
 * @param {Files} own Pyodide's. @param {Promise<Files>} library @param {Snapshot} [snapshot]
 */
async function loaded(own, library, snapshot) {
  const [{ loadPyodide }, { default: createRuntime }] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => imported(own.get(name))),
  );
  // Pyodide insists on fetching its own files. They are here already, and the standard library needs no zip.
  self.fetch = async (address) =>
    new Response(own.get(`${address}`.replace(/.*\//, "")), { headers: { "Content-Type": "application/wasm" } });
  const files = await library;
  /** @type {string[]} */
  const extensions = JSON.parse(new TextDecoder().decode(files.get("extensions.json")));
  let layout = { slots: 0, heap: 0 };
  const python = await loadPyodide({
    indexURL: new URL("./", location.href).href,
    env: { PYTHONPATH: HOME, PYDANTIC_DISABLE_PLUGINS: "1", LANG: "en_US.UTF-8" },
    ...(snapshot ? { _loadSnapshot: snapshot.memory } : { _makeSnapshot: true }),
    /** @param {any} system */
    async fsInit(system) {
      const folders = new Set([...files.keys()].map((name) => name.replace(/[^/]*$/, "")));
      for (const folder of folders) system.mkdirTree(HOME + folder);
      for (const [name, content] of files) system.writeFile(HOME + name, content, { canOwn: true });
      system.writeFile(`${HOME}sitecustomize.py`, "import gc; gc.disable()"); // it would take a sixth of the start
    },
    /** @param {any} settings It becomes the runtime. */
    async createPyodideModule(settings) {
      settings.onRuntimeInitialized = () => {
        layout = linkExtensions(
          settings,
          extensions.map((name) => HOME + name),
        );
      };
      const runtime = await createRuntime(settings);
      if (snapshot) makeRoom(runtime, layout, snapshot);
      return runtime;
    },
  });
  if (!snapshot) python.pyimport("plaza.site.start").prepare();
  return { python, layout };
}

/** From the device's snapshot if that works, and otherwise afresh, leaving one. @param {Parts} parts @param {string} version */
async function prepared(parts, version) {
  const library = Promise.all([unpacked(parts.libraries), unpacked(parts.plaza)]).then(
    ([libraries, plaza]) => new Map([...libraries, ...plaza]),
  );
  const [own, snapshot] = await Promise.all([unpacked(parts.pyodide), keptSnapshot(version)]);
  const unfit = (/** @type {unknown} */ error) => void console.warn("Python starts without a snapshot.", error);
  const resumed = snapshot && (await loaded(own, library, snapshot).catch(unfit));
  // Pyodide holds on to both of these.
  if (snapshot) structuredClone(snapshot.memory, { transfer: [snapshot.memory.buffer] });
  const { python, layout } = resumed ?? (await loaded(own, library));
  own.clear();
  if (!resumed) await keepSnapshot(version, python, layout).catch(unfit);
  return python;
}

/**
 * @param {{parts: Parts, later: string, life: string, version: string}} start @param {string} name Of a module.
 * @returns {Promise<any[]>} Pyodide, and that module.
 */
export async function startPython({ parts, later, life, version }, name) {
  // A worker that is killed says nothing, but its lock is freed.
  const alive = () => new Promise(() => postMessage({ kind: "alive" }));
  navigator.locks?.request(life, alive).catch(() => {});

  const python = await prepared(parts, version);
  python._api.on_fatal = fail;
  const modules = python.FS.readFile(`${HOME}later.json`, { encoding: "utf8" });
  python.pyimport("plaza.site.later").expect(modules, () => python.toPy(readNow(later)));
  python.runPython("import gc; gc.freeze(); gc.enable()");
  return [python, python.pyimport(name)];
}

/** Takes what Python returned, and frees it there. @param {any} proxy */
export function taken(proxy) {
  const value = proxy.toJs();
  proxy.destroy();
  return value;
}

/** Runs a Python script on the library in a folder, and writes there its answers and the files that it opened. */

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [pyodideFolder, folder, home, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodideFolder}/pyodide.mjs`));
const opened = new Set();

const python = await loadPyodide({
  stdLibURL: `${folder}/empty.zip`,
  env: { PYTHONPATH: home },
  async fsInit(files) {
    files.mount(files.filesystems.NODEFS, { root: `${folder}/library` }, home);
    const { open } = files;
    files.open = (path, ...rest) => {
      opened.add(`${path}`.replace(`${home}/`, ""));
      return open(path, ...rest);
    };
  },
});
python.pyimport("plaza.site.start").prepare();
const extensions = [...opened].filter((path) => path.endsWith(".so"));
python.runPython(readFileSync(script, "utf8"));
const answers = JSON.parse(await python.globals.get("rehearse")());
writeFileSync(`${folder}/found.json`, JSON.stringify({ opened: [...opened], extensions, answers }));
process.exit(); // the tables' timers would keep it waiting

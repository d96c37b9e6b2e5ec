"""The tables' other host: Pyodide in a Web Worker, with the browser's storage. `web/` is laid over the pages.

`web/site/tables-worker.js` makes a `host.Host`, whose `store` is IndexedDB and whose `thinker` is a second worker.
"""

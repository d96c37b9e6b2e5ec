/** table.html holds a live table, a replay or a lesson, as its address says. */

/** @type {Record<string, () => Promise<unknown>>} */
const PAGES = {
  t: () => import("./main.js"),
  replay: () => import("../replay/main.js"),
  learn: () => import("../lessons/main.js"),
};

await PAGES[location.pathname.split("/")[1]]();

export {};

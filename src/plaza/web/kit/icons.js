import { svg } from "./elements.js";

const PATHS = {
  aid: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.3 9.5a2.7 2.7 0 1 1 4 2.4c-.8.5-1.3 1-1.3 1.9M12 16.9v.1",
  bot: "M6 8h12a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2M12 8V4M9 12.5v2M15 12.5v2",
  bulb: "M9.5 21h5M9 17.5h6c0-3.5 3-4.5 3-8.5a6 6 0 0 0-12 0c0 4 3 5 3 8.5",
  chain: "M10 14l4-4M11 6.5l1.5-1.5a4.5 4.5 0 0 1 6.5 6.5L17.5 13M13 17.5 11.5 19A4.5 4.5 0 0 1 5 12.5L6.5 11",
  chart: "M4 4v16h16M8 15l3.5-5 3 3L20 6",
  check: "m5 12.5 4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6 6 18",
  crown: "M5 18h14l2-11-5 4-4-6-4 6-5-4z",
  download: "M12 4v11m-5-5 5 5 5-5M5 20h14",
  forward: "m9 5 7 7-7 7",
  forward2: "m5 5 7 7-7 7m8-14 7 7-7 7",
  forward3: "m6 5 7 7-7 7M18 5v14",
  home: "M4 20V11a8 8 0 0 1 16 0v9zM9 20v-7a3 3 0 0 1 6 0v7",
  log: "M9 6h11M9 12h11M9 18h11M4.5 6h.01M4.5 12h.01M4.5 18h.01",
  menu: "M4 7h16M4 12h16M4 17h16",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4.5 20.5c1-6.5 14-6.5 15 0",
  rules: "M12 6c-2-1.5-5-2-9-1.5v14c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5v-14c-4-.5-7 0-9 1.5v14",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  undo: "M8 5 3.5 9.5 8 14M4 9.5h10a5.2 5.2 0 0 1 0 10.4h-3",
};

/** @param {keyof typeof PATHS} name */
export const icon = (name) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: PATHS[name] }));

/** What stands in for links where nobody else can reach the tables. */

import { howToHost } from "../api.js";
import { el } from "../kit/elements.js";

export const serverNeeded = () =>
  howToHost !== null &&
  el(
    "p",
    { class: "note" },
    "Playing with distant friends needs a server: see ",
    el("a", { href: howToHost }, "how to run one"),
    ".",
  );

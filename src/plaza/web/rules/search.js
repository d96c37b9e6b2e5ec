/** Finds passages of a rules page. A heading's `data-also` has other words for what its section says. */

import { el } from "../kit/elements.js";
import { render } from "../kit/render.js";

const MOST = 6;
const IDLE = new Set(
  "a an and are be can card do does for go goes happen happens how i if in is it mean means my of on s that the to what when where who you".split(
    " ",
  ),
);

/** Near enough to match "shedding" with "shed", and "ties" with "tied". @param {string} text */
const stems = (text) =>
  (text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [])
    .filter((word) => !IDLE.has(word))
    .map((word) => word.replace(/(?<=..)(ing|ed|es|e|s)$/, "").replace(/(.)\1$/, "$1"));

function passages() {
  /** @type {HTMLElement | undefined} */
  let heading;
  const parts = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("main :is(h2, h3, p, li, tr)"));
  return [...parts].flatMap((part) => {
    if (part.matches("h2, h3")) heading = part;
    if (part === heading || part.closest("[hidden]")) return [];
    // biome-ignore lint/performance/useDomNodeTextContent: the words for other options are there too, but hidden
    const [title, text] = [heading?.textContent ?? "", part.innerText];
    return [
      {
        part,
        title,
        text,
        own: new Set(stems(`${text} ${part.dataset.also ?? ""}`)),
        above: new Set(stems(`${title} ${heading?.dataset.also ?? ""}`)),
      },
    ];
  });
}

/** The best first. A rare word counts for more than a common one. @param {string} query */
function found(query) {
  const all = passages();
  const wanted = stems(query).map((stem) => ({
    stem,
    weight: 1 / Math.log(2 + all.filter(({ own }) => own.has(stem)).length),
  }));
  return all
    .map((passage) => {
      const merits = wanted.map(
        ({ stem, weight }) => weight * (Number(passage.own.has(stem)) + 0.7 * Number(passage.above.has(stem))),
      );
      return { ...passage, merit: merits.reduce((sum, merit) => sum + merit, 0) * merits.filter(Boolean).length };
    })
    .filter(({ merit }) => merit > 0)
    .sort((one, two) => two.merit - one.merit)
    .slice(0, MOST);
}

/** @param {HTMLElement} part */
function goTo(part) {
  document.querySelector(".found")?.classList.remove("found");
  part.classList.add("found");
  part.tabIndex = -1;
  part.focus();
  part.scrollIntoView({ block: "center" });
}

export function searchBox() {
  const results = el("ol", { "aria-label": "Passages found", "aria-live": "polite" });
  const field = el("input", {
    type: "search",
    "aria-label": "Search the rules",
    placeholder: "Search the rules",
    oninput,
  });
  function oninput() {
    const items = found(field.value).map(({ part, title, text }) =>
      el("li", {}, el("button", { onclick: () => goTo(part) }, el("b", {}, title), " ", text)),
    );
    render(results, items.length || !field.value.trim() ? items : el("li", {}, "Nothing here has those words."));
  }
  function clear() {
    field.value = "";
    oninput();
  }
  return { box: el("div", { id: "search", role: "search" }, field, results), clear };
}

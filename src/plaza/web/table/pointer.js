/** Lights up the controls that make some moves. It is a style sheet, so that it outlasts any redrawing of the stage. */

const sheet = new CSSStyleSheet();
document.adoptedStyleSheets.push(sheet);

/** `data-moves` joins its moves with bars. @param {string} move */
const selectorsFor = (move) =>
  [
    ["=", move],
    ["^=", `${move}|`],
    ["$=", `|${move}`],
    ["*=", `|${move}|`],
  ].map(([match, text]) => `[data-moves${match}"${CSS.escape(text)}"]`);

/** @param {string[]} moves None puts the light out. */
export function pointAt(moves) {
  const controls = `:is(#stage, dialog) :is(${moves.flatMap(selectorsFor).join()})`;
  sheet.replaceSync(`
    ${controls} { outline: var(--pointer-ring); outline-offset: 1px; animation: var(--pointer-pulse); }
    ${controls}:is(g) { outline-width: 9px; outline-offset: -13px; border-radius: 50%; }`);
  document.querySelector(controls)?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

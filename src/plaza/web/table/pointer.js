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

/** Whatever leads to any of these moves. None puts the light out. @param {string[]} moves */
export const pointAt = (moves) => lightUp(moves.flatMap(selectorsFor));

/** What makes exactly these moves. @param {string[]} moves */
export const pointAtGesture = (moves) => lightUp([`[data-gesture="${CSS.escape(moves.join("|"))}"]`]);

/** @param {string[]} selectors */
function lightUp(selectors) {
  const controls = `:is(#stage, dialog) :is(${selectors.join()})`;
  // WebKit paints no outline on an SVG group, so such a control brings a shape to stroke.
  sheet.replaceSync(`
    ${controls}:not(g) { outline: 4px solid var(--pointer); outline-offset: 1px; animation: var(--pointer-pulse); }
    ${controls} > [data-ring] { stroke: var(--pointer); stroke-width: 9px; animation: var(--pointer-ring-pulse); }`);
  document.querySelector(controls)?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

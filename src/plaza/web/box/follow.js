/** A real game, followed from one seat. The table takes that seat's moves, and a panel asks for all else. */

import { lobbyAddress, subjectInAddress } from "../addresses.js";
import { asRefusal, operate } from "../api.js";
import { byId, el } from "../kit/elements.js";
import { icon } from "../kit/icons.js";
import { render } from "../kit/render.js";
import { clearMessage, showMessage, showPrompt, showTrouble } from "../table/messages.js";
import { openTable } from "../table/shell.js";
import { chips, inPlace, spelled } from "./chips.js";
import { showReview } from "./review.js";
import { asked, keep, keptAs, onOtherTab, UNSAVED } from "./shelf.js";

/** @import {Update} from "../types.js" */
/** @typedef {{scene: Update | null, question: {text: string, choices: import("./chips.js").Choice[]} | null, decisions: number[], components: any}} Position */

/** @param {string} id */
async function follow(id) {
  let kept = keptAs(id);
  const steps = () => kept.steps ?? [];
  /** @param {object[][]} entered */
  const game = (entered = steps()) => ({ ...asked(kept), seat: kept.seat, seen: entered.flat() });
  /** @type {Position} */
  let position = await operate("box.position", game());
  /** @type {(update: Update) => void} */
  let tell;
  let [version, isFolded] = [0, false];
  let queue = Promise.resolve();
  /** @type {import("./chips.js").Choice[]} */
  let offered = [];
  /** @type {Map<string, string>} */
  const tapped = new Map(); // each step's label
  const panel = el("section", { id: "following", "aria-label": "What happened" });

  function show() {
    const { scene, question } = position;
    const settings = { chat: false, hints: scene?.seat === kept.seat, away_seconds: 0, turn_seconds: null };
    const whose = scene && scene.seat !== kept.seat && `Enter ${kept.names[scene.seat ?? 0]}’s turn.`;
    const prompt = whose || (question ? "Enter what happened." : (scene?.prompt ?? ""));
    if (scene) tell({ ...scene, settings, prompt, goal: null, version: ++version, reset: true });
    else showPrompt(prompt, false);
    byId("stage").inert = !scene;
    drawPanel();
  }

  /** One at a time and in order, however quickly they are tapped. @param {(entered: object[][]) => object[][]} change */
  function enter(change) {
    const entering = queue.then(async () => {
      const next = change(steps());
      position = await operate("box.position", game(next));
      const status = position.scene?.over ? position.scene.prompt.replace(/ the game\.$/, "") : "In play";
      kept = { ...kept, steps: next, status, updated: Date.now() };
      showTrouble(keep(kept) ? null : UNSAVED);
      isFolded = false;
      clearMessage();
      show();
    });
    queue = entering.catch(() => {});
    return entering;
  }

  /** @param {unknown} error */
  const report = (error) => showMessage(asRefusal(error).message);
  /** @param {object[]} step */
  const add = (step) => enter((entered) => [...entered, step]);

  function drawPanel() {
    const { question, decisions } = position;
    const isAtStart = steps().every(([sight]) => "start" in sight);
    const back = () =>
      isAtStart ? showMessage("Nothing has been entered yet.") : enter((all) => all.slice(0, -1)).catch(report);
    function fold() {
      isFolded = !isFolded;
      drawPanel();
    }
    const review = () => showReview(game(), decisions);
    /** @param {import("./chips.js").Choice} choice */
    function choose(choice) {
      tapped.set(JSON.stringify([choice.value]), spelled(choice).label);
      add([choice.value]).catch(report);
    }
    if (question) offered = inPlace(offered, question.choices);
    const latest = steps().flatMap((step) => tapped.get(JSON.stringify(step)) ?? []);
    render(
      panel,
      el(
        "header",
        {},
        el(
          "h2",
          { role: "status" },
          question?.text ?? (position.scene?.over ? "The game is over." : "Make the move on the table."),
        ),
        question && position.scene && el("button", { class: "button", onclick: fold }, isFolded ? "Choose" : "Table"),
        !question && decisions.length > 0 && el("button", { class: "button", onclick: review }, "Review"),
        el("button", { class: "button", "aria-disabled": isAtStart, onclick: back }, icon("undo"), "Back"),
      ),
      question &&
        !isFolded &&
        el(
          "div",
          { class: ["choices", !position.scene && "alone"] },
          !position.scene && el("p", {}, el("b", {}, "Entered: "), latest.toReversed().join(", ")),
          chips(offered, choose),
        ),
    );
  }

  byId("stage").parentElement?.append(panel);
  openTable({
    replaying: true,
    endsQuietly: true,
    components: async () => position.components,
    watch(listener) {
      tell = listener;
      show();
    },
    send: (_version, moves) => add(moves.map((move) => ({ move }))),
    undo: async () => {},
    why: (move) => operate("box.why", { ...game(), move }),
    hint: () => operate("box.hint", game()),
    menu: () => [position.decisions.length > 0 && ["chart", "Review", () => showReview(game(), position.decisions)]],
  });
  onOtherTab(() => keptAs(id).updated !== kept.updated && location.reload());
}

const { followed } = subjectInAddress();
if (followed) follow(followed).catch((error) => showTrouble(asRefusal(error).message));
else location.replace(lobbyAddress());

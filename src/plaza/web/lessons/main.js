/** A lesson as a source for the table. The server plays it; this page remembers the learner's moves in each step. */

import { lobbyAddress, subjectInAddress } from "../addresses.js";
import { asRefusal, operate } from "../api.js";
import { openDialog } from "../kit/dialogs.js";
import { el } from "../kit/elements.js";
import { READING } from "../kit/tips.js";
import { clearMessage, showMessage, showTrouble } from "../table/messages.js";
import { pointAt } from "../table/pointer.js";
import { openTable } from "../table/shell.js";
import { showCoach } from "./coach.js";
import { loadLessons, markFinished } from "./progress.js";

/** @import {Source, Update} from "../types.js" */
/** @typedef {{components: any, title: string, steps: {fresh: boolean}[], farewell: string}} Lesson */
/** @typedef {{mood: import("./coach.js").Mood, text: string, moves?: string[], point?: boolean}} Coach */

const { game = "", lesson: name = "" } = subjectInAddress();

/** @param {string[][]} made */
const positionAfter = (made) => operate("lesson.position", { game, name, made });

/** @param {Lesson} lesson */
async function finish({ title, farewell }) {
  const next = (await loadLessons())(game).find(({ finished }) => !finished);
  const actions = [
    next && el("a", { class: "button", href: next.address }, `Next lesson: ${next.title}`),
    el("a", { class: "button primary", href: lobbyAddress(), autofocus: true }, "Play a game"),
  ];
  openDialog({ title: `${title}: well played`, body: [el("p", {}, farewell), el("p", {}, READING)], actions });
}

/** @param {Lesson} lesson @returns {Source} */
function lessonSource(lesson) {
  /** @type {string[][]} */
  let made = history.state?.lesson ?? [[]]; // which outlives a reload
  /** @type {Coach} */
  let coach;
  let helped = false;
  let version = 0;
  let logLength = 0;
  /** @type {(update: Update) => void} */
  let tell;

  /** @param {string[]} moves */
  const withMoves = (moves) => made.with(-1, [...made[made.length - 1], ...moves]);
  /** @param {import("./coach.js").Mood} mood @param {string} text @param {import("./coach.js").WayOn} [way] */
  const say = (mood, text, way) =>
    showCoach({ title: lesson.title, step: made.length - 1, steps: lesson.steps.length }, mood, text, way);

  /** @param {string[][]} next @param {boolean} reset */
  async function goTo(next, reset) {
    const reply = await positionAfter(next);
    [made, coach] = [next, reply.coach];
    history.replaceState({ lesson: made }, "");
    const log = reply.log.slice(reset ? 0 : logLength);
    logLength = reply.log.length;
    const prompt = coach.mood === "asks" || reply.over ? reply.prompt : "Go on when you are ready.";
    pointAt([]);
    if (!made.at(-1)?.length) say("asks", coach.text); // at once, while any opening moves of the step are shown
    tell({ ...reply, prompt, version: ++version, log, reset, lingering: coach.mood !== "asks" });
  }

  /** @param {string} label @param {() => Promise<void>} act */
  const wayOn = (label, act) => ({
    label,
    act() {
      clearMessage();
      act().catch((error) => showMessage(asRefusal(error).message));
    },
  });

  /** @param {string[][]} next @param {boolean} reset */
  async function begin(next, reset) {
    helped = next.length === made.length && version > 0;
    await goTo(next, reset);
  }

  function drawn() {
    const following = lesson.steps[made.length];
    if (!following && coach.mood === "done") markFinished(game, name);
    const points = coach.point || helped;
    /** @type {Record<string, import("./coach.js").WayOn | undefined>} */
    const ways = {
      asks: points ? undefined : { label: "Show me", act: help, aside: true },
      again: wayOn("Try again", () => begin(made.with(-1, []), true)),
      done: following
        ? wayOn("Next", () => begin([...made, []], following.fresh))
        : wayOn("Finish", () => finish(lesson)),
    };
    say(coach.mood, coach.text, ways[coach.mood]);
    if (points) pointAt(coach.moves ?? []);
  }

  function help() {
    helped = true;
    drawn();
  }

  /** @param {number} _version @param {string[]} moves */
  async function send(_version, moves) {
    try {
      await goTo(withMoves(moves), false);
    } catch (error) {
      if (asRefusal(error).code !== "stray") throw error;
      help();
      say("nudges", asRefusal(error).message);
    }
  }

  /** @param {string} move */
  async function why(move) {
    if (coach.mood !== "asks") return { detail: "Read the lesson’s reply, and press its button to go on." };
    const refusal = await positionAfter(withMoves([move])).catch(asRefusal);
    return refusal.status === 422 ? { detail: refusal.message, rule: refusal.rule } : { detail: null };
  }

  return {
    endsQuietly: true,
    components: async () => lesson.components,
    watch(listener) {
      tell = listener;
      begin(made, true)
        .catch(() => begin([[]], true)) // an update may have changed the lesson
        .catch((error) => showTrouble(asRefusal(error).message));
    },
    send,
    undo: async () => {}, // never offered: a step is tried again instead
    why,
    drawn,
  };
}

document.body.classList.add("coached");
operate("lesson.outline", { game, name }).then(
  (lesson) => openTable(lessonSource(lesson)),
  (error) => showTrouble(asRefusal(error).message),
);

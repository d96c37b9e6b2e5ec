/** The reader's place in a replay, and the source that shows it. */

import { asRefusal, download, operate } from "../api.js";
import { setExercise } from "../table/exercise.js";
import { clearAdvice, inWins, showAdvice } from "../table/hints.js";
import { showTrouble } from "../table/messages.js";
import { hurry } from "../table/pace.js";

/** @import {Entry, Source, Update} from "../types.js" */
/** @typedef {{upto: number, round: number, turn: number, to_move: number | null, choices: number}} Stop */
/** @typedef {Pick<Update, "title" | "teams" | "seats">} Setting */
/** @typedef {{setting: Setting, components: any, stops: Stop[], fault: string | null, seat: number}} Outline */
/** @typedef {{move: number, seat: number | null, reveal: boolean}} Place `move` counts the seats' moves, from 0. */
/** @typedef {"upto" | "turn" | "round"} Unit */
/** @typedef {ReturnType<typeof createNavigator>} Navigator */
/** @typedef {import("./review.js").Judged} Judged */

/**
 * @param {string} id @param {Outline} outline @param {Place} place @param {() => void} moved
 * @param {(named: import("../types.js").Named) => void} light
 */
export function createNavigator(id, { components, stops }, place, moved, light) {
  /** @type {ReturnType<typeof setExercise> | null} */
  let exercise = null;
  /** @type {Map<number | null, Entry[]>} */
  const logs = new Map();
  /** @type {Place | undefined} */
  let shown;
  let version = 0;
  let loading = false;
  /** @type {(update: Update) => void} */
  let tell;

  /** @param {Place} wanted */
  async function load(wanted) {
    const { move, seat, reveal } = wanted;
    /** @type {[Entry[], Update]} */
    const [log, position] = await Promise.all([
      logs.get(seat) ?? operate("replay.log", { id, seat }),
      exercise
        ? operate("replay.exercise", { id, upto: stops[move].upto })
        : operate("replay.position", { id, upto: stops[move].upto, seat, reveal }),
    ]);
    logs.set(seat, log);
    const stepped = shown?.move === move - 1 && shown.seat === seat && wanted === place && !exercise;
    const prompt = move > 0 && !position.over ? log[stops[move - 1].upto].text : undefined;
    const entries = log.slice(stepped ? stops[move - 1].upto : 0, stops[move].upto);
    shown = wanted;
    hurry();
    tell({
      ...position,
      prompt: exercise ? position.prompt : move ? (prompt ?? position.prompt) : "The game begins.",
      version: ++version,
      log: entries,
      reset: !stepped,
    });
  }

  /** A slider asks for many places at once, so only the latest is fetched. */
  async function catchUp() {
    if (loading) return;
    loading = true;
    try {
      while (shown !== place) await load(place);
      showTrouble(null);
    } catch (error) {
      showTrouble(asRefusal(error).message);
    } finally {
      loading = false;
    }
  }

  /** @param {Partial<Place>} change @param {() => typeof exercise} [setTask] */
  function go(change, setTask) {
    const next = { ...place, ...change };
    place = { ...next, move: Math.max(0, Math.min(stops.length - 1, next.move)) };
    exercise?.stop();
    clearAdvice();
    exercise = setTask?.() ?? null;
    moved();
    catchUp();
  }

  /** @param {Judged} mistake */
  function practise({ move, better, other, gain }) {
    const asked = { id, upto: stops[move].upto, better: better.plan, tempting: other.plan };
    go({ move, reveal: false }, () =>
      setExercise({
        heading: "Find the better move.",
        task: `The game had “${other.label}”, which meant ${inWins(gain, "fewer")}.`,
        better: better.plan,
        judge: (tried) => operate("replay.attempt", { ...asked, tried }),
        light,
        dismiss: () => go({}),
      }),
    );
  }

  /** @param {Judged} best */
  function explain({ move, better, reason }) {
    go({ move });
    showAdvice({ heading: `${better.label}.`, text: reason, mood: "right" });
  }

  /** To the start of the next move, turn or round; or back to the latest start. @param {Unit} unit @param {number} way */
  function step(unit, way) {
    const from = stops[Math.max(0, way > 0 ? place.move : place.move - 1)][unit];
    const found = stops.findIndex((stop) => (way > 0 ? stop[unit] > from : stop[unit] === from));
    go({ move: found < 0 ? stops.length - 1 : found });
  }

  /** @type {Source} */
  const source = {
    replaying: true,
    endsQuietly: true,
    saveRecord: (fileName) => download("replay.record", { id }, fileName),
    components: async () => components,
    watch(listener) {
      tell = listener;
      go({});
    },
    send: async (_version, tried) => exercise?.attempt(tried),
    undo: async () => {},
    why: async (move) =>
      exercise
        ? operate("replay.why", { id, upto: stops[place.move].upto, move })
        : { detail: "This is a replay. Choose “Play on” to make moves from here." },
  };
  return { source, go, step, practise, explain, place: () => place };
}

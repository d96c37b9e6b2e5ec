/** A sound or a notification when the turn comes, for those who ask. */

import { fileAddress } from "../addresses.js";
import { openDialog } from "../kit/dialogs.js";
import { el } from "../kit/elements.js";
import { render } from "../kit/render.js";
import { setting } from "../kit/settings.js";
import { pushChoice } from "./push.js";

const NOTES = [659, 880];
const NOTE_SECONDS = 0.16;
const wantsSound = setting("sound", false);
const wantsNotification = setting("notification", false);
/** @type {AudioContext | undefined} */
let audio;

/** A browser lets a page make sound only once it has been touched. */
function wakeAudio() {
  if (!wantsSound.get()) return;
  audio ??= new AudioContext();
  audio.resume();
}

function chime() {
  if (!audio || !wantsSound.get()) return;
  navigator.vibrate?.(120);
  for (const [index, frequency] of NOTES.entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + 4 * NOTE_SECONDS;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}

/** Why this browser will show no notification, if so. */
function obstacle() {
  if (!isSecureContext) return "Browsers allow these only over HTTPS. The sound and the tab’s title work here.";
  if (!("Notification" in window) || /Android/.test(navigator.userAgent)) return "This browser does not offer them.";
  return Notification.permission === "denied" ? "This browser blocks them for this site." : null;
}

/** @param {string} text */
export function soundAlert(text) {
  chime();
  if (!wantsNotification.get() || obstacle() || document.hasFocus()) return;
  const note = new Notification("Plaza", { body: text, icon: fileAddress("icon.svg") });
  note.onclick = () => focus();
  addEventListener("focus", () => note.close(), { once: true });
}

export function showAlerts() {
  const body = el("div", {});
  openDialog({ title: "Turn alerts", body: [body, pushChoice()] });

  function toggleSound() {
    wantsSound.set(!wantsSound.get());
    wakeAudio();
    chime();
  }

  async function toggleNotification() {
    wantsNotification.set(!wantsNotification.get() && (await Notification.requestPermission()) === "granted");
    draw();
  }

  function draw() {
    const why = obstacle();
    const sound = { type: "checkbox", checked: wantsSound.get(), onchange: toggleSound };
    const notify = {
      type: "checkbox",
      checked: !why && wantsNotification.get(),
      disabled: !!why,
      onchange: toggleNotification,
    };
    render(
      body,
      el("p", {}, "The tab’s title always says when it is your turn. While the table is open, Plaza can also:"),
      el("label", { class: "alert-choice" }, el("input", sound), "Play a sound"),
      el(
        "label",
        { class: "alert-choice" },
        el("input", notify),
        el("span", {}, "Show a notification", el("small", {}, why)),
      ),
    );
  }
  draw();
}

addEventListener("click", wakeAudio, true);
addEventListener("keydown", wakeAudio, true);

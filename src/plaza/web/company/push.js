/** The choice to be told of your turn while Plaza is closed. */

import { fileAddress } from "../addresses.js";
import { asRefusal, howToHost, operate, Refusal } from "../api.js";
import { el } from "../kit/elements.js";

/** Why this browser can have no push, if so. */
function obstacle() {
  if (!isSecureContext) return "Browsers allow this only over HTTPS.";
  if (!("PushManager" in window)) return "On an iPhone or iPad, first add Plaza to the Home Screen, and open it there.";
  return Notification.permission === "denied" ? "This browser blocks notifications for this site." : null;
}

/** @param {number[]} key */
async function subscription(key) {
  if ((await Notification.requestPermission()) !== "granted") return null;
  await navigator.serviceWorker.register(fileAddress("push-worker.js"));
  const { pushManager } = await navigator.serviceWorker.ready;
  await (await pushManager.getSubscription())?.unsubscribe(); // it may be another person's, or for another key
  const made = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: new Uint8Array(key) });
  return made.toJSON();
}

/** It draws itself. */
export function pushChoice() {
  const place = el("div", {});
  let [key, isOn, fault] = [/** @type {number[]} */ ([]), false, obstacle()];

  async function toggle() {
    try {
      const made = isOn ? null : await subscription(key);
      await operate("me.subscribe", { subscription: made });
      [isOn, fault] = [made !== null, obstacle()];
    } catch (error) {
      fault = error instanceof Refusal ? error.message : "This browser could not reach its push service.";
    }
    draw();
  }

  function draw() {
    const box = el("input", {
      type: "checkbox",
      checked: isOn,
      disabled: !key.length || !!obstacle(),
      onchange: toggle,
    });
    const words = el(
      "span",
      {},
      "Tell me of my turn even while Plaza is closed",
      el("small", { role: "status" }, fault),
    );
    place.replaceChildren(el("label", { class: "alert-choice" }, box, words));
  }

  if (!howToHost)
    operate("me.push")
      .then((state) => ({ key, is_on: isOn } = state))
      .catch((error) => (fault = asRefusal(error).message))
      .finally(draw);
  return place;
}

/** The page's side of the service worker: installing the site, and its updates. */

import { fileAddress } from "../addresses.js";

/** @typedef {"unable" | "waiting" | "failed" | "ready" | "outdated"} Standing Of this device's copy of the site. */

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {Standing} */
let standing = navigator.serviceWorker ? "waiting" : "unable";
/** @type {(standing: Standing) => void} */
let tell = () => {};

/** @param {typeof tell} listener */
export function followStanding(listener) {
  tell = listener;
  tell(standing);
}

function notice() {
  const { active, waiting, installing } = registration ?? {};
  for (const worker of [active, waiting, installing]) worker?.addEventListener("statechange", notice);
  if (active) standing = waiting ? "outdated" : "ready";
  else standing = installing || waiting ? "waiting" : "failed";
  tell(standing);
}

export async function keepOffline() {
  if (standing === "unable" || registration) return;
  const { serviceWorker } = navigator;
  registration = await serviceWorker
    .register(fileAddress("service-worker.js"), { updateViaCache: "none" })
    .catch(() => serviceWorker.getRegistration())
    .catch(() => undefined);
  registration?.addEventListener("updatefound", notice);
  notice();
  // An installed app may stay open for weeks, with no navigation to make the browser look.
  document.addEventListener("visibilitychange", () => document.hidden || registration?.update().catch(() => {}));
}

/** Reloads into the version that waits. It resolves only if other tabs are in the way. */
export function update() {
  const { port1, port2 } = new MessageChannel();
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  registration?.waiting?.postMessage("take over", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  });
}

/** Shows a server's pushes while no page is open. It handles no requests. */

const pushed = /** @type {any} */ (self);

pushed.addEventListener("push", (/** @type {any} */ event) => {
  const note = { body: event.data.json().text, icon: "icon.svg", tag: "turn", renotify: true };
  event.waitUntil(pushed.registration.showNotification("Plaza", note));
});

pushed.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(pushed.clients.openWindow("./#next"));
});

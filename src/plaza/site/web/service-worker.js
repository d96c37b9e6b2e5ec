/**
 * Serves one version of the site, whole, from the cache. The build puts `RELEASE` above this: the version, and each
 * file's hash. A file is kept under its hash, so a new version fetches only what changed and disturbs nothing in use.
 * It is a classic script, as Firefox has had modules here only lately.
 */

/** @type {any} */
const worker = self;
const { scope } = worker.registration;
// site/download.js shares this name, and keeps the engine there under the same keys.
const openCache = () => caches.open(`plaza ${scope}`);

/** The engine's files have their hashes in their names. @param {string} path */
const keyOf = (path) => scope + (path.startsWith("engine/") ? path : `${path}?${RELEASE.hashes[path]}`);

/** Some hosts add to each page, so a page need only name this version. @param {string} path @param {Blob} content */
async function belongs(path, content) {
  if (path.endsWith(".html")) return (await content.text()).includes(RELEASE.version);
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0"))
    .join("")
    .startsWith(RELEASE.hashes[path]);
}

/** A new response, since one that was redirected cannot answer a navigation. @param {string} path */
async function fetched(path) {
  const response = await fetch(scope + path, { cache: "no-cache" });
  const content = await response.blob();
  if (!response.ok || !(await belongs(path, content))) throw new Error(`${path} is not of ${RELEASE.version}`);
  return new Response(content, { headers: { "Content-Type": content.type } });
}

/** If any file fails, so does the install, and the browser tries again at a later visit. */
async function install() {
  const cache = await openCache();
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.keys(RELEASE.hashes).filter((path) => !kept.has(keyOf(path)));
  await Promise.all(missing.map(async (path) => cache.put(keyOf(path), await fetched(path))));
}

async function activate() {
  await worker.clients.claim();
  const cache = await openCache();
  const own = new Set(Object.keys(RELEASE.hashes).map(keyOf));
  const others = (await cache.keys()).filter(({ url }) => !own.has(url));
  const isLatest = !worker.registration.installing && !worker.registration.waiting;
  if (isLatest) await Promise.all(others.map((key) => cache.delete(key)));
}

/** A browser that is short of space may have dropped the file. @param {string} path */
async function answer(path) {
  const cache = await openCache();
  const kept = await cache.match(keyOf(path));
  if (kept) return kept;
  const response = await fetched(path);
  await cache.put(keyOf(path), response.clone()).catch(() => {});
  return response;
}

/** The lobby asks for this. Another tab may be in the middle of a game. @param {MessagePort} reply */
async function takeOver(reply) {
  /** @type {{url: string}[]} */
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(scope)).length > 1) reply.postMessage("other tabs");
  else await worker.skipWaiting();
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(takeOver(event.ports[0]));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { url, method } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const asked = url.slice(scope.length).replace(/[?#].*/, "") || "index";
  const path = [asked, `${asked}.html`].find((path) => Object.hasOwn(RELEASE.hashes, path)); // some hosts drop .html
  if (path) event.respondWith(answer(path));
});

/** Redraws part of a page, and moves keyed things from where they were to where they are. */

import { nodesOf } from "./elements.js";
import { keepFocus } from "./keys.js";
import { patchChildren } from "./patch.js";

const GLIDE = { duration: 380, easing: "cubic-bezier(.25, .8, .3, 1)", id: "glide" };
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const isStill = () => stillness.matches || document.hidden;

/** @typedef {{element: HTMLElement, box: DOMRect}} Place */

/**
 * `element.animate`, unless the reader wants no motion. Resolves when it ends or is cut short.
 * @param {Element} element @param {Keyframe[] | PropertyIndexedKeyframes} frames
 * @param {KeyframeAnimationOptions} [options]
 */
export async function animate(element, frames, options = {}) {
  if (!isStill()) await Promise.allSettled([element.animate(frames, { ...GLIDE, id: "", ...options }).finished]);
}

/**
 * Makes `root` hold these children, reusing the elements that are there. Resolves when the motion ends.
 * @param {Element} root @param {...import("./elements.js").Child} children
 */
export async function render(root, ...children) {
  const redraw = () => keepFocus(root, () => patchChildren(root, nodesOf(children)));
  if (isStill()) return redraw();
  const before = places(root);
  for (const motion of root.getAnimations({ subtree: true })) if (motion.id === GLIDE.id) motion.cancel();
  redraw();
  const after = places(root);
  const gone = [...before].filter(([key]) => !after.has(key));
  await Promise.all([
    ...[...after.values()].map((place) => arrive(place, before, after)),
    ...gone.map(([, place]) => leave(root, place, after.get(place.element.dataset.to ?? ""))),
  ]);
}

/** @param {Element} root @returns {Map<string, Place>} */
function places(root) {
  const keyed = /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll("[data-key]"));
  const all = [...keyed].map((element) => ({ element, box: element.getBoundingClientRect() }));
  return new Map(all.filter(({ box }) => box.width).map((place) => [place.element.dataset.key ?? "", place]));
}

/** From one box's centre to another's. @param {DOMRect} from @param {DOMRect} to */
const offset = (from, to) => [
  to.x + to.width / 2 - from.x - from.width / 2,
  to.y + to.height / 2 - from.y - from.height / 2,
];

/** @param {Place} place @param {Map<string, Place>} before @param {Map<string, Place>} after */
function arrive({ element, box }, before, after) {
  const { key = "", from = "" } = element.dataset;
  const known = before.get(key);
  const start = known ?? before.get(from) ?? after.get(from);
  if (!start) return;
  let [x, y] = offset(box, start.box);
  const carrier = element.parentElement?.closest("[data-key]")?.getAttribute("data-key") ?? "";
  const [was, is] = [before.get(carrier), after.get(carrier)];
  if (was && is) {
    const [carriedX, carriedY] = offset(is.box, was.box);
    [x, y] = [x - carriedX, y - carriedY];
  }
  if (Math.hypot(x, y) < 2) return;
  const parent = element.parentNode;
  const zoom = parent instanceof SVGGraphicsElement ? (parent.getScreenCTM()?.a ?? 1) : 1;
  /** @type {Keyframe} */
  const frame = { offset: 0, translate: `${x / zoom}px ${y / zoom}px`, opacity: known ? 1 : 0 };
  if (known) delete frame.opacity;
  if (element !== known?.element && !(parent instanceof SVGElement)) {
    frame.scale = known ? start.box.width / box.width : 0.5;
  }
  return animate(element, [frame], GLIDE);
}

/** A copy flies to the place that `data-to` names. @param {Element} root @param {Place} place @param {Place} [goal] */
async function leave(root, { element, box }, goal) {
  if (!goal) return;
  const ghost = /** @type {HTMLElement} */ (element.cloneNode(true));
  for (const keyed of [ghost, ...ghost.querySelectorAll("[data-key]")]) keyed.removeAttribute("data-key");
  ghost.inert = true;
  ghost.classList.add("leaving");
  for (const side of /** @type {const} */ (["left", "top", "width", "height"])) ghost.style[side] = `${box[side]}px`;
  root.after(ghost);
  const [x, y] = offset(box, goal.box);
  await animate(ghost, [
    { opacity: 1, offset: 0.7 },
    { translate: `${x}px ${y}px`, scale: 0.35, opacity: 0 },
  ]);
  ghost.remove();
}

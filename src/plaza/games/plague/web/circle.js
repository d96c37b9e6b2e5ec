/** The trump circle. */

import { capital, svg } from "../../kit.js";
import { emblemAt } from "./cards.js";

const RADIUS = 31;
const ARROW = "M17.5-25.6A31 31 0 0 1 30.2-7M24.3-11l6.1 6 3.8-7.8";

/** @param {import("./types.js").Components} components @param {string | null} [led] */
export function trumpCircle({ trumps }, led) {
  const label = capital(
    Object.entries(trumps)
      .map(([army, beaten]) => `${army} trumps ${beaten}`)
      .join(", "),
  );
  const armies = Object.keys(trumps).map((army, index) => {
    const angle = (index * 2 * Math.PI) / 3;
    const [x, y] = [RADIUS * Math.sin(angle), -RADIUS * Math.cos(angle)];
    return svg(
      "g",
      { class: [`plague-${army}`, army === led && "is-led"] },
      svg("path", { class: "arrow", d: ARROW, transform: `rotate(${index * 120})` }),
      svg("circle", { cx: x, cy: y, r: 15 }),
      emblemAt(army, x, y, 1.05),
    );
  });
  const props = {
    class: "plague-circle",
    viewBox: "-47 -50 94 90",
    role: "img",
    "aria-label": label,
    "data-tip": label,
  };
  return svg("svg", props, armies);
}

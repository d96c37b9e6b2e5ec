/** All that a game's pages import from Plaza. */

import "./kit/keys.js";
import "./kit/tips.js";

export { ask, confirm, openDialog } from "./kit/dialogs.js";
export { el, svg } from "./kit/elements.js";
export { groupBy } from "./kit/groups.js";
export { icon } from "./kit/icons.js";
export { animate, render } from "./kit/render.js";
export { avatar, scoreSheet, shortName } from "./kit/scores.js";
export { setting } from "./kit/settings.js";
export { capital, counted, signed } from "./kit/text.js";

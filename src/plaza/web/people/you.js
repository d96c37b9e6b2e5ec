/** A person's own page: their name, devices, clubs and data. */

import "../kit/keys.js";
import { clubAddress, lobbyAddress, secretInAddress, showAddress, youAddress } from "../addresses.js";
import { download, operate } from "../api.js";
import { pushChoice } from "../company/push.js";
import { confirm } from "../kit/dialogs.js";
import { byId, el } from "../kit/elements.js";
import { icon } from "../kit/icons.js";
import { render } from "../kit/render.js";
import { myName, pageIsBorrowed } from "../kit/settings.js";
import { become, exchangeAll, forgetMe, me } from "../me.js";
import { action, attempt, day, lineForm, row, rows, section } from "./parts.js";
import { showDeviceLink, showNewWords, signIn } from "./signing-in.js";

/** @typedef {{id: string, label: string, seen: number, borrowed: boolean, this: boolean}} Device */
/** @typedef {{name: string, has_words: boolean, devices: Device[]}} About */

/** @type {string[]} */
let games = [];

/** @param {string} name */
async function rename(name) {
  await become(name);
  await operate("me.name", { name });
  myName.set(name);
  await draw();
}

/** @param {Device} device @param {About} about */
async function signOut(device, { has_words, devices }) {
  const isLastWay = !has_words && devices.filter(({ borrowed }) => !borrowed).length === 1 && !device.borrowed;
  const terms = isLastWay
    ? "This is your only device, and you have no recovery words. Make some first, or your games are lost to you."
    : "It loses your seats, and the private links that were made on it stop working. Your games go on.";
  if (!(await confirm(`Sign out ${device.this ? "here" : device.label}?`, el("p", {}, terms), "Sign out"))) return;
  await operate("me.sign_out", { device: device.id });
  return device.this ? leave() : draw();
}

function leave() {
  forgetMe(games);
  location.replace(lobbyAddress());
}

/** @param {About} about */
async function replaceWords({ has_words }) {
  const terms = el("p", {}, "Your present words will stop working.");
  if (!has_words || (await confirm("Make new recovery words?", terms, "Make them"))) await showNewWords().then(draw);
}

async function deleteMe() {
  const terms = [
    el("p", {}, "Your games against bots, your editions, records and score pads on this server go for good."),
    el("p", {}, "Games with other people stay theirs, without your name or messages. You resign any still in play."),
  ];
  if (await confirm("Delete everything?", terms, "Delete everything")) await operate("me.delete").then(leave);
}

/** @param {About} about */
function devices(about) {
  const listed = about.devices.map((device) =>
    row(
      `${device.label}${device.borrowed ? ", borrowed" : ""}`,
      device.this ? "This device" : `Last seen ${day.format(device.seen * 1000)}`,
      (device.this || !pageIsBorrowed) && action("Sign out", () => signOut(device, about)),
    ),
  );
  const ways = el(
    "div",
    { class: "actions" },
    action([icon("chain"), "Add a device"], () => showDeviceLink().then(draw), true),
    action([icon("key"), about.has_words ? "New recovery words" : "Make recovery words"], () => replaceWords(about)),
  );
  const advice = !about.has_words && el("p", {}, "Recovery words bring you back if you lose every device.");
  return section("Your devices", rows(listed), !pageIsBorrowed && [advice, ways]);
}

function clubs() {
  /** @param {string} name */
  const found = async (name) => location.assign(clubAddress((await operate("club.make", { name })).club));
  return section(
    "Your clubs",
    rows(me.clubs.map(({ id, name }) => row(name, null, el("a", { class: "button", href: clubAddress(id) }, "Open")))),
    el("p", {}, "A club is a link. Its members share tables, editions, a history and ratings."),
    lineForm("A new club’s name", "Start it", found, { maxlength: 40 }),
  );
}

const data = () =>
  section(
    "Your data",
    el(
      "div",
      { class: "actions" },
      action([icon("download"), "Export"], () => download("me.export", {}, "plaza.zip")),
      !pageIsBorrowed && action([icon("trash"), "Delete everything"], deleteMe),
    ),
  );

async function draw() {
  await exchangeAll(games);
  /** @type {About | null} */
  const about = me.person && (await operate("me.about"));
  const typing = { maxlength: 200, autocomplete: "off", autocapitalize: "none", spellcheck: "false" };
  const alerts = section("Turn alerts");
  await render(
    byId("work"),
    section(
      "Your name",
      !about && el("p", {}, "There is no account, email or password. A name is enough to begin."),
      lineForm("Name", "Save", rename, { value: about?.name || myName.get(), autocomplete: "nickname" }),
    ),
    about && [devices(about), alerts, clubs(), data()],
    !pageIsBorrowed &&
      section(
        "Played here on another device?",
        el("p", {}, "Open this page there, and choose “Add a device”. Or type your recovery words."),
        lineForm("Recovery words", "Sign in", signIn, typing),
      ),
  );
  document.querySelector('[aria-label="Turn alerts"]')?.append(pushChoice());
}

async function start() {
  games = (await operate("games.list")).games.map((/** @type {{name: string}} */ { name }) => name);
  await draw();
  const [pass, invitation] = [secretInAddress("pass"), secretInAddress("invitation")];
  showAddress(youAddress());
  if (pass) await signIn(pass);
  if (!invitation) return;
  await become();
  await operate("me.invited", { secret: invitation });
  location.replace(lobbyAddress());
}

addEventListener("hashchange", () => location.reload());
attempt(start);

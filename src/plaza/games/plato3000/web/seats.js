/** A player's place: name, hand, score, and the Society in groups. */

import { avatar, counted, el, groupBy, openDialog, shortName, signed } from "../../kit.js";
import { face, gallery, lookOf, ruleOf, saying } from "./cards.js";
import { showScores } from "./sheets.js";

/** @import {Scene, Token} from "./types.js" */

const IN_A_SOCIETY = { show: 1.15, widest: 88, align: 0.5 };

/** @param {Scene} scene @param {number} seat */
export function seatPanel(scene, seat) {
  const { table, view, components, zones } = scene;
  const name = table.names[seat];
  const team = table.teams.findIndex((seats) => seats.includes(seat));
  const partner = components.partners && table.seat !== seat && table.teams[team].includes(table.seat ?? -1);
  const tag = partner ? "partner" : components.partners && table.seat === null && `team ${team + 1}`;
  const byTitle = groupBy(zones[`society-${seat}`], ({ card }) => card.title);
  const groups = [...byTitle.values()].map((tokens) => group(scene, seat, tokens));
  const tiny = scene.isTiny(`society-${seat}`, IN_A_SOCIETY, groups.length);
  const fan = scene.fan(`society-${seat}`, IN_A_SOCIETY, groups);
  fan.inert = tiny;
  const whole = {
    class: "whole-seat",
    "aria-label": `${name}: see the Society and the hand`,
    "data-moves": groups.flatMap(({ dataset }) => dataset.moves ?? []).join("|") || null,
    onclick: () => showWhole(scene, seat, [...byTitle.values()]),
  };
  return el(
    "section",
    {
      class: ["seat", !table.over && view.turn.seat === seat && "active", !groups.length && "bare"],
      style: { "--seat": `var(--seat-${seat})` },
      "aria-label": seat === table.seat ? "Your Society" : `${name}’s Society`,
    },
    el(
      "header",
      { "data-arrows": true, inert: tiny },
      avatar(table, seat),
      el("span", { class: "name" }, shortName(table, seat)),
      tag && el("span", { class: "tag" }, tag),
      held(scene, seat, team),
      scores(scene, seat, team),
    ),
    fan,
    tiny && el("button", whole),
  );
}

/** Where a seat is too small to touch in parts, it opens like this. @param {Scene} scene @param {number} seat @param {Token[][]} groups */
function showWhole({ table, view, components, choose }, seat, groups) {
  const cards = groups.map(([{ card }, ...more]) => {
    const onclick = () => close(choose({ group: { seat, title: card.title }, held: [], spot: undefined }));
    return el("button", { onclick }, face(card), counted(more.length + 1, card.title, card.plural));
  });
  const known = seat === table.seat ? [] : (table.views?.[seat].hand ?? view.known[seat]);
  const body = [
    el("div", { class: "plato-gallery picture", "data-arrows": true }, cards),
    el("p", {}, `${counted(view.hand_sizes[seat], "card")} in hand${known.length ? ", among them:" : "."}`),
    gallery(known.map((id) => components.cards[id])),
  ];
  const actions = el("button", { class: "button", onclick: () => close(showScores(components, table)) }, "Scores");
  const { close } = openDialog({ title: `${table.names[seat]}: Society`, body, actions, wide: true });
}

/** How many cards a seat holds, and those of them that the reader knows. @param {Scene} scene @param {number} seat @param {number} team */
function held({ table, view, components }, seat, team) {
  const count = view.hand_sizes[seat];
  const own = seat === table.seat;
  const known = (own ? [] : (table.views?.[seat].hand ?? view.known[seat])).map((id) => components.cards[id]);
  const shared = (table.views ? [] : (view.known_to_teams[team] ?? [])).map((id) => components.cards[id]);
  const viewing = !own && view.turn.seat === seat ? view.viewing : 0;
  const names = (/** @type {typeof known} */ cards) => cards.map((card) => card.name).join(", ");
  const body = () => [
    el(
      "p",
      {},
      known.length ? "Known to be among them:" : own ? "They are at the foot of the table." : "You know none of them.",
    ),
    gallery(known),
    shared.length > 0 && [el("p", {}, "Since a trade, one partner or the other holds:"), gallery(shared)],
  ];
  const title = `${counted(count, "card")} in hand`;
  return el(
    "button",
    {
      class: "held",
      "data-key": `hand-${seat}`,
      onclick: () => openDialog({ title: `${table.names[seat]}: ${title}`, body: body(), wide: known.length > 4 }),
      ...saying(
        title,
        known.length ? `Known: ${names(known)}` : "",
        shared.length ? `In this team: ${names(shared)}` : "",
      ),
    },
    el("span", { class: "backs" }),
    el("b", {}, count || "Out"),
    Array.from({ length: viewing }, (_, index) =>
      el("span", { class: "mini plato-back", "data-key": `viewing-${index}`, "data-from": "deck" }),
    ),
    known.map((card) => el("span", { class: ["mini", lookOf(card)] })),
  );
}

/** @param {Scene} scene @param {number} seat @param {number} team */
function scores({ table, view, components }, seat, team) {
  const { total, round } = view.tallies[seat];
  const laid = view.societies[seat].points;
  const words = saying(
    `Total ${signed(total)} of ${components.target}`,
    components.partners ? `The team has ${signed(view.team_totals[team])}` : "",
    `The Society is worth ${signed(laid)}`,
    round === undefined ? "" : `Less the hand, this round would score ${signed(round)}`,
  );
  const style = { "--share": Math.max(0, Math.min(1, total / components.target)) };
  return el(
    "button",
    { class: "scores", onclick: () => showScores(components, table), ...words },
    el("span", { class: "laid" }, el("small", {}, "Society"), signed(laid, "+")),
    el("span", { class: "total", style }, el("small", {}, "Total"), signed(total)),
  );
}

/** All the cards of one title, stacked. @param {Scene} scene @param {number} seat @param {Token[]} tokens */
function group({ view, controls, choice, choose }, seat, tokens) {
  const { card } = tokens[0];
  const powered =
    card.kind === "job" && view.societies[seat].powers.includes(card.power ?? "") && tokens.length >= (card.needs ?? 1);
  const ids = tokens.map((token) => token.card.id);
  const targets = controls.targets?.filter((target) => target.seat === seat && ids.includes(target.card)) ?? [];
  const chosen = choice.group?.seat === seat && choice.group.title === card.title;
  const values =
    card.points === null ? "" : `Points: ${tokens.map((token) => signed(token.card.points ?? 0)).join(", ")}`;
  return el(
    "button",
    {
      class: ["group", powered && "powered", targets.length > 0 && "live", chosen && "chosen"],
      style: { "--count": tokens.length },
      "data-stack": tokens.length,
      "data-key": `group-${seat}-${card.title}`,
      "data-moves": targets.flatMap(({ moves }) => moves).join("|") || null,
      "aria-pressed": chosen,
      onclick: () => choose({ group: chosen ? undefined : { seat, title: card.title }, held: [], spot: undefined }),
      ...saying(
        counted(tokens.length, card.title, card.plural),
        values,
        powered ? `Power on: ${card.text}` : ruleOf(card),
      ),
    },
    tokens.map(({ key, card, from }, index) =>
      el(
        "span",
        { class: "card", style: { "--index": index }, "data-key": key, "data-from": from, "data-to": "deck" },
        face(card),
      ),
    ),
    tokens.length > 1 && el("span", { class: "count" }, tokens.length),
    powered && el("span", { class: "bolt" }),
  );
}

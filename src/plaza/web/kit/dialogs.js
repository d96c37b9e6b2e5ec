import { el } from "./elements.js";
import { icon } from "./icons.js";
import { setTabStops } from "./keys.js";

/** @typedef {import("./elements.js").Child} Child */
/** @template T @typedef {{label: string, value: T, primary?: boolean}} Answer */

/**
 * A modal dialog. `body` may be redrawn with `render`. `closed` gives what `close` was given, or undefined if the
 * reader dismissed it.
 * @param {{title: string, body?: Child, actions?: Child, wide?: boolean}} content
 */
export function openDialog({ title, body, actions, wide }) {
  /** @type {any} */
  let answer;
  /** @param {unknown} [value] */
  const close = (value) => {
    answer = value;
    dialog.close();
  };
  const inside = el("div", { class: "dialog-body", tabindex: 0 }, body);
  const dialog = el(
    "dialog",
    { class: ["dialog", wide && "wide"], "aria-label": title },
    el("h2", {}, title),
    inside,
    actions && el("div", { class: "dialog-actions" }, actions),
    el("button", { class: "tool dialog-close", "aria-label": "Close", onclick: () => close() }, icon("close")),
  );
  /** @type {Promise<any>} */
  const closed = new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(answer);
    });
  });
  // The next space or Enter of someone who is typing would press it.
  if (document.activeElement?.matches(".chat input")) dialog.querySelector("[autofocus]")?.removeAttribute("autofocus");
  document.body.append(dialog);
  setTabStops(dialog);
  dialog.showModal();
  return { body: inside, close, closed };
}

/**
 * @template T
 * @param {{title: string, body?: Child, answers: Answer<T>[], wide?: boolean}} question
 * @returns {Promise<T | undefined>}
 */
export function ask({ answers, ...content }) {
  const actions = answers.map(({ label, value, primary }) =>
    el("button", { class: ["button", primary && "primary"], autofocus: primary, onclick: () => close(value) }, label),
  );
  const { close, closed } = openDialog({ ...content, actions });
  return closed;
}

/** @param {string} title @param {Child} body @param {string} yes */
export async function confirm(title, body, yes, no = "Cancel") {
  const answers = [
    { label: no, value: false },
    { label: yes, value: true, primary: true },
  ];
  return (await ask({ title, body, answers })) === true;
}

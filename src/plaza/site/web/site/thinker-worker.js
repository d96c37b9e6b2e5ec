/** Does the slow work: the bots' searches, hints and reviews. */

import { fail, startPython, taken } from "./python.js";

/** @type {Promise<(job: Uint8Array) => Uint8Array>} */
let ready;

/** @param {any} start */
async function begin(start) {
  const [python, { work }] = await startPython(start, "plaza.site.thinker");
  postMessage({ kind: "ready" });
  return (/** @type {Uint8Array} */ job) => {
    const given = python.toPy(job);
    const outcome = taken(work(given));
    given.destroy();
    return outcome;
  };
}

self.onmessage = ({ data }) => {
  if (data.kind === "start") ready = begin(data);
  ready
    .then((work) => data.kind === "think" && postMessage({ kind: "thought", n: data.n, outcome: work(data.job) }))
    .catch(fail);
};

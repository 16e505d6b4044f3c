// Keeps the state in step with the server. What the user does is done in order, and nothing is dropped:
// an action that comes while another is under way waits for it. The body's data-state is "idle" when none is left.
import * as api from "./api.js";
import { write } from "./dom.js";
import { draw, pageful, state, titleOf, underWay, watch } from "./view.js";

let turn = Promise.resolve();
let waiting = 0;
/** Counts the actions begun, so that a poll that one overtook is thrown away. */
let begun = 0;
let hiding = 0;

/** The jobs that this page asked for, until it has told of their end. @type {Set<number>} */
export const awaited = new Set();

/** @param {string} text @param {boolean} bad */
export function say(text, bad = false) {
  const message = write("#message", text);
  message.hidden = false;
  message.classList.toggle("bad", bad);
  clearTimeout(hiding);
  hiding = setTimeout(() => (message.hidden = true), bad ? 12000 : 3000);
}

/** @param {unknown} error */
export const complain = (error) => say(error instanceof Error ? error.message : String(error), true);

/** @param {() => unknown} action */
export function inTurn(action) {
  waiting++;
  document.body.dataset.state = "busy";
  turn = turn.then(async () => {
    begun++;
    try {
      await action();
      draw();
    } catch (error) {
      complain(error);
    }
    if (--waiting === 0) document.body.dataset.state = "idle";
  });
}

function wantedID() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return "";
  }
}

/**
 * Reads what the server has now, and returns the change to make.
 * @param {boolean} withScripts their list is slow to make, and seldom changes
 */
async function read(withScripts) {
  const jobs = await api.jobs(); // first, so that a job that has ended has its video in the ranking
  const scripts = withScripts ? await api.scripts() : state.scripts;
  const script = [wantedID(), state.ranking?.id].map((id) => scripts.find((s) => s.id === id)).find(Boolean) ?? scripts.find((s) => s.shot > 0) ?? scripts[0];
  const ranking = script && (await api.review(script.id));
  return () => {
    if (ranking?.id !== state.ranking?.id) state.shown = pageful;
    Object.assign(state, { jobs, ranking, scripts: scripts.map((s) => (s.id === ranking?.id ? ranking : s)) });
    for (const job of jobs.filter((j) => !underWay(j) && awaited.delete(j.number))) announce(job);
  };
}

/** @param {import("./api.js").Job} job */
function announce(job) {
  if (job.state === "failed") say(`${titleOf(job)} failed: ${job.problem}`, true);
  else if (job.action !== "preview") say(`${titleOf(job)} is done`);
  // A video that opened by itself would take the keys from someone who is typing.
  else if (document.activeElement instanceof HTMLInputElement) say(`${titleOf(job)} is ready: ask for it again to watch it`);
  else {
    const take = job.script === state.ranking?.id && state.ranking.takes.find((t) => t.beat === job.beat && api.attemptOf(t) === job.take);
    if (take) state.selected = api.keyOf(take); // so that a pick is of what is being watched
    watch(api.fileURL(job.video, job.number), titleOf(job));
  }
}

/** @param {boolean} withScripts */
export async function refresh(withScripts) {
  (await read(withScripts))();
}

/** Polls beside the user's actions, and never in their way. */
export async function poll() {
  for (let tick = 1; ; tick++) {
    await new Promise((wake) => setTimeout(wake, 500));
    const rendering = awaited.size > 0 || state.jobs.some(underWay);
    if (waiting > 0 || (!rendering && (document.hidden || tick % 6 !== 0))) continue;
    const before = begun;
    try {
      const change = await read(tick % 30 === 0 || state.scripts.length === 0);
      if (begun !== before) continue;
      change();
      draw();
    } catch (error) {
      complain(error);
    }
  }
}

// What the server says, and how to ask it.

/**
 * @typedef {{start: number, end: number}} Span
 * @typedef {Span & {text: string}} Word
 * @typedef {Span & {speaker: string, text: string, written: boolean, answer?: string, pauses?: Span[], heard?: string,
 *   differences?: {kind: string, text: string}[], words?: Word[]}} Turn
 * @typedef {{name: string, dir: string, beat: number, rank: number, score: number | null, usable: boolean, stale: boolean,
 *   picked: boolean, rejected: boolean, note: string, seconds: number, tokens: number, sound: string,
 *   faults: string[], reasons: string[], turns: Turn[]}} Take
 * @typedef {{path: string, made: string}} Video
 * @typedef {{id: string, script: string, lang: string, hook: string, engines: Record<string, string>, shot: number,
 *   usable: number, picked: string, by_hand: boolean, videos: Video[], problem?: string}} Listing
 * @typedef {Listing & {takes: Take[]}} Ranking
 * @typedef {{action: string, beat?: number, take?: string, note?: string}} Order
 * @typedef {{number: number, script: string, action: string, beat: number, take: string, state: string, share: number,
 *   video: string, problem: string}} Job
 */

let out = "";

/**
 * @param {string} path
 * @param {Order} [order] makes it a POST
 * @returns {Promise<unknown>}
 */
async function ask(path, order) {
  const post = order ? { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(order), keepalive: true } : {};
  const response = await fetch(`/api/${path}`, post).catch(() => {
    throw new Error("The server does not answer. Is `shorts review --web` still running?");
  });
  if (!response.ok) throw new Error((await response.text()).trim());
  return response.json();
}

/** @param {string} id */
const at = (id) => `scripts/${encodeURIComponent(id)}`;

export async function scripts() {
  const all = /** @type {{out: string, scripts: Listing[]}} */ (await ask("scripts"));
  out = all.out;
  return all.scripts;
}

export const jobs = () => /** @type {Promise<Job[]>} */ (ask("jobs"));

/** @param {string} id */
export const review = (id) => /** @type {Promise<Ranking>} */ (ask(at(id)));

/** @param {string} id @param {Take} take */
export const turns = (id, take) => /** @type {Promise<Turn[]>} */ (ask(`${at(id)}/turns/${take.beat}/${take.name}`));

/** @param {string} id @param {Order} order */
export const pick = (id, order) => /** @type {Promise<Ranking>} */ (ask(`${at(id)}/pick`, order));

/** @param {string} id @param {Order} order */
export const render = (id, order) => /** @type {Promise<Job>} */ (ask(`${at(id)}/render`, order));

/**
 * The address of a file in the output folder.
 * @param {string} path
 * @param {string | number} version changes when the file does
 */
export function fileURL(path, version = "") {
  const parts = path.slice(out.length).split(out.startsWith("/") ? "/" : "\\").filter(Boolean);
  return `/files/${parts.map(encodeURIComponent).join("/")}?${encodeURIComponent(version)}`;
}

/** @param {Take} take */
export const keyOf = (take) => `${take.beat}:${take.dir}`;

/** A take's name without its run, since a compare's two go together. @param {Take} take */
export const attemptOf = (take) => take.name.replace(/-(before|after)$/, "");

// Plays one take's voices at a time, and has its transcript follow.
import * as api from "./api.js";
import { lengthOf } from "./card.js";
import { find } from "./dom.js";

/** @import { Span, Take, Turn } from "./api.js" */

const audio = find("#audio", HTMLAudioElement);

/** How much of a pause is played before and after the part that is skipped, in seconds. */
const lead = 0.25;

/** @type {{key: string, turns: Turn[]} | undefined} */
let loaded;
let frame = 0;

/**
 * Plays a take from a time. With none, it plays on or pauses.
 * @param {string} id the script's
 * @param {Take} take
 * @param {number} [from]
 */
export async function play(id, take, from) {
  if (!take.sound) return;
  const key = api.keyOf(take);
  /** @type {Promise<unknown> | undefined} */
  let timing;
  if (loaded?.key !== key) {
    const now = (loaded = { key, turns: take.turns });
    audio.src = api.fileURL(take.sound);
    timing = api.turns(id, take).then((turns) => (now.turns = turns));
  } else if (from === undefined && !audio.paused) {
    audio.pause();
    return;
  }
  if (from !== undefined) audio.currentTime = from;
  follow();
  await Promise.all([timing, audio.play().catch(unlessOvertaken)]);
}

/** A play that a pause or another play cuts short is no failure. @param {unknown} error */
export function unlessOvertaken(error) {
  if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
}

export function pause() {
  audio.pause();
}

/** Lights the line and the word that are being spoken, and skips long thinking as a cut does. */
export function follow() {
  const at = audio.currentTime + 0.001;
  /** @param {Span | undefined} span */
  const holds = (span) => span !== undefined && span.start <= at && at < span.end;
  for (const card of document.querySelectorAll("article")) {
    const mine = card.dataset.key === loaded?.key;
    if (!mine && !card.classList.contains("loaded")) continue;
    card.classList.toggle("loaded", mine);
    card.classList.toggle("playing", mine && !audio.paused);
    const turns = mine ? (loaded?.turns ?? []) : [];
    card.style.setProperty("--at", `${(100 * at) / lengthOf(turns)}%`);
    card.querySelectorAll(".turn").forEach((line, i) => {
      line.classList.toggle("now", holds(turns[i]));
      line.querySelectorAll(".words > *").forEach((word, n) => word.classList.toggle("now", holds(turns[i]?.words?.[n])));
    });
  }
  cancelAnimationFrame(frame);
  if (audio.paused) return;
  frame = requestAnimationFrame(follow);
  const thinking = loaded?.turns.flatMap((turn) => turn.pauses ?? []).find(({ start, end }) => holds({ start: start + lead, end: end - 2 * lead }));
  if (thinking && !audio.seeking && !loaded?.turns.some((turn) => turn.written && holds(turn))) audio.currentTime = thinking.end - lead;
}

for (const event of ["play", "pause", "seeked", "timeupdate", "emptied"]) audio.addEventListener(event, follow);

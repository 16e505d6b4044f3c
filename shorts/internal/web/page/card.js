// A take's card.
import { find, make, write } from "./dom.js";

/** @import { Take, Turn } from "./api.js" */

/** Text as a search compares it. It keeps its length. @param {string} text */
export const fold = (text) => text.toLowerCase().replaceAll("ё", "е").replaceAll("’", "'");

/** @param {Take} take @param {string[]} terms folded */
export function matches(take, terms) {
  if (terms.length === 0) return true;
  const said = take.turns.flatMap((turn) => [turn.text, turn.heard ?? "", turn.answer ?? ""]);
  const all = fold([take.name, take.note, ...take.faults, ...said].join("\n"));
  return terms.every((term) => all.includes(term));
}

/** A span for each word, so that the player can light it. @param {string} text @param {string[]} terms */
function words(text, terms) {
  const spans = text.split(/\s+/).flatMap((word) => [make(terms.some((term) => fold(word).includes(term)) ? "mark" : "span", "", word), " "]);
  return make("span", "words", ...spans);
}

/** @param {string} text */
const letters = (text) => text.replace(/[^\p{L}\p{N}]/gu, "");

/** @param {Turn} turn @param {string[]} terms */
function line(turn, terms) {
  const button = make("button", turn.written ? "turn written" : "turn", make("span", "speaker", turn.speaker));
  button.dataset.do = "seek";
  button.dataset.start = String(turn.start);
  const paused = (turn.pauses ?? []).reduce((sum, pause) => sum + pause.end - pause.start, 0);
  if (paused > 0) button.append(make("span", "pause", `${paused.toFixed(1)} s pause`));
  button.append(words(turn.text, terms));
  if (turn.answer && letters(turn.answer) !== letters(turn.text)) button.append(make("span", "aside", "wrote: ", turn.answer));
  if (turn.differences) {
    const pieces = turn.differences.flatMap(({ kind, text }) => [make({ missed: "del", added: "ins" }[kind] ?? "span", "", text), " "]);
    button.append(make("span", "aside", "heard: ", ...pieces));
  }
  return make("li", "", button);
}

/** The end of the last line, in seconds. @param {Turn[]} turns */
export const lengthOf = (turns) => Math.max(0.1, ...turns.map((turn) => turn.end));

/** @param {HTMLElement} card @param {Take} take @param {string[]} terms */
function fillTranscript(card, take, terms) {
  find(".turns", HTMLElement, card).replaceChildren(...take.turns.map((turn) => line(turn, terms)));
  const percent = 100 / lengthOf(take.turns);
  find(".track", HTMLElement, card).replaceChildren(...take.turns.map((turn) => {
    const stretch = make("i", turn.written ? "written" : "");
    stretch.style.left = `${turn.start * percent}%`;
    stretch.style.width = `${(turn.end - turn.start) * percent}%`;
    return stretch;
  }));
  find(".reasons", HTMLElement, card).replaceChildren(
    ...take.faults.map((fault) => make("li", "fault", fault)), ...take.reasons.map((reason) => make("li", "", reason)));
}

/** What each card's transcript was last drawn from. @type {WeakMap<HTMLElement, string>} */
const drawn = new WeakMap();

/**
 * @param {HTMLElement} card
 * @param {Take} take
 * @param {{terms: string[], selected: boolean, byHand: boolean, beats: boolean}} how
 */
export function fillCard(card, take, how) {
  const yours = take.picked && how.byHand;
  card.dataset.take = take.name;
  for (const [name, on] of Object.entries({ selected: how.selected, picked: take.picked, rejected: take.rejected, unusable: !take.usable })) {
    card.classList.toggle(name, on);
  }
  write(".name", take.name, card);
  const about = [how.beats && `beat ${take.beat}`, `#${take.rank}`, take.seconds && `${take.seconds.toFixed(1)} s`, take.tokens && `${take.tokens} tokens`];
  write(".about", about.filter(Boolean).join(" · "), card);
  write(".badge", yours ? "Your pick" : take.picked ? "Best" : !take.usable ? "Unusable" : take.rejected ? "Rejected" : "", card);
  const score = take.score ?? 0;
  write(".score", take.usable ? score.toFixed(0) : "", card).className = `score ${score >= 85 ? "" : score >= 60 ? "middling" : "poor"}`;
  write(".pick", yours ? "Unpick" : "Pick", card);
  write(".reject", take.rejected ? "Restore" : "Reject", card);
  for (const [name, able] of Object.entries({ play: take.sound !== "", pick: take.usable, preview: take.usable })) {
    find(`.${name}`, HTMLButtonElement, card).disabled = !able;
  }
  const note = find(".note", HTMLInputElement, card);
  if (note !== document.activeElement && !note.dataset.typed) note.value = take.note;

  const from = JSON.stringify([take.turns, take.faults, take.reasons, how.terms]);
  if (drawn.get(card) !== from) fillTranscript(card, take, how.terms);
  drawn.set(card, from);
}

// What keys and clicks do.
import * as api from "./api.js";
import { find } from "./dom.js";
import { pause, play } from "./player.js";
import { awaited, complain, inTurn, poll, refresh, say } from "./sync.js";
import { cardOf, draw, found, pageful, search, state, takeOf, theatre, video } from "./view.js";

/** @import { Order, Take } from "./api.js" */
/** @typedef {(id: string, take: Take | undefined) => unknown} Action */

/** @param {string} id @param {Take} take @param {Order} order */
async function choose(id, take, order) {
  const ranking = await api.pick(id, { ...order, beat: take.beat, take: take.name });
  if (ranking.id === state.ranking?.id) state.ranking = ranking;
}

/** @param {string} id @param {Order} order */
async function render(id, order) {
  const job = await api.render(id, order);
  awaited.add(job.number);
  state.jobs = [...state.jobs.filter((other) => other.number !== job.number), job];
}

/** Selects the take some places on. @param {number} by */
function move(by) {
  const takes = found();
  const at = Math.min(Math.max(takes.findIndex((take) => api.keyOf(take) === state.selected) + by, 0), takes.length - 1);
  const take = takes[at];
  if (!take) return;
  state.selected = api.keyOf(take);
  if (by > 0 && at === state.shown) state.shown += pageful;
  draw();
  const card = cardOf(state.selected);
  card?.scrollIntoView({ block: "nearest" });
  if (!(document.activeElement instanceof HTMLInputElement)) card?.focus({ preventScroll: true });
}

/** @param {string} id @param {number} by */
function turnTo(id, by) {
  const next = state.scripts.at((state.scripts.findIndex((script) => script.id === id) + by) % state.scripts.length);
  history.replaceState(null, "", `#${encodeURIComponent(next?.id ?? id)}`);
  pause();
  return refresh(false);
}

/** @type {Record<string, Action>} */
const actions = {
  // Playing is not waited for: sound that is slow to load holds up no key.
  play: (id, take) => void (take && play(id, take).catch(complain)),
  pick: (id, take) => take && choose(id, take, { action: take.picked && state.ranking?.by_hand ? "clear" : "pick" }),
  reject: async (id, take) => {
    if (!take) return;
    const takes = found();
    const next = takes.slice(takes.indexOf(take)).find((other) => other.beat === take.beat && other.rank > take.rank);
    await choose(id, take, { action: take.rejected ? "clear" : "reject" });
    if (take.rejected) return;
    say(`${take.name} is rejected, and has moved to the end`);
    if (next && state.selected === api.keyOf(take)) state.selected = api.keyOf(next);
    move(0);
  },
  preview: (id, take) => take && render(id, { action: "preview", beat: take.beat, take: api.attemptOf(take) }),
  cut: (id) => render(id, { action: "cut" }),
  draft: (id) => render(id, { action: "draft" }),
  next: () => move(1),
  previous: () => move(-1),
  nextScript: (id) => turnTo(id, 1),
  previousScript: (id) => turnTo(id, -1),
};

/** Does an action in its turn, to a take or else to the one that is selected by then. @param {string} name @param {string} [key] */
function act(name, key) {
  inTurn(() => state.ranking && actions[name]?.(state.ranking.id, takeOf(key ?? state.selected)));
}

/** @type {Record<string, string>} */
const keys = { " ": "play", p: "pick", x: "reject", v: "preview", c: "cut", d: "draft", n: "note", "/": "search",
  ArrowRight: "next", j: "next", ArrowLeft: "previous", k: "previous", "]": "nextScript", "[": "previousScript" };

/** A key's name. In a layout without Latin letters it is that of the key's place. @param {KeyboardEvent} event */
function nameOf(event) {
  if (!/^[^ -~]$/u.test(event.key) && event.key !== ".") return event.key.length === 1 ? event.key.toLowerCase() : event.key;
  return { BracketLeft: "[", BracketRight: "]", Slash: "/" }[event.code] ?? event.code.replace("Key", "").toLowerCase();
}

/** What has been typed for a note whose field is not reached yet, because earlier actions are under way. @type {string[] | undefined} */
let typedAhead;

function openNote() {
  /** @type {string[]} */
  const typed = (typedAhead = []);
  inTurn(() => {
    if (typedAhead === typed) typedAhead = undefined;
    const card = cardOf(state.selected);
    if (!card) return;
    const note = find(".note", HTMLInputElement, card);
    note.focus();
    for (const key of typed.filter((k) => k.length === 1 || k === "Backspace")) {
      note.value = key === "Backspace" ? note.value.slice(0, -1) : note.value + key;
      note.dataset.typed = "yes";
    }
    if (typed.at(-1) !== "Enter") return;
    const saving = saveNote(note);
    card.focus();
    return saving();
  });
}

/** Takes what is in a note's field now, and returns the action that stores it. @param {HTMLInputElement} note */
function saveNote(note) {
  const [id, take, text] = [state.ranking?.id, takeOf(note.closest("article")?.dataset.key), note.value];
  return async () => {
    if (id && take && note.dataset.typed) await choose(id, take, { action: "note", note: text });
    if (note.value === text) delete note.dataset.typed;
  };
}

document.addEventListener("keydown", (event) => {
  const { target } = event;
  if (event.metaKey || event.ctrlKey !== event.altKey || event.isComposing) return; // both together are AltGr
  if (typedAhead) {
    event.preventDefault();
    typedAhead.push(event.key);
    if (event.key === "Enter" || event.key === "Escape") typedAhead = undefined;
  } else if (target instanceof HTMLInputElement) {
    if (event.key !== "Enter" && event.key !== "Escape") return;
    event.preventDefault();
    if (event.key === "Escape" && target === search) search.value = "";
    draw();
    target.blur();
    cardOf(state.selected)?.focus();
  } else {
    const name = keys[nameOf(event)];
    const moves = name === "next" || name === "previous";
    const pressable = target instanceof HTMLElement && target.matches("button:focus-visible") && !target.closest("article");
    if (!name || (theatre.open && (moves || name === "play")) || (name === "play" && pressable)) return;
    event.preventDefault();
    if (event.repeat && !moves) return;
    theatre.close();
    if (name === "search") search.focus();
    else if (name === "note") openNote();
    else act(name);
  }
});

document.addEventListener("click", ({ target, detail }) => {
  if (!(target instanceof Element)) return;
  const [card, button] = [target.closest("article"), target.closest("button")];
  const take = takeOf(card?.dataset.key);
  if (detail > 0 && button && !theatre.open) { // after the mouse, the space bar plays and does not press the button again
    button.blur();
    card?.focus({ preventScroll: true });
  }
  if (take && state.ranking) {
    inTurn(() => (state.selected = api.keyOf(take)));
    if (button?.dataset.do === "seek") play(state.ranking.id, take, Number(button.dataset.start)).catch(complain);
    else if (button?.dataset.do) act(button.dataset.do, api.keyOf(take));
  } else if (button?.id === "more") {
    inTurn(() => (state.shown += pageful));
  } else if (button?.id === "close" || target === theatre) {
    theatre.close();
  } else if (button?.id) {
    act(button.id);
  }
});

document.addEventListener("input", ({ target }) => {
  if (target === search) draw();
  else if (target instanceof HTMLInputElement) target.dataset.typed = "yes";
});

document.addEventListener("focusout", ({ target }) => {
  if (target instanceof HTMLInputElement && target.dataset.typed) inTurn(saveNote(target));
});

theatre.addEventListener("close", () => theatre.open || video.pause());
window.addEventListener("hashchange", () => {
  pause();
  inTurn(() => refresh(false));
});

inTurn(() => refresh(true));
void poll();

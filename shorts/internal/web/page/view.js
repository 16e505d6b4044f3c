// The page's state, and how it is drawn.
import { fileURL, keyOf } from "./api.js";
import { fillCard, fold, matches } from "./card.js";
import { find, list, write } from "./dom.js";
import { follow, pause, unlessOvertaken } from "./player.js";

/** @import { Job, Listing, Ranking, Take, Video } from "./api.js" */

/** How many more cards are drawn at a time. */
export const pageful = 24;

export const state = {
  /** @type {Listing[]} */
  scripts: [],
  /** @type {Ranking | undefined} */
  ranking: undefined,
  /** @type {Job[]} */
  jobs: [],
  /** The key of the take that the keys act on. */
  selected: "",
  shown: pageful,
};

export const search = find("#search", HTMLInputElement);
export const theatre = find("#theatre", HTMLDialogElement);
export const video = find("#video", HTMLVideoElement);

const terms = () => fold(search.value).split(/\s+/).filter(Boolean);

/** The takes that the search finds, in order. */
export function found() {
  const wanted = terms();
  return (state.ranking?.takes ?? []).filter((take) => !take.stale && matches(take, wanted));
}

/** @param {string | undefined} key */
export const takeOf = (key) => state.ranking?.takes.find((take) => keyOf(take) === key);

/** @param {string} key */
export const cardOf = (key) => [...document.querySelectorAll("article")].find((card) => card.dataset.key === key);

/** @param {string} url @param {string} title */
export function watch(url, title) {
  pause();
  write("#showing", title);
  video.src = url;
  if (!theatre.open) theatre.showModal();
  video.play().catch(unlessOvertaken).catch(() => video.focus()); // a browser may want a key press first
}

/** @param {number} n @param {string} noun */
const counted = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;

/** @param {HTMLElement} link @param {Listing} listed */
function fillScript(link, listed) {
  const script = listed.id === state.ranking?.id ? state.ranking : listed;
  link.setAttribute("href", `#${encodeURIComponent(script.id)}`);
  link.ariaCurrent = script.id === state.ranking?.id ? "page" : null;
  link.classList.toggle("troubled", Boolean(script.problem));
  write(".hook", script.hook || script.id, link);
  const drafts = script.videos.every((short) => short.path.endsWith(".draft.mp4"));
  const standing = script.problem ? "cannot be cut" : script.videos.length === 0 ? "not cut yet" : drafts ? "drafted" : "cut";
  write(".about", [script.lang, script.shot && counted(script.shot, "take"), standing].filter(Boolean).join(" · "), link);
}

/** @param {HTMLElement} element @param {Video} short */
function fillShort(element, short) {
  if (element.dataset.made === short.made) return;
  element.dataset.made = short.made;
  /** @param {string} ending */
  const beside = (ending) => fileURL(short.path.replace(/\.mp4$/, ending), short.made);
  const name = short.path.split(/[\\/]/).at(-1) ?? "";
  write(".name", name, element);
  write(".about", `cut ${new Date(short.made).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}`, element);
  find("img", HTMLImageElement, element).src = beside(".cover.jpg");
  for (const [link, ending] of Object.entries({ mp4: ".mp4", srt: ".srt", txt: ".description.txt" })) {
    find(`.${link}`, HTMLAnchorElement, element).href = beside(ending);
  }
  find(".poster", HTMLElement, element).onclick = () => watch(beside(".mp4"), name);
}

/** @param {Job} job */
export const titleOf = (job) => (job.action === "preview" ? `Preview of ${job.take}` : `${job.action === "cut" ? "Cut" : "Draft"} of ${job.script}`);

/** @param {Job} job */
export const underWay = (job) => job.state === "waiting" || job.state === "rendering";

/** @param {Ranking | undefined} ranking */
function drawHeader(ranking) {
  const stale = ranking?.takes.filter((take) => take.stale).length;
  const engines = ["mind", "ears", "voice"].map((role) => ranking?.engines[role] && `${role} ${ranking.engines[role]}`);
  const facts = [ranking?.id, ranking?.shot && `${ranking.usable} usable of ${counted(ranking.shot, "take")}`, stale && `${stale} stale`, ...engines];
  write("#hook", ranking ? ranking.hook || ranking.id : "Nothing to review yet");
  write("#facts", facts.filter(Boolean).join(" · "));
  write("#problem", ranking?.problem ?? "").hidden = !ranking?.problem;
  write("#cut", ranking?.picked && !ranking.picked.includes(",") ? `Cut ${ranking.picked}` : "Cut");
  find("#tools", HTMLElement).hidden = !ranking;
}

/** @param {Take[]} takes */
function drawTakes(takes) {
  const { ranking } = state;
  const how = { terms: terms(), byHand: ranking?.by_hand ?? false, beats: new Set(ranking?.takes.map((take) => take.beat)).size > 1 };
  const shown = takes.filter((take, i) => i < state.shown || take.picked || keyOf(take) === state.selected);
  list(find("#takes", HTMLElement), "#take", shown, keyOf, (card, take) => fillCard(card, take, { ...how, selected: keyOf(take) === state.selected }));
  write("#more", `Show more (${takes.length - shown.length} left)`).hidden = shown.length === takes.length;
  let why = "No take has those words.";
  if (!ranking) why = "Takes appear here as `shorts batch` or `shorts retake` shoots them.";
  else if (ranking.shot === 0) why = ranking.problem ? "" : "Nobody speaks in this script, so it has no takes to choose among.";
  write("#nothing", why).hidden = takes.length > 0;
}

export function draw() {
  const takes = found();
  const first = takes.find((take) => take.picked) ?? takes[0];
  if (!takes.some((take) => keyOf(take) === state.selected)) state.selected = first ? keyOf(first) : "";
  list(find("#scripts", HTMLElement), "#script", state.scripts, (script) => script.id, fillScript);
  drawHeader(state.ranking);
  list(find("#shorts", HTMLElement), "#short", state.ranking?.videos ?? [], (short) => short.path, fillShort);
  drawTakes(takes);
  list(find("#jobs", HTMLElement), "#job", state.jobs.filter(underWay), (job) => String(job.number), (element, job) => {
    write(".name", `${titleOf(job)}: ${job.state}`, element);
    find("progress", HTMLProgressElement, element).value = job.share;
  });
  follow();
}

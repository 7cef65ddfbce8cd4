// Every hx-post waits its turn here, so changes arrive in order and none is dropped.
// HTMX's own queue forgets a request whose button has been redrawn, and cannot retry.

import { markSaved, putTextBack, showRefused, showSaved } from "./answers.js";
import { ask, csrfToken } from "./asking.js";
import { pointerReleased } from "./drawing.js";
import { ifFolded } from "./folding.js";
import { followOn, intentOf, seal } from "./intents.js";

const SAVED = 200;
const REFUSED = 422;
const TOO_LARGE = 400;
const PATIENCE_MS = 10_000;
const PATIENCE_WITH_FILES_MS = 120_000;
const PATIENCE_OF_A_LINK_MS = 3000;
const DOUBLE_TAP_MS = 500;
// Leaving can be called off, and the form must then work again.
const TIME_TO_LEAVE_MS = 3000;
const FAILURES = {
  [TOO_LARGE]: "Not saved: that is far more text than a sheet can hold. Shorten it.",
  403: "Not saved: this browser’s cookies have changed. Copy what you typed, and reload.",
  404: "Not saved: this was deleted, or you were logged out. Put that right in another tab.",
  429: "Not saved: your network has sent too many of these. Try again in ten minutes.",
  507: "Not saved: the site’s disk is full. Your changes are kept on this page.",
};
const UNREACHABLE = "Not saved: HQ is not answering. Your changes are kept on this page.";
const WHILE_PREVIEWING = { "Saving…": "Reading…" };

const waiting = [];
const failure = document.getElementById("save-failure");
let sending = null;
let latest = null;
let posts = 0;
let isFollowingALink = false;

export const isSending = () => sending !== null;
export const isEmpty = () => waiting.length === 0;
export const changesSent = () => posts;
export const whenSent = () => sending;

document.addEventListener("htmx:confirm", (event) => {
  const { elt: form, triggeringEvent, verb } = event.detail;
  if (verb !== "post") return;
  event.preventDefault();
  const button = triggeringEvent?.submitter;
  if (!button?.getAttribute("aria-disabled")) submit(form, button);
});

failure.querySelector("#retry").addEventListener("click", send);
failure.querySelector("#skip").addEventListener("click", () => {
  if (!sending && waiting.length) putTextBack(waiting.shift());
  send();
});
addEventListener("online", send);

export function submit(form, button) {
  const intent = intentOf(form, button, waiting);
  if (!repeatsLatest(intent)) waiting.push((latest = intent));
  send();
}

// An adder's box is empty by the second press.
function repeatsLatest({ form, meaning, taken, at }) {
  if (!meaning || !latest) return false;
  const isRecent = waiting.includes(latest) || at < (latest.leavingUntil ?? latest.at + DOUBLE_TAP_MS);
  return isRecent && (meaning === latest.meaning || (form === latest.form && taken?.text === ""));
}

function send() {
  sending ??= drain().finally(() => (sending = null));
  return sending;
}

async function drain() {
  let problem = "";
  while (waiting.length) {
    const [intent] = waiting;
    const answer = seal(intent) && (await post(intent));
    if (answer && ![SAVED, REFUSED].includes(answer.status)) {
      problem = FAILURES[answer.status] ?? UNREACHABLE;
      if (answer.status !== TOO_LARGE) break;
      putTextBack(intent);
    } else if (answer) {
      await pointerReleased();
      accept(intent, answer);
    }
    waiting.shift();
  }
  failure.hidden = !problem;
  failure.querySelector("p").textContent = problem;
  showState(problem || document.querySelector(".notice--refusal") ? "Not saved" : "Saved");
}

function post({ form, url, values }) {
  showState("Saving…");
  posts += 1;
  values.set("csrfmiddlewaretoken", csrfToken());
  const hasFile = [...values.values()].some((value) => value.size > 0);
  const body = hasFile ? values : new URLSearchParams([...values].filter(([, each]) => !(each instanceof File)));
  const headers = { "HX-Request": "true", "HX-Current-URL": location.href, ...ifFolded() };
  const isHeavy = hasFile || form.hasAttribute("data-previews");
  return ask(url, { method: "POST", body, headers }, isHeavy ? PATIENCE_WITH_FILES_MS : PATIENCE_MS);
}

function accept(intent, { status, headers, html }) {
  const elsewhere = headers.get("HX-Redirect");
  if (elsewhere) {
    markSaved(intent);
    intent.leavingUntil = Date.now() + TIME_TO_LEAVE_MS;
    sending.then(() => isFollowingALink || goTo(elsewhere));
  } else if (status === REFUSED) {
    showRefused(intent, html);
    dropStepsAfter(intent);
  } else {
    showSaved(intent, html);
    for (const later of waiting.slice(1)) followOn(later, intent);
  }
}

// Given this page's own address with a #place, `assign` would only scroll.
function goTo(address) {
  const isHere = new URL(address, location).href.split("#")[0] === location.href.split("#")[0];
  location.assign(address);
  if (isHere) location.reload();
}

// A link tapped while a save is on its way wins over where the save leads. If the save fails or
// stalls, leaving goes ahead, and the browser then asks whether to lose it.
export async function leaveAfterSending(leave) {
  isFollowingALink = true;
  await Promise.race([send(), new Promise((resolve) => setTimeout(resolve, PATIENCE_OF_A_LINK_MS))]);
  leave();
  setTimeout(() => (isFollowingALink = false), TIME_TO_LEAVE_MS);
}

// They counted on from a step that did not happen.
function dropStepsAfter(refused) {
  const kept = waiting.filter((each) => each === refused || !each.counter || each.counter !== refused.counter);
  waiting.splice(0, Infinity, ...kept);
}

function showState(words) {
  const state = document.getElementById("save-state");
  const savesNothing = document.querySelector("[data-previews]");
  if (state) state.textContent = savesNothing ? (WHILE_PREVIEWING[words] ?? "") : words;
}

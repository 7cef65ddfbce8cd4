// Every hx-post waits its turn here, so changes arrive in order and none is dropped.
// HTMX's own queue forgets a request whose button has been swapped out, and cannot retry.

import { autosaves, intentOf, requestFor } from "./intents.js";
import { pointerReleased, swapIn } from "./swapping.js";
import { markSaved, unsavedFields } from "./typing.js";

const ALREADY_SAVED = 208;
const REFUSED = 422;
const TOO_LARGE = 400;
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
let spent = null;
let askedToLeave = false;
let posts = 0;

export const isSending = () => sending !== null;
export const changesSent = () => posts;

document.addEventListener("htmx:confirm", (event) => {
  const { elt: form, triggeringEvent } = event.detail;
  if (!form.hasAttribute("hx-post")) return;
  event.preventDefault();
  const button = triggeringEvent?.submitter;
  if (button?.getAttribute("aria-disabled")) return;
  waiting.push(intentOf(form, button, waiting));
  send();
});

failure.querySelector("#retry").addEventListener("click", send);
failure.querySelector("#skip").addEventListener("click", () => {
  if (!sending) waiting.shift();
  send();
});
addEventListener("online", send);

function send() {
  sending ??= drain().finally(() => (sending = null));
  return sending;
}

async function drain() {
  let problem = "";
  while (waiting.length) {
    const request = waiting[0].form === spent ? null : requestFor(waiting[0]);
    const answer = request && (await post(waiting[0].url, request));
    if (answer && ![200, ALREADY_SAVED, REFUSED].includes(answer.status)) {
      problem = FAILURES[answer.status] ?? UNREACHABLE;
      if (answer.status !== TOO_LARGE) break;
    } else if (answer) {
      await pointerReleased();
      accept(waiting[0].form, request.values, answer);
      if (answer.status === REFUSED) dropStepsAfter(waiting[0]);
    }
    waiting.shift();
  }
  failure.hidden = !problem;
  failure.querySelector("p").textContent = problem;
  showState(problem || document.querySelector(".notice--refusal") ? "Not saved" : "Saved");
}

async function post(url, { values, headers }) {
  showState("Saving…");
  posts += 1;
  // Logging in from another tab changes the token, and the cookie always has the new one.
  const token = document.cookie.match(/swing_csrf=(\w+)/)?.[1];
  // HTMX reads this from the element that a request comes from, which here is the body.
  const hasFile = Object.values(values).some((value) => value instanceof File);
  document.body.setAttribute("hx-encoding", hasFile ? "multipart/form-data" : "");
  let answer = { status: 0 };
  const request = {
    values: { ...values, csrfmiddlewaretoken: token },
    headers,
    handler: (_, { xhr }) => (answer = xhr),
  };
  await htmx.ajax("post", url, request).catch(() => {});
  return answer;
}

function accept(form, values, answer) {
  const sent = unsavedFields(form).filter((field) => isAsSent(field, values) && !staysChosen(field));
  if (answer.status !== REFUSED) sent.forEach(markSaved);
  if (answer.status === ALREADY_SAVED) return followSave(() => location.reload());

  const elsewhere = answer.getResponseHeader("HX-Redirect");
  if (elsewhere) return leaveAfter(form, elsewhere);
  swapIn(answer.responseText);

  // Each autosaved field fails alone, so the others in a refused request were saved.
  const wasSaved = ({ id }) => {
    const status = document.getElementById(id)?.closest(".field, fieldset").querySelector("[id$=-status]");
    return status && answer.responseText.includes(`id="${status.id}"`) && !status.querySelector(".error");
  };
  if (autosaves(form)) sent.filter(wasSaved).forEach(markSaved);
}

// The form has done its one job, so a second tap on it must not make a second of anything.
function leaveAfter(form, address) {
  spent = form;
  followSave(() => location.assign(address));
  send().then(() => setTimeout(() => (spent = null), TIME_TO_LEAVE_MS));
}

// Control's second hazard is for the same victim as the first, not for the top of the menu.
const staysChosen = (field) => field.matches("[data-keeps-choices] select");

function isAsSent(field, values) {
  if (field.type === "checkbox") return field.checked === [values[field.name]].flat().includes(field.value);
  return field.value === values[field.name];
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

// Leaving the page

function saveTyping() {
  const forms = new Set(unsavedFields().map((field) => field.form));
  for (const form of [...forms].filter(autosaves)) waiting.push(intentOf(form));
  return waiting.length > 0;
}

// If saving fails, leaving goes ahead, and the browser then asks whether to lose the changes.
function afterSaving(leave) {
  askedToLeave = true;
  send().then(() => {
    askedToLeave = false;
    leave();
  });
}

// A link tapped while a save was on its way wins over where the save leads.
function followSave(leave) {
  if (!askedToLeave) send().then(leave);
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([href^='#'])");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || !saveTyping()) return;
  event.preventDefault();
  afterSaving(() => location.assign(link.href));
});

document.addEventListener("submit", (event) => {
  if (event.defaultPrevented || !sending) return;
  event.preventDefault();
  afterSaving(() => event.target.requestSubmit(event.submitter));
});

document.addEventListener("visibilitychange", () => document.hidden && saveTyping() && send());

const holdsWords = (field) => field.type === "textarea" && field.value;

addEventListener("beforeunload", (event) => {
  if (saveTyping()) send();
  if (waiting.length || unsavedFields().some(holdsWords)) event.preventDefault();
});

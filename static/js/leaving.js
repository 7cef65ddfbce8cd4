// What is being typed is saved before the page is left or hidden.

import { holdsWords, unsentIn } from "./fields.js";
import { isEmpty, isSending, leaveAfterSending, submit } from "./outbox.js";
import { redraw } from "./redrawing.js";

let hasWaited = false;

function saveTyping() {
  for (const form of document.querySelectorAll("[data-autosave]")) {
    if (unsentIn(form).length) submit(form);
  }
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([href^='#'], [target])");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  saveTyping();
  if (link.matches("[data-stays] [href^='?']")) {
    event.preventDefault();
    history.pushState(null, "", link.href);
    turnToTheAddress();
    return;
  }
  if (isEmpty()) return;
  event.preventDefault();
  const address = link.href;
  leaveAfterSending(() => location.assign(address));
});

// A panel opens by a redraw, which keeps whatever is half typed beside it.
async function turnToTheAddress() {
  delete document.getElementById("page").dataset.edition;
  await redraw({ urgently: true });
  const opened = document.getElementById(location.hash.slice(1) || "panel");
  if (!document.activeElement.matches("textarea, input")) opened?.focus({ preventScroll: true });
  opened?.scrollIntoView({ block: "nearest" });
}

// Such a form has done its panel's work, so the page that answers it has none.
addEventListener("submit", ({ target }) => target.matches("[data-closes]") && history.pushState(null, "", location.pathname), {
  capture: true,
});

addEventListener("popstate", () => document.querySelector("[data-stays]") && turnToTheAddress());

document.addEventListener("submit", (event) => {
  if (event.defaultPrevented || hasWaited || !isSending()) return;
  event.preventDefault();
  leaveAfterSending(() => {
    hasWaited = true;
    event.target.requestSubmit(event.submitter?.form === event.target ? event.submitter : null);
    hasWaited = false;
  });
});

document.addEventListener("visibilitychange", () => document.hidden && saveTyping());

addEventListener("beforeunload", (event) => {
  saveTyping();
  const unsent = [...document.querySelectorAll("[hx-post]")].flatMap(unsentIn);
  if (!isEmpty() || unsent.some(holdsWords)) event.preventDefault();
});

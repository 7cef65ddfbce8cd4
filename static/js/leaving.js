// What is being typed is saved before the page is left or hidden.

import { holdsWords, unsentIn } from "./fields.js";
import { isEmpty, isSending, leaveAfterSending, submit } from "./outbox.js";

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
  if (isEmpty()) return;
  event.preventDefault();
  const address = link.href;
  leaveAfterSending(() => location.assign(address));
});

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

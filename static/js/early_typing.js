// On a slow network a form can be filled in before the scripts arrive, with nobody listening.

import { unsentIn } from "./fields.js";

// HTMX began waiting for this first, so it is listening by now.
document.addEventListener("DOMContentLoaded", () => {
  // After Back or a reload the browser refills a form itself, with what may be stale.
  if (performance.getEntriesByType("navigation")[0]?.type !== "navigate") return;
  for (const field of unsentIn(document).filter((each) => each.closest("[hx-post], [hx-get]"))) {
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  }
});

import "./choosing.js";
import "./early_typing.js";
import "./finding.js";
import "./leaving.js";
import "./live.js";
import "./looking.js";
import "./looking_up.js";
import "./narrowing.js";
import "./previewing.js";
import "./writing.js";
import { timesDrawn } from "./drawing.js";

// The server renews this cookie, and Safari would cut its life to a week if it were set again here.
const YEAR = 365 * 24 * 60 * 60;
const zone = `swing_zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}`;
if (!document.cookie.replaceAll('"', "").split("; ").includes(zone)) {
  document.cookie = `${zone}; path=/; max-age=${YEAR}; samesite=lax`;
}

// The second half of a double tap must not press whatever a redraw has just put under the finger.
// A step or a toggle that is still itself may be tapped quickly.
let lastTap = {};
document.addEventListener(
  "click",
  (event) => {
    const button = event.target.closest("button");
    const mayRepeat = button?.matches("[data-step], [aria-pressed][id]") && button.id === lastTap.id;
    if (button && event.detail > 1 && lastTap.drawn !== timesDrawn() && !mayRepeat) event.preventDefault();
    else lastTap = { id: button?.id, drawn: timesDrawn() };
  },
  { capture: true },
);

// Once a choice in a menu has been made, the menu has done its work.
document.addEventListener("submit", ({ target }) => target.closest(":popover-open")?.hidePopover());

document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  if (!event.target.matches('textarea[rows="1"]')) return;
  event.preventDefault();
  event.target.form.requestSubmit();
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copies]");
  if (!button) return;
  document.getElementById(button.dataset.copies).select();
  // The newer clipboard API is missing over plain HTTP, which is how a table's laptop serves.
  if (document.execCommand("copy")) button.textContent = "Copied";
});

// Paper cannot be unfolded.
addEventListener("beforeprint", () => {
  for (const fold of document.querySelectorAll("#consequences, #particulars")) fold.open = true;
});

// A first visit came without that cookie, so the server could not know the reader's time.
for (const time of document.querySelectorAll("time[data-local]")) {
  const parts = { weekday: "long", day: "numeric", month: "long", hour: "2-digit", minute: "2-digit" };
  time.textContent = new Date(time.dateTime).toLocaleString("en-GB", parts);
}

import "./choosing.js";
import "./early_typing.js";
import "./live.js";
import "./outbox.js";

// The server renews this cookie, and Safari would cut its life to a week if it were set again here.
const YEAR = 365 * 24 * 60 * 60;
const zone = `swing_zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}`;
if (!document.cookie.replaceAll('"', "").split("; ").includes(zone)) {
  document.cookie = `${zone}; path=/; max-age=${YEAR}; samesite=lax`;
}

// The second half of a double tap must not press whichever button has just slid under the finger.
let lastTapped = null;
document.addEventListener(
  "click",
  (event) => {
    const button = event.target.closest("button");
    const hasChanged = button && lastTapped && !lastTapped.isConnected && (!button.id || button.id !== lastTapped.id);
    if (event.detail > 1 && hasChanged) event.preventDefault();
    else lastTapped = button;
  },
  { capture: true },
);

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

import "./outbox.js";

const YEAR = 365 * 24 * 60 * 60;
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
document.cookie = `swing_zone=${zone}; path=/; max-age=${YEAR}; samesite=lax`;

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

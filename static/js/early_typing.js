// On a slow network a form can be filled in before the scripts arrive, with nobody listening.

const FIELDS = ":is([hx-post], [hx-get]) :is(input, textarea, select)";

function wasChanged(field) {
  if (field.type === "radio") return field.checked && !field.defaultChecked;
  if (field.type === "checkbox") return field.checked !== field.defaultChecked;
  if (!field.options) return field.value !== field.defaultValue;
  const offered = field.querySelector("[selected]") ?? field.querySelector("option:enabled");
  return field.value !== (offered?.value ?? "");
}

// HTMX began waiting for this first, so it is listening by now.
document.addEventListener("DOMContentLoaded", () => {
  // After Back or a reload the browser refills a form itself, with what may be stale.
  if (performance.getEntriesByType("navigation")[0]?.type !== "navigate") return;
  for (const field of [...document.querySelectorAll(FIELDS)].filter(wasChanged)) {
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  }
});

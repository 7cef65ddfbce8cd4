// A preview follows the choices that are made in it. It waits, since taps often come in a run.

const PAUSE_MS = 600;
let timer = null;

document.addEventListener("change", ({ target }) => {
  if (!target.closest("[data-refreshes]")) return;
  const { form } = target;
  clearTimeout(timer);
  timer = setTimeout(() => form.requestSubmit(), PAUSE_MS);
});

document.addEventListener("submit", () => clearTimeout(timer), { capture: true });

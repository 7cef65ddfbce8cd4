// The keys of the search box in the header. HTMX fetches what hangs under it.

const finder = document.querySelector(".finder");
const box = document.getElementById("finder");
const glimpse = document.getElementById("glimpse");

document.addEventListener("keydown", (event) => {
  const isTyping = event.target.matches("input, textarea, select");
  if (!box || event.key !== "/" || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  const inView = document.querySelector("#search #search-words") ?? box;
  inView.select();
  inView.focus();
});

finder?.addEventListener("keydown", (event) => {
  const stops = [box, ...glimpse.querySelectorAll("a:not(.named)")];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "Escape") document.activeElement.blur();
  if (!step) return;
  event.preventDefault();
  stops[stops.indexOf(document.activeElement) + step]?.focus();
});

// Safari gives a link no focus, so the results would vanish from under a click.
glimpse?.addEventListener("mousedown", (event) => event.preventDefault());

// They may hold secrets, and Control may be about to view as a player.
finder?.addEventListener("focusout", ({ relatedTarget }) => {
  if (!finder.contains(relatedTarget)) glimpse.replaceChildren();
});

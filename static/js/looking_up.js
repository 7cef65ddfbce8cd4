// A name on a sheet opens its entry over the page. Without scripts, the page is loaded again with it.

import { ask } from "./asking.js";
import { parse } from "./drawing.js";
import { redraw } from "./redrawing.js";

const PATIENCE_MS = 5000;

document.addEventListener("click", async (event) => {
  const name = event.target.closest(".look-up");
  if (!name) return;
  event.preventDefault();
  if (document.querySelector(".look-up[aria-busy]")) return;
  const address = `?${new URLSearchParams({ about: name.value })}`;
  name.ariaBusy = "true";
  const { html } = await ask(address, {}, PATIENCE_MS);
  name.ariaBusy = null;
  const entry = parse(html).querySelector(".entry--in-place");
  // A redraw says so if HQ is out of touch, and otherwise takes the name off the sheet.
  if (entry) show(entry);
  else redraw();
});

// It hangs from the body, where no redraw removes it.
function show(entry) {
  entry.open = false;
  entry.addEventListener("close", () => entry.remove());
  entry.addEventListener("click", (event) => {
    // The second half of the double tap that opened it.
    if (event.detail > 1) return event.preventDefault();
    const { target, clientX, clientY } = event;
    const { left, right, top, bottom } = entry.getBoundingClientRect();
    const isOutside = clientX < left || clientX > right || clientY < top || clientY > bottom;
    if (target === entry && isOutside) entry.close();
  });
  document.body.append(entry);
  entry.showModal();
}

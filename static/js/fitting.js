// Nobody scrolls a television, so whatever overflows its part of the display is set smaller.
// Each part needs an id, or a redraw may reuse it for something else, with its scale still on it.

const STEP = 0.94;
const SMALLEST = 0.35;

const overflows = (part) => part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1;

export function fit() {
  for (const part of document.querySelectorAll("[data-fits]")) {
    let scale = 1;
    part.style.setProperty("--fit", scale);
    while (overflows(part) && scale > SMALLEST) part.style.setProperty("--fit", (scale *= STEP));
  }
}

addEventListener("resize", fit);
document.addEventListener("load", fit, { capture: true });
document.fonts.addEventListener("loadingdone", fit);

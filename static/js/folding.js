// While every fold with `{% when_unfolded %}` is shut, a redraw leaves out what they hold.
// Opening one asks for it.

import { unsentIn } from "./fields.js";

const isInUse = (fold) => fold.open || unsentIn(fold).length > 0;

export const lacksAFold = () => document.querySelector("[open] > [data-undrawn]") !== null;

// The header by which a page says that it needs nothing inside them.
export function ifFolded() {
  const folds = document.querySelectorAll("details:has(> [data-drawn], > [data-undrawn])");
  return [...folds].some(isInUse) ? {} : { "Swing-Folded": "true" };
}

// Gives those that were opened while this page was on its way. Each stays as it is until the next.
export function holdFolds(page) {
  const held = [];
  for (const gap of page.querySelectorAll("[data-undrawn]")) {
    const fold = document.getElementById(gap.parentElement.id);
    if (!fold || !isInUse(fold)) continue;
    // An empty copy, so that the fold is still known to be lacking.
    fold.append(gap.cloneNode());
    held.push(fold);
  }
  return held;
}

// While every fold is shut, a redraw leaves out what they hold. Opening one asks for it.

import { unsentIn } from "./fields.js";

const isInUse = (fold) => fold.open || unsentIn(fold).length;

export const lacksAFold = () => document.querySelector("[open] > [data-undrawn]") !== null;

// The header by which a page says that it needs nothing inside them.
export const ifFolded = () => ([...document.querySelectorAll(".folded")].some(isInUse) ? {} : { "Swing-Folded": "true" });

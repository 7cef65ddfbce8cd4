// An hx-get with no target puts its fields into the page's address, and the page is redrawn.
// So the address always gives what is on the screen: after a ring, a change, a reload or Back.

import { NEW_IN_EACH_DRAWING } from "./intents.js";
import { redraw } from "./redrawing.js";

let queryShown = location.search;

document.addEventListener("htmx:configRequest", (event) => {
  const { path, formData, elt } = event.detail;
  if (elt.hasAttribute("hx-target")) return;
  event.preventDefault();
  const query = new URLSearchParams([...formData].filter(([name]) => !NEW_IN_EACH_DRAWING.includes(name)));
  history.replaceState(null, "", `${path}?${query}`);
  queryShown = location.search;
  redraw({ urgently: true });
});

// Back from a #place may lead to the address of an earlier search.
addEventListener("popstate", () => {
  if (location.search !== queryShown && !document.querySelector("[data-stays]")) location.reload();
});

// Makes the page like a fresh drawing of it, without disturbing the person using it.

import { holdDrafts, restoreDrafts } from "./drafts.js";
import { isUnsent } from "./fields.js";
import { holdFolds } from "./folding.js";

// These belong to the scripts.
const NEVER_DRAWN = "#connection, #old-browser, #save-failure";
// These tell of one's own last change, so only one's next replaces them.
const ABOUT_A_CHANGE = "#messages, #notice";
// Changing a button between press and release would change what the click does.
const LONGEST_PRESS_MS = 1000;

const foldedByHand = new WeakSet();
let released = Promise.resolve();
let drawings = 0;

export const pointerReleased = () => released;
export const timesDrawn = () => drawings;

document.addEventListener("pointerdown", () => {
  released = new Promise((resolve) => {
    for (const end of ["click", "pointercancel"]) {
      document.addEventListener(end, () => setTimeout(resolve), { once: true, capture: true });
    }
    setTimeout(resolve, LONGEST_PRESS_MS);
  });
});

document.addEventListener("click", ({ target }) => {
  const summary = target.closest("summary");
  if (summary) foldedByHand.add(summary.parentElement);
});

export function parse(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  // A parser that runs no scripts has made real buttons of what is in these.
  for (const each of page.querySelectorAll("noscript")) each.replaceChildren();
  return page;
}

// `answered` is given only with the answer to one's own change. See `holdDrafts`.
export function draw(page, answered) {
  const leftAlone = new Set([...holdDrafts(page, answered ?? new Map()), ...holdFolds(page)]);
  if (!answered && isForSameEyes(page)) {
    // With a new receipt, the second half of a double tap on a plain form would count.
    for (const each of document.querySelectorAll(`${ABOUT_A_CHANGE}, [name=receipt]`)) leftAlone.add(each);
  }
  const keepPlace = notePlace();
  const showNews = noteNews(answered);

  bringStyles(page);
  if (page.title) document.title = page.title;
  if (page.getElementById("page") && !page.getElementById("notice")) {
    document.getElementById("notice")?.replaceChildren();
  }
  for (const fresh of page.querySelectorAll("body > [id], [data-redrawn]")) {
    const old = document.getElementById(fresh.getAttribute("id"));
    if (old && !old.matches(NEVER_DRAWN)) morph(old, fresh, leftAlone);
  }
  htmx.process(document.body);
  drawings += 1;

  restoreDrafts();
  keepPlace();
  showNews();
  document.dispatchEvent(new Event("drawn"));
}

// Control's last change must not stay in view once they are viewing as a player.
function isForSameEyes(page) {
  const isControls = (each) => each.querySelector("#page[data-control]") !== null;
  return isControls(page) === isControls(document);
}

function bringStyles(page) {
  const linksIn = (each) => [...each.querySelectorAll("link[rel=stylesheet]")];
  const had = linksIn(document).map((link) => link.getAttribute("href"));
  document.head.append(...linksIn(page).filter((link) => !had.includes(link.getAttribute("href"))));
}

function morph(old, fresh, leftAlone) {
  const isSamePart = (one, other) => one.name === other.name && one.id === other.id;
  const callbacks = {
    beforeNodeMorphed: (node, wanted) => !(leftAlone.has(node) && isSamePart(node, wanted)),
    beforeAttributeUpdated(name, element, change) {
      // No page is sent with a style attribute, so it is a script's.
      if (name === "style") return false;
      if (name === "open") return change === "update" && !foldedByHand.has(element);
      return !(name === "tabindex" && change === "remove" && element === document.activeElement);
    },
  };
  Idiomorph.morph(old, fresh, { callbacks });
}

// When what had the focus is gone, the keyboard carries on from whatever held it. What grows
// higher up the page must not push it out from under a thumb.
function notePlace() {
  const trail = [];
  for (let each = document.activeElement; each?.closest("#page, #notice"); each = each.parentElement) {
    trail.push({ element: each, id: each.getAttribute("id"), box: each.getBoundingClientRect() });
  }
  return () => {
    const stillHere = ({ element, id }) => (element.isConnected ? element : document.getElementById(id));
    const landmark = trail.find((each, depth) => (each.id || !depth) && stillHere(each));
    if (!landmark) return;
    const heir = stillHere(landmark);
    if (document.activeElement === document.body) {
      if (heir.tabIndex < 0) heir.tabIndex = -1;
      heir.focus({ preventScroll: true });
    }
    const { top, bottom } = landmark.box;
    const wasInView = bottom > 0 && top < innerHeight;
    if (wasInView && heir.offsetParent && !heir.closest("#notice, .sidebar, .tabs")) {
      scrollBy(0, heir.getBoundingClientRect().top - top);
    }
  };
}

// What newly waits for this person gets the focus, unless they are in the middle of typing.
function noteNews(answered) {
  const newsNow = () => document.querySelector("[data-look-here]");
  const wasNews = newsNow()?.dataset.lookHere;
  const hadAutofocus = [...document.querySelectorAll("[autofocus]")];
  return () => {
    const focused = document.activeElement;
    if (focused.type === "textarea" && isUnsent(focused)) return;
    const newBox = [...document.querySelectorAll("[autofocus]")].find((each) => !hadAutofocus.includes(each));
    if (newsNow() && newsNow().dataset.lookHere !== wasNews) newsNow().focus();
    else if (answered) newBox?.focus();
  };
}

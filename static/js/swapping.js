// Swaps an answer into the page without disturbing the person using it.

import { unsavedFields } from "./typing.js";

// Replacing a button between press and release would swallow the click.
const LONGEST_PRESS = 1000;
let released = Promise.resolve();

document.addEventListener("pointerdown", () => {
  released = new Promise((resolve) => {
    for (const end of ["click", "pointercancel"]) {
      document.addEventListener(end, () => setTimeout(resolve), { once: true, capture: true });
    }
    setTimeout(resolve, LONGEST_PRESS);
  });
});

export const pointerReleased = () => released;

export function swapIn(html) {
  undisturbed(() => htmx.swap(document.body, html, { swapStyle: "none", settleDelay: 0 }));
}

export function undisturbed(changePage) {
  const typing = unsavedFields().map((field) => ({ field, version: versionOf(field)?.value }));
  const opened = [...document.querySelectorAll("details[id][open]")];
  const focusTrail = idsAround(document.activeElement);
  const holdStill = keepingInPlace(document.activeElement);
  const wasNews = document.querySelector("[data-look-here]")?.dataset.lookHere;

  changePage();

  for (const { id } of opened) document.getElementById(id)?.setAttribute("open", "");
  typing.filter(({ field }) => !field.isConnected).forEach(retype);
  if (document.activeElement === document.body) focusFirstOf(focusTrail);
  holdStill();
  const news = document.querySelector("[data-look-here]");
  const isTyping = unsavedFields().includes(document.activeElement) && document.activeElement.type === "textarea";
  if (news && news.dataset.lookHere !== wasNews && !isTyping) news.focus();
}

function versionOf(field) {
  return field.form.elements.namedItem(`${field.name}-version`);
}

function retype({ field, version }) {
  const fresh = document.getElementById(field.id);
  if (!fresh || fresh.type === "file") return;
  if (fresh.options && ![...fresh.options].some(({ value }) => value === field.value)) return;
  fresh.value = field.value;
  fresh.checked = field.checked;
  if (version) versionOf(fresh).value = version;
  if (fresh.type === "textarea") fresh.setSelectionRange(field.selectionStart, field.selectionEnd);
  fresh.dispatchEvent(new Event("input", { bubbles: true }));
}

function idsAround(element) {
  const nearest = element?.closest("[id]");
  return nearest ? [nearest.id, ...idsAround(nearest.parentElement)] : [];
}

// When the button that had focus is gone, the keyboard carries on from what held it.
function focusFirstOf(ids) {
  const heir = ids.map((id) => document.getElementById(id)).find(Boolean);
  if (!heir) return;
  if (heir.tabIndex < 0) heir.tabIndex = -1;
  heir.focus({ preventScroll: true });
}

// What grows higher up the page must not push the list out from under a thumb.
function keepingInPlace(element) {
  const landmark = element?.closest("main [hx-swap-oob]") ?? element?.closest("main textarea[id]");
  const top = landmark?.getBoundingClientRect().top;
  const page = document.getElementById("page");
  const scrolled = scrollY;
  return () => {
    // When the whole page is replaced, the browser follows the old one down to the bottom.
    if (!page.isConnected) scrollTo(scrollX, scrolled);
    const now = landmark && document.getElementById(landmark.id);
    if (now?.contains(document.activeElement) && !now.closest(".sidebar, .tabs")) {
      scrollBy(0, now.getBoundingClientRect().top - top);
    }
  };
}

// Editing a long text in place, and the aids under its box.

import { pointerReleased } from "./drawing.js";
import { hasError, unsentIn } from "./fields.js";

const WORDS_TO_FIND = 40;
const UNFINISHED_LINK = /\[\[[^[\]\n]{0,160}\]?$/;
const MARKS = {
  link: ["[[", ""],
  secret: ["%%", "%%"],
  read: ["\n\n> [!read] ", "\n\n"],
};

// Most visits write nothing, so these wait for the first box that needs them.
const completeIn = (box) => box.matches("[data-links]") && import("./completing.js");
document.addEventListener("focusin", ({ target }) => completeIn(target));
completeIn(document.activeElement);
if (document.getElementById("page").dataset.pictures) import("./picturing.js");

export const beforeTheCaret = (box) => box.value.slice(0, box.selectionStart);

// Half of `[[Sir Miles|Mr Ripple]]` is plain words, so a pause within a link does not save it.
addEventListener(
  "htmx:confirm",
  (event) => {
    const { type, target } = event.detail.triggeringEvent ?? {};
    if (type !== "input" || !target.matches("[data-links]:focus") || !UNFINISHED_LINK.test(beforeTheCaret(target))) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

export function insert(box, text, start = box.selectionStart, end = box.selectionEnd) {
  box.focus();
  box.setSelectionRange(start, end);
  // Unlike `setRangeText`, this keeps the browser's own undo.
  document.execCommand("insertText", false, text);
}

function mark(box, [before, after]) {
  const selected = box.value.slice(box.selectionStart, box.selectionEnd);
  const chosen = before.includes(">") ? selected.replaceAll("\n", "\n> ") : selected;
  const closing = before === "[[" && chosen ? "]]" : after;
  insert(box, (box.selectionStart ? before : before.trimStart()) + chosen + closing);
  if (!chosen) box.selectionStart = box.selectionEnd -= closing.length;
}

// The box keeps the focus, and so a phone keeps its keyboard.
document.addEventListener("mousedown", (event) => event.target.closest("[data-aid]") && event.preventDefault());

document.addEventListener("click", ({ target }) => {
  const aid = target.closest("[data-aid]");
  const marks = MARKS[aid?.dataset.aid];
  if (marks) mark(aid.closest(".field").querySelector("textarea"), marks);
});

document.addEventListener("click", ({ target, isTrusted }) => {
  const editor = target.closest(".writing")?.querySelector(":scope > details");
  if (!editor || editor.open || !isTrusted) return;
  const summary = editor.querySelector("summary");
  if (summary.contains(target)) return setTimeout(() => beginWriting(editor, ""));
  if (target.closest("a, button") || !getSelection().isCollapsed) return;
  const { anchorNode, anchorOffset } = getSelection();
  const wordsBefore = target.contains(anchorNode) ? (anchorNode.data?.slice(0, anchorOffset) ?? "") : "";
  summary.click();
  beginWriting(editor, wordsBefore.slice(-WORDS_TO_FIND));
});

// Moving on to another text finishes this one, so a run of them needs no presses of Done.
document.addEventListener("focusin", ({ target }) => {
  if (!target.matches("textarea")) return;
  for (const editor of document.querySelectorAll(".writing > details[open]:not(.is-blank)")) {
    const isSettled = !unsentIn(editor).length && !hasError(editor);
    if (isSettled && !editor.contains(target)) finish(editor, target);
  }
});

// What is being written in next stays where it is on the screen.
async function finish(editor, next) {
  await pointerReleased();
  const { top } = next.getBoundingClientRect();
  if (editor.open) editor.querySelector("summary").click();
  scrollBy(0, next.getBoundingClientRect().top - top);
}

// Whoever unfolds "Add a note" means to write one.
document.addEventListener("click", ({ target }) => {
  const fold = target.closest("[data-for-writing] > summary")?.parentElement;
  if (fold) setTimeout(() => fold.querySelector("textarea").focus());
});

// The caret goes where the tap was, if those words can be found as they were typed.
function beginWriting(editor, wordsBefore) {
  const box = [...editor.querySelectorAll("textarea")].at(-1);
  const found = wordsBefore ? box.value.indexOf(wordsBefore) : -1;
  box.selectionStart = box.selectionEnd = found < 0 ? box.value.length : found + wordsBefore.length;
  box.focus({ preventScroll: true });
}

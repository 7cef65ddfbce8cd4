// Editing a long text in place, and the aids under its box.

const MARKS = {
  link: ["[[", ""],
  secret: ["%%", "%%"],
  read: ["\n\n> [!read] ", "\n\n"],
};

// Most visits write nothing, so these wait for the first box that needs them.
document.addEventListener("focusin", ({ target }) => {
  if (target.matches("[data-links]")) import("./completing.js");
});
if (document.getElementById("page").dataset.pictures) import("./picturing.js");

export function insert(box, text, start = box.selectionStart, end = box.selectionEnd) {
  box.focus();
  box.setSelectionRange(start, end);
  // Unlike `setRangeText`, this keeps the browser's own undo.
  document.execCommand("insertText", false, text);
}

function mark(box, [before, after]) {
  const chosen = box.value.slice(box.selectionStart, box.selectionEnd);
  const closing = before === "[[" && chosen ? "]]" : after;
  insert(box, (box.selectionStart ? before : before.trimStart()) + chosen + closing);
  if (!chosen) box.selectionStart = box.selectionEnd -= closing.length;
}

// The box keeps the focus, and so a phone keeps its keyboard.
document.addEventListener("mousedown", (event) => event.target.closest("[data-aid]") && event.preventDefault());

document.addEventListener("click", async ({ target }) => {
  const aid = target.closest("[data-aid]");
  const marks = MARKS[aid?.dataset.aid];
  if (marks) {
    await import("./completing.js");
    mark(aid.closest(".field").querySelector("textarea"), marks);
  }
});

document.addEventListener("click", ({ target }) => {
  const editor = target.closest(".writing")?.querySelector(":scope > details");
  if (!editor || editor.open) return;
  if (target.closest("summary")) setTimeout(() => beginWriting(editor));
  else if (!target.closest("a, button") && getSelection().isCollapsed) editor.querySelector("summary").click();
});

function beginWriting(editor) {
  const box = [...editor.querySelectorAll("textarea")].at(-1);
  box.focus({ preventScroll: true });
  box.selectionStart = box.value.length;
}

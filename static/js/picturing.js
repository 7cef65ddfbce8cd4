// A picture that is pasted, dropped or chosen is sent, and its mark is written into the text.

import { ask, csrfToken } from "./asking.js";
import { insert } from "./writing.js";

const PATIENCE_MS = 120_000;

document.addEventListener("paste", (event) => {
  // Word and Excel put a picture of the text beside the text.
  if (!event.clipboardData.types.includes("text/plain")) takeFrom(event, event.clipboardData);
});
document.addEventListener("drop", (event) => takeFrom(event, event.dataTransfer));
document.addEventListener("dragover", (event) => {
  if (event.dataTransfer.types.includes("Files") && boxAt(event.target)) event.preventDefault();
});

document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-aid=picture]")) return;
  const chooser = Object.assign(document.createElement("input"), { type: "file", accept: "image/*,.heic", multiple: true });
  chooser.addEventListener("change", () => send(boxAt(target), chooser.files));
  chooser.click();
});

// A text that is only being read takes a drop too.
function boxAt(element) {
  const holder = element.closest?.(".field") ?? element.closest?.(".writing");
  return holder?.querySelector("[data-aid=picture]")?.closest(".field").querySelector("textarea");
}

function takeFrom(event, { files }) {
  const box = files.length && boxAt(event.target);
  if (!box) return;
  event.preventDefault();
  send(box, files);
}

async function send(box, files) {
  const editor = box.closest("details");
  if (editor && !editor.open) box.selectionStart = box.value.length;
  for (const file of [...files]) {
    if (editor) editor.open = true;
    say(box, "Sending the picture…");
    const body = new FormData();
    body.set("picture", file);
    body.set("csrfmiddlewaretoken", csrfToken());
    const answer = await ask(document.getElementById("page").dataset.pictures, { method: "POST", body }, PATIENCE_MS);
    const isAnswered = [200, 422].includes(answer.status);
    const { mark, refusal } = isAnswered ? JSON.parse(answer.html) : { refusal: "The picture was not sent. Try again." };
    say(box, refusal);
    if (!mark) return;
    // While it was on its way, the writer may have pressed Done, or selected some words.
    if (editor) editor.open = true;
    const isAtALinesStart = /(^|\n)$/.test(box.value.slice(0, box.selectionEnd));
    insert(box, `${isAtALinesStart ? "" : "\n"}${mark}\n`, box.selectionEnd);
  }
}

function say(box, words) {
  box.closest(".field").querySelector(".writing-aids output").value = words;
}

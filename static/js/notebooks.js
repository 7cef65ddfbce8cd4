// Importing a notebook: a bar for the upload, counts that follow the choices, and steps that go on alone.

import { ask } from "./asking.js";
import { parse } from "./drawing.js";

const PATIENCE_MS = 180_000;
const TOO_LARGE = 413;
const NO_ANSWER = "HQ is not answering. Try again.";
const FAILURES = {
  [TOO_LARGE]: "This site’s web server takes nothing so large. Ask its host to raise the limit, or send less.",
  429: "Your network has sent too many of these. Try again in ten minutes.",
  507: "The site’s disk is full.",
};
// With this, the server names the next page and leaves the going to us.
const HEADERS = { "HX-Request": "true" };

const byId = (id, page = document) => page.getElementById(id);

byId("send-notebook")?.addEventListener("submit", send);
document.addEventListener("change", ({ target }) => target.form?.id === "notebook-preview" && recount(target));
if (byId("notebook-steps")) carryOn(byId("notebook-steps"));

function refuse(words) {
  Object.assign(byId("refusal"), { textContent: words, hidden: !words });
  if (words) byId("refusal").focus();
}

function showProgress(words, fraction) {
  const progress = byId("notebook-progress");
  progress.hidden = !words;
  progress.querySelector("span").textContent = words;
  if (fraction < 1) progress.querySelector("progress").value = fraction;
  else progress.querySelector("progress").removeAttribute("value");
}

function faultIn({ dataset, elements }) {
  const files = [...elements.files.files];
  if (files.length > dataset.mostFiles) return `That is more than ${dataset.mostFiles} files. Zip their folder, and send the zip.`;
  return files.reduce((sum, file) => sum + file.size, 0) > dataset.largest ? dataset.tooLarge : "";
}

// `fetch` cannot tell how much of an upload has gone.
function send(event) {
  event.preventDefault();
  const form = event.target;
  const button = form.querySelector("button");
  refuse(faultIn(form));
  if (faultIn(form)) return;
  const request = new XMLHttpRequest();
  request.upload.addEventListener("progress", ({ loaded, total }) => {
    showProgress(loaded < total ? `Sending: ${Math.floor((100 * loaded) / total)}%` : "Reading the notes…", loaded / total);
  });
  request.addEventListener("loadend", () => {
    const next = request.getResponseHeader("HX-Redirect");
    button.disabled = false;
    showProgress("");
    if (next) location.assign(next);
    else refuse(byId("refusal", parse(request.responseText))?.textContent || FAILURES[request.status] || NO_ANSWER);
  });
  request.open("POST", form.action);
  for (const header of Object.entries(HEADERS)) request.setRequestHeader(...header);
  button.disabled = true;
  request.send(new FormData(form));
}

function post(form) {
  return ask(form.action, { method: "POST", body: new URLSearchParams(new FormData(form)), headers: HEADERS }, PATIENCE_MS);
}

let latestCount = 0;

async function recount({ form }) {
  const count = ++latestCount;
  const { html = "" } = await post(form);
  const page = parse(html);
  if (count !== latestCount || !byId("notebook-tally", page)) return;
  for (const id of ["notebook-tally", "notebook-verdict"]) Idiomorph.morph(byId(id), byId(id, page));
}

async function carryOn(form) {
  byId("carry-on").hidden = true;
  for (;;) {
    const { status, headers, html = "" } = await post(form);
    const next = headers?.get("HX-Redirect");
    if (next) return location.assign(next);
    const page = parse(html);
    if (byId("notebook-preview", page)) return Idiomorph.morph(byId("page"), byId("page", page));
    if (!byId("notebook-progress", page)) {
      byId("carry-on").hidden = false;
      return refuse(FAILURES[status] ?? NO_ANSWER);
    }
    Idiomorph.morph(byId("notebook-progress"), byId("notebook-progress", page));
  }
}

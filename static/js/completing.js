// After `[[`, offers the names that this person knows, or to open a file on a new one.

import { ask } from "./asking.js";
import { submit } from "./outbox.js";
import { beforeTheCaret, insert } from "./writing.js";

const OPEN_LINK = /\[\[([^[\]|\n]{0,80})$/;
const NEW_KINDS = ["person", "place", "thing"];
const PATIENCE_MS = 5000;

// It hangs from the body, where no redraw reaches.
const menu = Object.assign(document.createElement("ul"), { id: "names", className: "names", hidden: true });
menu.setAttribute("role", "listbox");
menu.setAttribute("aria-label", "Names");
document.body.append(menu);

let box = null;
let choices = [];
let chosen = 0;
let offeredFor;

const typedIn = (field) => beforeTheCaret(field).match(OPEN_LINK)?.[1];

document.addEventListener("input", ({ target }) => target.matches("[data-links]") && offer(target));
document.addEventListener("focusout", close);
menu.addEventListener("mousedown", (event) => event.preventDefault());
// A link may have been begun before this script arrived.
if (document.activeElement.matches("[data-links]")) offer(document.activeElement);

async function choicesFor(typed) {
  const address = `${document.getElementById("page").dataset.names}?${new URLSearchParams({ q: typed })}`;
  const answer = await ask(address, {}, PATIENCE_MS);
  if (answer.status !== 200) return [];
  const { offers, new_link: link } = JSON.parse(answer.html);
  const kinds = link && document.getElementById("open-aside") ? NEW_KINDS : [];
  return [...offers, ...kinds.map((kind) => ({ name: typed.trim(), link, kind, isNew: true }))];
}

async function offer(field) {
  const typed = typedIn(field);
  if (typed === undefined) return close();
  const found = await choicesFor(typed);
  if (typedIn(field) !== typed || document.activeElement !== field) return;
  [box, choices, offeredFor] = [field, found, typed];
  menu.replaceChildren(...choices.map(lineFor));
  menu.hidden = !choices.length;
  box.setAttribute("aria-controls", menu.id);
  choose(0);
  hangUnderTheCaret();
}

function lineFor(choice, number) {
  const line = Object.assign(document.createElement("li"), { id: `name-${number}` });
  const kind = document.createElement("small");
  kind.textContent = choice.isNew ? `New ${choice.kind}` : choice.kind;
  line.setAttribute("role", "option");
  line.append(choice.name, " ", kind);
  line.addEventListener("click", () => take(choice));
  return line;
}

function choose(number) {
  chosen = (number + choices.length) % choices.length;
  [...menu.children].forEach((line, each) => line.setAttribute("aria-selected", each === chosen));
  box.setAttribute("aria-activedescendant", `name-${chosen}`);
}

function take(choice) {
  const typed = typedIn(box);
  close();
  if (typed !== undefined) writeLink(box, choice, box.selectionStart - typed.length - 2, box.selectionStart);
}

// A quick typist presses Enter while the list is still the one for fewer letters, and types on.
async function takeByKey() {
  const [field, typed, before] = [box, typedIn(box), beforeTheCaret(box)];
  if (typed === undefined || typed === offeredFor) return take(choices[chosen]);
  close();
  writeLink(field, { link: `[[${typed}]]` }, before.length - typed.length - 2, before.length);
  const [first] = await choicesFor(typed);
  const isAsLeft = document.activeElement === field && beforeTheCaret(field).startsWith(`${before}]]`);
  if (!first || !isAsLeft) return;
  const fromTheEnd = field.value.length - field.selectionStart;
  writeLink(field, first, before.length - typed.length - 2, before.length);
  field.selectionStart = field.selectionEnd = field.value.length - fromTheEnd;
}

function writeLink(field, { name, link, kind, isNew }, start, end) {
  insert(field, link, start, field.value.startsWith("]]", end) ? end + 2 : end);
  if (!isNew) return;
  const form = document.getElementById("open-aside");
  form.elements.namedItem("name").value = name;
  form.elements.namedItem("kind").value = kind;
  submit(form);
}

function close() {
  menu.hidden = true;
  box?.removeAttribute("aria-activedescendant");
}

// It comes first, since Enter would otherwise send a one-line box.
addEventListener(
  "keydown",
  (event) => {
    if (menu.hidden || event.isComposing) return;
    const acts = {
      ArrowDown: () => choose(chosen + 1),
      ArrowUp: () => choose(chosen - 1),
      Enter: takeByKey,
      Tab: takeByKey,
      Escape: close,
    };
    if (!acts[event.key]) return;
    event.preventDefault();
    event.stopPropagation();
    acts[event.key]();
  },
  { capture: true },
);

// A box does not say where its caret is, so its words are laid out again to find that.
function hangUnderTheCaret() {
  const [twin, caret] = [document.createElement("div"), document.createElement("span")];
  const { font, padding, border, width } = getComputedStyle(box);
  Object.assign(twin.style, { font, padding, border, width, position: "absolute", whiteSpace: "pre-wrap" });
  caret.textContent = "[";
  twin.append(box.value.slice(0, box.selectionStart - typedIn(box).length - 2), caret);
  document.body.append(twin);
  const { left, top } = box.getBoundingClientRect();
  const furthest = document.documentElement.clientWidth - menu.offsetWidth - 8;
  menu.style.left = `${Math.min(left + caret.offsetLeft, furthest)}px`;
  menu.style.top = `${scrollY + top + caret.offsetTop + caret.offsetHeight - box.scrollTop + 6}px`;
  twin.remove();
  menu.scrollIntoView({ block: "nearest" });
}

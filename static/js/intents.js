// Turns a form, and the button that was pressed, into a request that is safe to send again.

import { fieldsByKey, isUnsent, stateOf, unsentIn } from "./fields.js";

export const NEW_IN_EACH_DRAWING = ["csrfmiddlewaretoken", "receipt"];

export const autosaves = (form) => form.hasAttribute("data-autosave");

// It is read now, since the page may be redrawn before its turn comes.
export function intentOf(form, button, waiting) {
  const intent = { form, url: form.getAttribute("hx-post"), at: Date.now(), pressed: {} };
  const box = button?.name && form.querySelector(`textarea[name="${button.name}"]`);
  if (box) box.value = button.value;
  else if (button?.dataset.step) Object.assign(intent, nextStep(button, waiting));
  else if (button?.name) intent.pressed[button.name] = button.value;
  if (autosaves(form)) return intent;

  intent.values = valuesOf(intent);
  intent.meaning = meaningOf(intent);
  if (form.hasAttribute("data-adder")) intent.taken = takeText(form);
  intent.spends = isAside(form, button) ? new Map() : unsentStates(form);
  return intent;
}

// A toggle, a step, or any move but the form's own does not use up what is entered beside it.
function isAside(form, button) {
  if (button?.name !== "do") return Boolean(button?.matches("[aria-pressed], [data-step]"));
  return new URLSearchParams(button.value).get("move") !== form.elements.namedItem("move")?.value;
}

// An adder's box empties at once, ready for the next thing. A refusal puts the text back.
function takeText(form) {
  const box = form.querySelector("textarea");
  const text = box.value;
  box.value = box.defaultValue = "";
  return { box, text };
}

// Quick taps on + and − count on from the last one asked for, although the buttons are stale.
function nextStep({ name, value, dataset }, waiting) {
  const [, target, number] = value.match(/^(.*?)(-?\d+)$/);
  const counter = `${name} ${target}`;
  const step = Number(dataset.step);
  const was = waiting.findLast((each) => each.counter === counter)?.wanted ?? number - step;
  return { counter, wanted: was + step, pressed: { [name]: `${target}${was + step}`, was } };
}

function valuesOf({ form, pressed }) {
  const values = new FormData(form);
  for (const [name, value] of Object.entries(pressed)) values.set(name, value);
  return values;
}

function meaningOf({ url, values }) {
  const meant = [...values].filter(([name]) => !NEW_IN_EACH_DRAWING.includes(name));
  return JSON.stringify([url, meant.map(([name, value]) => [name, value.name ?? value])]);
}

function unsentStates(form) {
  const unsent = [...fieldsByKey()].filter(([, field]) => field.form === form && isUnsent(field));
  return new Map(unsent.map(([key, field]) => [key, stateOf(field)]));
}

// Settles what an intent sends, when its turn first comes. It is false if that is nothing.
export function seal(intent) {
  const { form, pressed } = intent;
  if (intent.isSealed) return true;
  if (!intent.values) {
    // Autosaved text goes as it now stands, and alone.
    const names = unsentIn(form).flatMap(({ name }) => [name, `${name}-version`]);
    if (!names.length) return false;
    Object.assign(intent, { values: valuesOf(intent), spends: unsentStates(form) });
    for (const name of new Set(intent.values.keys())) {
      if (!names.includes(name) && !(name in pressed)) intent.values.delete(name);
    }
  }
  intent.values.set("receipt", newReceipt());
  intent.isSealed = true;
  return true;
}

// A text that waited behind a save of the same form begins from what that one saved.
export function followOn(intent, saved) {
  if (!intent.values || intent.form !== saved.form || intent.url !== saved.url) return;
  for (const { name, value } of intent.form.querySelectorAll("[name$=-version]")) {
    if (intent.values.get(name) === saved.values.get(name)) intent.values.set(name, value);
  }
}

// `crypto.randomUUID` needs HTTPS, which a laptop at the table lacks.
function newReceipt() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// Turns a form, and the button that was pressed, into the values to post.

import { markSaved, markUnsaved, unsavedFields } from "./typing.js";

export const autosaves = (form) => form.hasAttribute("data-autosave");

// The button is read now, since it may be swapped away before its turn comes.
export function intentOf(form, button, waiting) {
  const intent = { form, url: form.getAttribute("hx-post"), pressed: {} };
  if (form.hasAttribute("data-adder")) intent.pressed = takeText(form);
  if (!button?.name) return intent;

  const box = form.querySelector(`textarea[name="${button.name}"]`);
  if (box) {
    box.value = button.value;
    markUnsaved(box);
  } else if (button.dataset.step) {
    Object.assign(intent, nextStep(button, waiting));
  } else {
    intent.pressed[button.name] = button.value;
  }
  return intent;
}

// An adder's box empties at once, ready for the next thing. A refusal puts the text back.
function takeText(form) {
  const box = form.querySelector("textarea");
  const taken = { [box.name]: box.value };
  box.value = "";
  markSaved(box);
  return taken;
}

// Quick taps on + and − count on from the last one asked for, although the buttons are stale.
function nextStep({ name, value, dataset }, waiting) {
  const [, target, number] = value.match(/^(.*?)(-?\d+)$/);
  const counter = `${name} ${target}`;
  const step = Number(dataset.step);
  const was = waiting.findLast((each) => each.counter === counter)?.wanted ?? number - step;
  return { counter, wanted: was + step, pressed: { [name]: `${target}${was + step}`, was } };
}

// A change that is tried again must be the same request, with the same receipt, even if the page
// has moved on. Autosaved text is harmless to repeat, and should go as it now stands.
export function requestFor(intent) {
  if (autosaves(intent.form)) {
    const values = valuesOf(intent);
    return values && { values };
  }
  intent.request ??= { values: valuesOf(intent), headers: { "Swing-Receipt": newReceipt() } };
  return intent.request;
}

// `crypto.randomUUID` needs HTTPS, which a laptop at the table lacks.
function newReceipt() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// Text is read at the last moment, so that it goes with its newest version.
function valuesOf({ form, pressed }) {
  const data = new FormData(form);
  const valueOf = (name) => (data.getAll(name).length > 1 ? data.getAll(name) : data.get(name));
  const all = Object.fromEntries([...data.keys()].map((name) => [name, valueOf(name)]));
  if (!autosaves(form)) return { ...all, ...pressed };

  const names = unsavedFields(form).flatMap(({ name }) => [name, `${name}-version`]);
  const changed = Object.entries(all).filter(([name]) => names.includes(name));
  return changed.length ? { ...Object.fromEntries(changed), ...pressed } : null;
}

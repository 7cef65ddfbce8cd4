// Turns a form, and the button that was pressed, into the values to post.

import { markUnsaved, unsavedFields } from "./typing.js";

export const autosaves = (form) => form.hasAttribute("data-autosave");

// The button is read now, since it may be swapped away before its turn comes.
export function intentOf(form, button, waiting) {
  const intent = { form, url: form.getAttribute("hx-post"), pressed: {} };
  if (!button?.name) return intent;

  const box = form.querySelector(`textarea[name="${button.name}"]`);
  if (box) {
    box.value = button.value;
    markUnsaved(box);
  } else {
    intent.pressed[button.name] = nextUnasked(button, waiting);
  }
  return intent;
}

// Three quick taps on + ask for 1, 2 and 3, although the button still says 1.
function nextUnasked({ name, value, dataset }, waiting) {
  const asked = waiting.map(({ pressed }) => pressed[name]);
  while (dataset.step && asked.includes(value)) {
    value = value.replace(/-?\d+$/, (number) => Number(number) + Number(dataset.step));
  }
  return value;
}

// Text is read at the last moment, so that it goes with its newest version.
export function valuesOf({ form, pressed }) {
  const all = Object.fromEntries(new FormData(form));
  if (!autosaves(form)) return { ...all, ...pressed };

  const names = unsavedFields(form).flatMap(({ name }) => [name, `${name}-version`]);
  const changed = Object.entries(all).filter(([name]) => names.includes(name));
  return changed.length ? { ...Object.fromEntries(changed), ...pressed } : null;
}

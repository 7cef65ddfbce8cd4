// Knows which fields hold text that the server does not have yet.

const unsaved = new Set();

document.addEventListener("input", ({ target }) => markUnsaved(target), { capture: true });

export function markUnsaved(field) {
  if (field.form?.hasAttribute("hx-post")) unsaved.add(field.name);
}

export function markSaved(name) {
  unsaved.delete(name);
}

export function unsavedFields(within = document) {
  const fields = within.querySelectorAll("[hx-post] :is(input, textarea)");
  return [...fields].filter(
    (field) => unsaved.has(field.name) && (field.type !== "radio" || field.checked),
  );
}

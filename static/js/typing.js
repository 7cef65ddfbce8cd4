// Knows which fields hold something that the server does not have yet.

const unsaved = new Set();

document.addEventListener("input", ({ target }) => markUnsaved(target), { capture: true });

export function markUnsaved(field) {
  if (field.id && field.form?.hasAttribute("hx-post")) unsaved.add(field.id);
}

export function markSaved(field) {
  unsaved.delete(field.id);
}

export function unsavedFields(within = document) {
  const fields = within.querySelectorAll("[hx-post] :is(input, textarea, select)");
  return [...fields].filter(
    (field) => unsaved.has(field.id) && (field.type !== "radio" || field.checked),
  );
}

// A field is unsent for as long as it differs from its default, which is what the server has.

const FIELDS = "input:not([type=hidden], #finder), textarea, select";

export const isTick = (field) => ["checkbox", "radio"].includes(field.type);
export const isText = (field) => field.matches(FIELDS) && !field.options && !isTick(field) && field.type !== "file";
export const holdsWords = (field) => field.type === "textarea" && field.value !== "";
export const fieldsIn = (element) => [...element.querySelectorAll(FIELDS)];
export const unsentIn = (element) => fieldsIn(element).filter(isUnsent);
export const stateOf = (field) => (isTick(field) ? field.checked : field.value);
export const versionOf = (field) => field.form?.elements.namedItem(`${field.name}-version`);
export const statusOf = (field) => field.closest(".field, fieldset")?.querySelector("[id$=-status]");
export const hasError = (status) => Boolean(status?.querySelector(".error"));

export function isUnsent(field) {
  if (field.type === "radio") return field.checked && !field.defaultChecked;
  if (field.type === "checkbox") return field.checked !== field.defaultChecked;
  if (!field.options) return field.value !== field.defaultValue;
  const offered = field.querySelector("[selected]") ?? field.querySelector("option:enabled");
  return field.value !== (offered?.value ?? "");
}

export function setState(field, state) {
  if (stateOf(field) === state || field.type === "file") return;
  if (isTick(field)) field.checked = state;
  else if (!field.options || [...field.options].some(({ value }) => value === state)) field.value = state;
}

// Whatever has been entered since `state` was sent stays unsent.
export function markSent(field, state) {
  const now = stateOf(field);
  if (field.type === "file") field.value = "";
  else if (isTick(field)) field.defaultChecked = state;
  else if (!field.options) field.defaultValue = state;
  else for (const option of field.options) option.defaultSelected = option.value === state;
  setState(field, now);
}

// By names that hold from one drawing of a page to the next.
export function fieldsByKey(page = document) {
  const found = new Map();
  for (const field of fieldsIn(page)) {
    let key = field.id || [field.form?.getAttribute("action"), field.name, isTick(field) && field.value].join();
    while (found.has(key)) key += " again";
    found.set(key, field);
  }
  return found;
}

// Carries whatever has been typed, ticked or chosen, and not yet sent, across a redraw.

import { fieldsByKey, hasError, isText, isUnsent, setState, stateOf, statusOf, versionOf } from "./fields.js";

// A draft whose field has left the page waits here, in case it comes back.
const drafts = new Map();
let isWithholding = false;

// Whether the box that had the focus was kept from showing a change.
export const hasWithheld = () => isWithholding;

// Gives the elements that the redraw must leave alone. `answered` holds the keys of the fields
// whose sending this page answers, and whether each was saved.
export function holdDrafts(page, answered) {
  const freshFields = fieldsByKey(page);
  const leftAlone = [];
  isWithholding = false;
  for (const [key, field] of fieldsByKey()) {
    drafts.delete(key);
    if (isUnsent(field)) {
      drafts.set(key, { state: stateOf(field), version: answered.has(key) ? null : versionOf(field)?.value });
      // A refused form comes back filled in, which must not pass for what the server has.
      if (isText(field) || answered.get(key) === false) leftAlone.push(field);
    } else if (isBeingWritten(field) && freshFields.has(key)) {
      leftAlone.push(...underTheCaret(field, freshFields.get(key), answered.has(key)));
    }
    // Why a field was refused, and the other side of a clash, stay until it is sent again.
    const isStillRefused = hasError(statusOf(field)) && (isUnsent(field) || !isText(field));
    if (isStillRefused && !answered.has(key)) leftAlone.push(statusOf(field));
  }
  return leftAlone;
}

function underTheCaret(field, fresh, wasSent) {
  // The server trims what it saves, and the writer may have just typed a space.
  if (fresh.value.trim() === field.value.trim()) return [field];
  if (wasSent) return [];
  isWithholding = true;
  return [field, versionOf(field)];
}

export function restoreDrafts() {
  for (const [key, field] of fieldsByKey()) {
    if (!drafts.has(key)) continue;
    const { state, version } = drafts.get(key);
    setState(field, state);
    if (version && versionOf(field)) versionOf(field).value = version;
  }
}

const isBeingWritten = (field) => isText(field) && field === document.activeElement && document.hasFocus();

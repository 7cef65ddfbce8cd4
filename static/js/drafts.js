// Carries whatever has been typed, ticked or chosen, and not yet sent, across a redraw.

import { fieldsByKey, isText, isUnsent, setState, stateOf, statusOf, versionOf } from "./fields.js";

// A draft whose field has left the page waits here, in case it comes back.
const drafts = new Map();
let isWithholding = false;

// Whether the box that had the focus was kept from showing a change.
export const hasWithheld = () => isWithholding;

// Gives the elements that the redraw must leave alone. `answered` holds the keys of the fields
// whose sending this page answers, and whether each was saved.
export function holdDrafts(page, answered) {
  const freshFields = fieldsByKey(page);
  const leftAlone = new Set();
  isWithholding = false;
  for (const [key, field] of fieldsByKey()) {
    const fresh = freshFields.get(key);
    const wasSaved = answered.get(key) === true;
    drafts.delete(key);
    if (isUnsent(field)) {
      drafts.set(key, { state: stateOf(field), version: wasSaved ? null : versionOf(field)?.value });
      // A refused form comes back filled in, which must not pass for what the server has.
      if (isText(field) || answered.get(key) === false) leftAlone.add(field);
      // It says why the text was refused, and shows the other side of a clash.
      if (!answered.has(key)) leftAlone.add(statusOf(field));
    } else if (fresh && isBeingWritten(field)) {
      // The server trims what it saves, and the writer may have just typed a space.
      const isSame = fresh.value.trim() === field.value.trim();
      if (isSame || !answered.has(key)) leftAlone.add(field);
      if (!isSame && !answered.has(key)) {
        leftAlone.add(versionOf(field));
        isWithholding = true;
      }
    }
  }
  return leftAlone;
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

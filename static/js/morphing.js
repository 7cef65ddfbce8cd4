// Makes one element like another by changing only what differs. Whatever stays keeps its focus,
// its open menu and its half-typed text, which replacing it would not.

import { unsavedFields } from "./typing.js";

export function morph(old, fresh) {
  // A long text's version must stay the one that the typist began from.
  const versions = unsavedFields().map(({ form, name }) => form.elements.namedItem(`${name}-version`));
  patch(old, fresh, new Set([document.activeElement, ...unsavedFields()]), new Set(versions));
}

function patch(old, fresh, inUse, kept) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  if (kept.has(old) || old.isEqualNode(fresh) || fresh.hasAttribute("data-left-alone")) return;
  if (old.type === "textarea") return patchText(old, fresh, inUse);
  patchAttributes(old, fresh);

  const wantedIds = new Set([...fresh.children].map(idOf));
  for (const child of [...old.children]) if (idOf(child) && !wantedIds.has(idOf(child))) child.remove();

  let next = old.firstChild;
  for (const wanted of [...fresh.childNodes]) {
    const match = firstLike(wanted, next);
    if (!match) {
      old.insertBefore(wanted, next);
      continue;
    }
    removeUpTo(match, next);
    next = match.nextSibling;
    patch(match, wanted, inUse, kept);
  }
  removeUpTo(null, next);
}

function patchText(old, fresh, inUse) {
  const isBeingWritten = inUse.has(old) && old.value !== old.defaultValue;
  if (isBeingWritten || old.defaultValue === fresh.defaultValue) return;
  old.value = old.defaultValue = fresh.defaultValue;
}

// Whether a fold is open is the reader's business.
function patchAttributes(old, fresh) {
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
}

// `id` itself would give a form's field of that name.
const idOf = (node) => node.getAttribute?.("id") ?? (node.nodeName === "OPTION" ? node.value : null);

// One with an id is looked for further on. One without can only be the next element.
function firstLike(wanted, start) {
  for (let node = start; node; node = node.nextSibling) {
    if (node.nodeName === wanted.nodeName && idOf(node) === idOf(wanted)) return node;
    if (idOf(wanted) === null && node.nodeType === Node.ELEMENT_NODE) return null;
  }
  return null;
}

function removeUpTo(end, start) {
  for (let node = start; node !== end; ) {
    const after = node.nextSibling;
    node.remove();
    node = after;
  }
}

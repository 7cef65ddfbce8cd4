// Works out which fields an answer has saved, and draws it.

import { draw, parse } from "./drawing.js";
import { fieldsByKey, isUnsent, markSent, statusOf } from "./fields.js";
import { autosaves } from "./intents.js";

export function showSaved(intent, html) {
  show(intent, parse(html), [...intent.spends.keys()]);
}

export function showRefused(intent, html) {
  const page = parse(html);
  putTextBack(intent);
  show(intent, page, autosaves(intent.form) ? savedEvenSo(intent, page) : []);
}

export function putTextBack({ taken }) {
  if (taken && !taken.box.value) taken.box.value = taken.text;
}

export function markSaved({ form, spends }, keys = [...spends.keys()]) {
  for (const [key, field] of fieldsByKey()) {
    // A file that has been previewed is still to be sent.
    const isStillWanted = field.type === "file" && form.hasAttribute("data-previews");
    if (keys.includes(key) && !isStillWanted) markSent(field, spends.get(key));
  }
}

// Each autosaved field fails alone. If none is blamed, the whole request was refused.
function savedEvenSo({ spends }, page) {
  const fields = fieldsByKey();
  const hasError = (key) => {
    const status = fields.has(key) && statusOf(fields.get(key));
    return Boolean(status && page.getElementById(status.id)?.querySelector(".error"));
  };
  const sent = [...spends.keys()];
  return sent.some(hasError) ? sent.filter((key) => !hasError(key)) : [];
}

function show(intent, page, saved) {
  const wasSent = ([key, field]) =>
    autosaves(intent.form) ? intent.spends.has(key) : field.form === intent.form && isUnsent(field);
  const sent = [...fieldsByKey()].filter(wasSent).map(([key]) => key);
  markSaved(intent, saved);
  draw(page, new Map([...sent, ...saved].map((key) => [key, saved.includes(key)])));
}

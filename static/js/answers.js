// Works out which fields an answer has saved, and draws it.

import { draw, parse } from "./drawing.js";
import { fieldsByKey, hasError, isText, markSent, statusOf } from "./fields.js";
import { autosaves } from "./intents.js";

export function showSaved(intent, html) {
  markSaved(intent);
  draw(parse(html), new Map([...intent.spends.keys()].map((key) => [key, true])));
}

export function showRefused(intent, html) {
  const page = parse(html);
  putTextBack(intent);
  draw(page, autosaves(intent.form) ? settleEach(intent, page) : noneSaved(intent.form));
}

export function putTextBack({ taken }) {
  if (taken && !taken.box.value) taken.box.value = taken.text;
}

export function markSaved({ form, spends }) {
  for (const [key, field] of fieldsByKey()) {
    // A file that has been previewed is still to be sent.
    const isStillWanted = field.type === "file" && form.hasAttribute("data-previews");
    if (spends.has(key) && !isStillWanted) markSent(field, spends.get(key));
  }
}

function noneSaved(form) {
  const own = [...fieldsByKey()].filter(([, field]) => field.form === form);
  return new Map(own.map(([key]) => [key, false]));
}

// Each autosaved field fails alone. If none is blamed, the whole request was refused.
function settleEach({ spends }, page) {
  const sent = [...fieldsByKey()].filter(([key]) => spends.has(key));
  const isBlamed = ([, field]) => hasError(page.getElementById(statusOf(field)?.id));
  const judged = sent.some(isBlamed) ? sent : [];
  const answered = new Map(judged.map((each) => [each[0], !isBlamed(each)]));
  for (const [key, field] of sent) {
    // Refused words stay to be mended, but a refused choice would look as if it were saved.
    if (answered.get(key) || !isText(field)) markSent(field, spends.get(key));
  }
  return answered;
}

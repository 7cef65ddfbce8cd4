// A page with a #live stamp asks whether anything has changed, and patches itself if so.

import { morph } from "./morphing.js";
import { changesSent, isSending } from "./outbox.js";
import { pointerReleased, undisturbed } from "./swapping.js";

const IN_VIEW_MS = 1000;
const OUT_OF_VIEW_MS = 30_000;
const PATIENCE_MS = 5000;
const NOTHING_NEW = 204;
const LOST = "Out of touch with HQ, so this page may be behind. Trying again…";
const WAKING = "Catching up…";
const SHUT_OUT = "This page has gone, or is no longer open to you.";

const banner = document.getElementById("connection");
const stamp = () => document.getElementById("live")?.dataset;
let heardAt = Date.now();
let timer = null;
let isAsking = false;

function say(words) {
  banner.textContent = words;
  banner.hidden = !words;
}

async function ask() {
  const sent = changesSent();
  const headers = { "Swing-Revision": stamp().revision, "Swing-Seen": stamp().seen };
  const answer = await fetch(location.href, { headers, signal: AbortSignal.timeout(PATIENCE_MS) });
  if (answer.redirected || [403, 404].includes(answer.status)) return SHUT_OUT;
  if (!answer.ok) return LOST;

  const html = await answer.text();
  await pointerReleased();
  heardAt = Date.now();
  // The answer to one's own change is newer than this.
  if (isSending() || sent !== changesSent()) return "";
  if (answer.status === NOTHING_NEW) stamp().revision = answer.headers.get("Swing-Revision");
  else undisturbed(() => patch(html));
  return "";
}

function patch(html) {
  const page = document.getElementById("page");
  morph(page, new DOMParser().parseFromString(html, "text/html").getElementById("page"));
  htmx.process(page);
}

async function poll() {
  if (isAsking || !stamp()) return;
  clearTimeout(timer);
  const startedAt = Date.now();
  const hasSlept = startedAt - heardAt > PATIENCE_MS;
  if (hasSlept && banner.hidden && !document.hidden) say(WAKING);
  isAsking = true;
  say(await ask().catch(() => LOST));
  isAsking = false;
  const interval = document.hidden ? OUT_OF_VIEW_MS : IN_VIEW_MS;
  timer = setTimeout(poll, Math.max(startedAt + interval - Date.now(), interval / 2));
}

timer = setTimeout(poll, IN_VIEW_MS);
addEventListener("online", poll);
document.addEventListener("visibilitychange", () => document.hidden || poll());

// Asks for this page again, and draws it. However often that is wanted, one request is under way.

import { ask } from "./asking.js";
import { hasWithheld } from "./drafts.js";
import { draw, parse, pointerReleased } from "./drawing.js";
import { holdsWords, unsentIn } from "./fields.js";
import { ifFolded, lacksAFold } from "./folding.js";
import { changesSent, isSending, whenSent } from "./outbox.js";

const DRAWN = 200;
const UP_TO_DATE = 204;
const FORBIDDEN = 403;
const GONE = 404;
// A page that answered a plain POST may have an address that cannot be asked for.
const ONLY_FOR_POSTS = 405;
// A busy site makes redraws wait, and giving up would only lose this one its place.
const PATIENCE_MS = 30_000;
const SLOW_MS = 3000;
const RETRY_MS = 2000;
const LOST = "Out of touch with HQ, so this page may be behind. Trying again…";
const SLOW = "Catching up…";
const SHUT_OUT = "This page has gone, or is no longer open to you.";

const banner = document.getElementById("connection");
let underWay = null;
let isWanted = false;
let isUrgent = false;
let retry = null;

export const isShutOut = () => banner.textContent === SHUT_OUT;

// It is urgent if this person is waiting for it, as for the results of a search.
export function redraw({ urgently = false } = {}) {
  isWanted = true;
  isUrgent ||= urgently;
  underWay ??= redrawWhileWanted().finally(() => (underWay = null));
  return underWay;
}

addEventListener("offline", () => document.querySelector("[data-rings]") && say(LOST));
document.addEventListener("focusout", () => hasWithheld() && redraw());
for (const event of ["toggle", "drawn"]) {
  document.addEventListener(event, () => lacksAFold() && redraw({ urgently: true }), { capture: true });
}

async function redrawWhileWanted() {
  clearTimeout(retry);
  let words = "";
  while (isWanted) {
    while (isSending()) await whenSent();
    const [address, sent] = [location.href, changesSent()];
    const answer = await askForPage(address);
    await pointerReleased();
    // The answer to one's own change may be newer than this, or older.
    if (isSending() || sent !== changesSent() || address.split("#")[0] !== location.href.split("#")[0]) {
      isWanted = true;
    } else {
      say((words = show(answer)));
    }
  }
  if (words === LOST) retry = setTimeout(() => document.hidden || redraw(), RETRY_MS);
}

async function askForPage(address) {
  // Told which edition is on the screen, the server need not draw the same one again.
  const isWhole = !hasWithheld() && !lacksAFold();
  const edition = (isWhole && document.getElementById("page").dataset.edition) || "true";
  const headers = { ...ifFolded(), ...(isUrgent ? {} : { "Swing-Redraw": edition }) };
  isWanted = isUrgent = false;
  const timer = setTimeout(() => banner.hidden && say(SLOW), SLOW_MS);
  const answer = await ask(address, { headers }, PATIENCE_MS);
  clearTimeout(timer);
  return answer;
}

function show({ status, redirected, html }) {
  if (redirected) return SHUT_OUT;
  if (status === UP_TO_DATE || status === ONLY_FOR_POSTS) return "";
  if (![DRAWN, FORBIDDEN, GONE].includes(status)) return LOST;
  // Words for something that has been deleted stay, to be copied. Secrets must go at once.
  if (status !== GONE || !unsentIn(document).some(holdsWords)) draw(parse(html));
  return status === DRAWN ? "" : SHUT_OUT;
}

function say(words) {
  banner.textContent = words;
  banner.hidden = !words;
}

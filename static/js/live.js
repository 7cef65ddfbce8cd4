// A visible page listens for a ring, and then asks for itself again.
// Every new stream begins with one, so the page catches up on whatever it missed.

import { isShutOut, redraw } from "./redrawing.js";

// The server hums every 15 seconds. After sleep or a change of network, a dead line looks open.
const LONGEST_SILENCE_MS = 35_000;
const LONGEST_WAIT_TO_OPEN_MS = 10_000;
const PAUSE_MS = 1000;

// It changes when an agent joins or leaves a campaign.
const address = () => document.getElementById("page").dataset.rings;
let stream = null;
let deadline = Infinity;
let hasRung = false;

function listen() {
  hangUp();
  if (document.hidden || !address()) return;
  hasRung = false;
  deadline = Date.now() + LONGEST_WAIT_TO_OPEN_MS;
  stream = new EventSource(address());
  stream.addEventListener("hum", noteLife);
  stream.addEventListener("message", () => {
    hasRung = true;
    noteLife();
    redraw();
  });
  stream.addEventListener("error", tryAgainSoon);
}

function noteLife() {
  deadline = Date.now() + LONGEST_SILENCE_MS;
}

// A browser has only six connections to a site over plain HTTP.
function hangUp() {
  stream?.close();
  stream = null;
  deadline = Infinity;
}

// A stream that will not open gives no reason. Asking for the page does.
async function tryAgainSoon() {
  hangUp();
  if (!hasRung) await redraw();
  if (stream || (!hasRung && isShutOut())) return;
  // Not every screen at once, when a server has restarted.
  deadline = Date.now() + PAUSE_MS * (1 + Math.random());
}

// The clock runs on during sleep, which a timer does not.
function checkDeadline() {
  if (Date.now() < deadline) return;
  if (stream && !hasRung) tryAgainSoon();
  else listen();
}

if (address() && window.EventSource) {
  listen();
  setInterval(checkDeadline, PAUSE_MS / 2);
  document.addEventListener("visibilitychange", listen);
  addEventListener("online", listen);
}

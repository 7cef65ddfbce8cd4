// A map pans and zooms, and Control taps it to say where a pin goes.

import { zoomable } from "./zooming.js";

const LONGEST_TAP_PX = 6;
const awake = new WeakSet();

export function wakeMaps() {
  for (const sheet of document.querySelectorAll(".map__sheet")) {
    if (awake.has(sheet)) continue;
    awake.add(sheet);
    const picture = sheet.querySelector("img");
    const noteShape = () => sheet.style.setProperty("--shape", picture.naturalWidth / picture.naturalHeight || 1.5);
    picture.addEventListener("load", noteShape);
    noteShape();
    zoomable(sheet);
    takeTaps(sheet);
  }
}

function takeTaps(sheet) {
  let began;
  sheet.addEventListener("pointerdown", (event) => (began = event));
  sheet.addEventListener("click", ({ clientX, clientY, target }) => {
    const adder = sheet.closest(".map").parentElement.querySelector("details[data-pins]");
    const wasDragged = began && Math.hypot(clientX - began.clientX, clientY - began.clientY) > LONGEST_TAP_PX;
    if (!adder || wasDragged || target.closest(".pin")) return;
    const { left, top, width, height } = sheet.getBoundingClientRect();
    const spot = { across: (clientX - left) / width, down: (clientY - top) / height };
    const { elements } = adder.querySelector("form");
    for (const [name, share] of Object.entries(spot)) {
      elements.namedItem(name).value = (100 * share).toFixed(2);
      sheet.style.setProperty(`--${name}`, `${100 * share}%`);
    }
    adder.open = true;
    elements.namedItem("name").focus();
  });
}

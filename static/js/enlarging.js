// A picture that has been tapped fills the screen.

import { submit } from "./outbox.js";
import { zoomable } from "./zooming.js";

const KEY = /\/pictures\/([0-9a-f]{32})\.jpg$/;

function button(words, act) {
  const made = Object.assign(document.createElement("button"), { className: "button button--small", textContent: words });
  made.addEventListener("click", act);
  return made;
}

export function enlarge(src, alt) {
  if (document.querySelector(".enlarged")) return;
  const box = Object.assign(document.createElement("dialog"), { className: "enlarged", ariaLabel: alt || "A picture" });
  const [frame, buttons] = [document.createElement("div"), document.createElement("p")];
  const picture = Object.assign(new Image(), { src, alt });
  buttons.className = "buttons";
  buttons.append(button("Close", () => box.close()));

  const [form, key] = [document.getElementById("show-picture"), src.match(KEY)?.[1]];
  if (form && key) {
    const show = () => {
      form.elements.namedItem("what").value = `picture:${key}`;
      submit(form);
      box.close();
    };
    buttons.append(button("Show the table", show));
  }
  frame.append(picture);
  box.append(buttons, frame);
  box.addEventListener("close", () => box.remove());
  document.body.append(box);
  box.showModal();
  zoomable(picture, { isAlone: true });
}

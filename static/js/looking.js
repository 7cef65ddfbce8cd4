// Pictures and maps. Most pages have neither, so their scripts wait until one is met.

const PICTURES = ".markdown img, [data-enlarges]";

document.addEventListener("click", async (event) => {
  const picture = event.target.closest(PICTURES);
  if (!picture || !document.getElementById("page").dataset.panzoom) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  (await import("./enlarging.js")).enlarge(picture.href ?? picture.src, picture.alt ?? "");
}, { capture: true });

// What Control holds up unfolds once on each device, whatever page it finds there.
function unfoldWhatIsNew() {
  const heldUp = [...document.querySelectorAll("details[data-held-up]")];
  const seen = localStorage.getItem("held-up") ?? "";
  const fresh = heldUp.filter(({ id }) => !seen.includes(id));
  if (!fresh.length) return;
  localStorage.setItem("held-up", heldUp.map(({ id }) => id).join());
  for (const each of fresh) each.open = true;
  if (!document.activeElement.matches("textarea, input")) fresh[0].scrollIntoView({ block: "nearest" });
}

function look() {
  if (document.querySelector(".map")) import("./maps.js").then(({ wakeMaps }) => wakeMaps());
  if (document.querySelector("[data-fits]")) import("./fitting.js").then(({ fit }) => fit());
  unfoldWhatIsNew();
}

document.addEventListener("drawn", look);
look();

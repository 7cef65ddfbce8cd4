// Pan and zoom, by drag, pinch, wheel or keys.

const MOST = 12;
const KEY_STEP_PX = 60;
const WAYS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

await import(document.getElementById("page").dataset.panzoom);

// On a page, the wheel and one finger go on scrolling until the picture has been zoomed.
export function zoomable(picture, { isAlone = false } = {}) {
  const frame = picture.parentElement;
  const view = Panzoom(picture, {
    minScale: 1,
    maxScale: MOST,
    panOnlyWhenZoomed: true,
    pinchAndPan: true,
    cursor: "",
    touchAction: isAlone ? "none" : "pan-y",
    excludeClass: "pin",
    handleStartEvent: () => {},
  });
  picture.addEventListener("dragstart", (event) => event.preventDefault());
  picture.addEventListener("panzoomchange", ({ detail: { scale, x, y } }) => {
    picture.style.setProperty("--zoom", scale);
    frame.style.touchAction = picture.style.touchAction = isAlone || scale > 1 ? "none" : "pan-y";
    keepInSight(view, picture, scale, x, y);
  });
  frame.addEventListener("wheel", (event) => (isAlone || event.ctrlKey || view.getScale() > 1) && view.zoomWithWheel(event));
  frame.addEventListener("keydown", (event) => {
    const way = view.getScale() > 1 && WAYS[event.key];
    if (!way) return;
    event.preventDefault();
    view.pan(...way.map((each) => (each * KEY_STEP_PX) / view.getScale()), { relative: true });
  });
  frame.addEventListener("click", ({ target }) => {
    const step = target.closest("[data-zoom]")?.dataset.zoom;
    if (step) view.zoom(view.getScale() * step, { animate: false });
  });
}

function keepInSight(view, picture, scale, x, y) {
  const within = (offset, length) => {
    const most = (length * (scale - 1)) / (2 * scale);
    return Math.min(Math.max(offset, -most), most);
  };
  const [keptX, keptY] = [within(x, picture.offsetWidth), within(y, picture.offsetHeight)];
  if (keptX !== x || keptY !== y) view.pan(keptX, keptY, { force: true });
}

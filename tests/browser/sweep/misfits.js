// Lists what does not fit: anything wider than the window or its card, and words that are split.
() => {
  const LONGEST_WORD = 12;
  const faults = new Set();
  const name = (element) => [element.localName, ...element.classList].join(".");
  const place = (element) => `${name(element.parentElement)} > ${name(element)}`;

  const isClipped = (element, card) =>
    element !== card &&
    (getComputedStyle(element).overflowX !== "visible" || isClipped(element.parentElement, card));

  const spare = document.documentElement.scrollWidth - innerWidth;
  if (spare > 0) faults.add(`The page is ${spare} px wider than the window`);

  for (const card of document.querySelectorAll(".card")) {
    if (card.scrollWidth <= card.clientWidth + 1) continue;
    const edge = card.getBoundingClientRect().right;
    const spilt = [...card.querySelectorAll("*")].find(
      (each) => each.getBoundingClientRect().right > edge && !isClipped(each.parentElement, card),
    );
    faults.add(`${place(spilt ?? card)} spills out of its card`);
  }

  // Long runs may break anywhere, so a squeezed box splits its words instead of overflowing.
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = new Range();
  const isSplit = () => new Set([...range.getClientRects()].map((box) => box.top)).size > 1;
  while (texts.nextNode()) {
    const text = texts.currentNode;
    range.selectNodeContents(text);
    if (!isSplit() || text.parentElement.closest("code")) continue;
    for (const { 0: word, index } of text.data.matchAll(/(?<!\S)[\p{L}\d%+]+(?=[.,:]?(\s|$))/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (word.length <= LONGEST_WORD && isSplit()) {
        faults.add(`${place(text.parentElement)} splits “${word}”`);
        break;
      }
    }
  }
  return [...faults];
};

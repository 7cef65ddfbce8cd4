// Text that runs the wrong way, in a world where each name is the Hebrew `asked`.
(asked) => {
  // The words are ours: stored as names are, or in a list that mixes the two.
  const OURS = ".ledger-line, .verdict, .raid__facts";
  const faults = new Set();
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (!text.data.trim().startsWith(asked)) continue;
    const boxOf = (at) => {
      const letter = new Range();
      letter.setStart(text, at);
      letter.setEnd(text, at + 1);
      return letter.getBoundingClientRect();
    };
    const start = text.data.indexOf(asked);
    const isAlone = text.data.trim() === asked;
    const next = isAlone ? start + asked.length - 1 : text.data.search(/[a-z]/i);
    if (next < 0 || text.parentElement.closest(`${OURS}, .visually-hidden, svg`)) continue;
    const [first, later] = [boxOf(start), boxOf(next)];
    const isOneLine = first.width && later.top < first.bottom - first.height / 2;
    // Alone, it ends on the left. In a sentence of ours, the English follows on the right.
    if (isOneLine && isAlone !== later.left < first.left) {
      const { localName, className, parentElement } = text.parentElement;
      faults.add(`${parentElement.className} > ${localName}.${className}: ${text.data.trim()}`);
    }
  }
  return [...faults];
};

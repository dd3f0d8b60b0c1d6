// Gives each text on top that runs out of its box, is cut short, or is broken within a word.
async () => {
  await document.fonts.ready;
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  // These end in an ellipsis, or scroll sideways, on purpose.
  const EXEMPT = ".unseen, svg, select, textarea, .notation, .lines, .crosstable tbody";
  const found = document.documentElement.scrollWidth > innerWidth ? ["it scrolls sideways"] : [];

  function isInside(box, holder) {
    for (let outer = holder; outer; outer = outer.parentElement) {
      const { display, overflowY, position } = getComputedStyle(outer);
      if (["inline", "contents"].includes(display)) continue;
      const frame = outer.getBoundingClientRect();
      if (box.left < frame.left - 1 || box.right > frame.right + 1) return false;
      if (overflowY === "auto") return true;
      // A line's box is taller than its letters.
      const slack = box.height / 3;
      const isTooTall = box.top + slack < frame.top || box.bottom - slack > frame.bottom;
      if (isTooTall && (overflowY !== "visible" || outer.matches("button, a"))) return false;
      if (["absolute", "fixed"].includes(position)) break;
    }
    return box.left > -1 && box.right < innerWidth + 1;
  }

  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const [text, range] = [texts.currentNode, new Range()];
    const holder = text.parentElement;
    if (holder.closest(EXEMPT) || !holder.checkVisibility({ visibilityProperty: true })) continue;
    range.selectNode(text);
    const boxes = [...range.getClientRects()].filter(({ width }) => width);
    if (text.data.trim() && !boxes.every((box) => isInside(box, holder)))
      found.push(`does not fit: ${text.data}`);
    if (boxes.length < 2 || holder.closest("code")) continue;
    for (const word of text.data.matchAll(/\p{Script=Latin}+/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map(({ y }) => y)).size > 1)
        found.push(`broken: ${word[0]}`);
    }
  }
  return found;
};

// Gives each text on top that runs out of its box, is cut short, or is broken within a word.
async () => {
  await document.fonts.ready;
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  // Their text is not laid out in lines, or scrolls sideways on purpose.
  const EXEMPT = ".unseen, svg, select, textarea, .sideways table";
  const found = document.documentElement.scrollWidth > innerWidth ? ["it scrolls sideways"] : [];

  function isInside(box, holder) {
    for (let outer = holder; outer; outer = outer.parentElement) {
      const { display, overflowY, position, textOverflow } = getComputedStyle(outer);
      if (["inline", "contents"].includes(display)) continue;
      const frame = outer.getBoundingClientRect();
      // The least excess costs a text its last letters to an ellipsis.
      const play = textOverflow === "ellipsis" ? 0.05 : 1;
      if (box.left < frame.left - 1 || box.right > frame.right + play) return false;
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
      // The hyphen that a soft one becomes is measured with the letter after it.
      range.setStart(text, word.index + Number(text.data[word.index - 1] === "\u00ad"));
      range.setEnd(text, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map(({ y }) => y)).size > 1)
        found.push(`broken: ${word[0]}`);
    }
  }

  const ruler = document.createElement("canvas").getContext("2d");
  for (const field of top.querySelectorAll("select, input[placeholder]")) {
    if (!field.checkVisibility()) continue;
    const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(field);
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    for (const text of field.options ? [...field.options].map((o) => o.text) : [field.placeholder])
      if (ruler.measureText(text).width > room + 1) found.push(`cut short: ${text}`);
  }
  const below = top.querySelector(".below");
  if (below && below.scrollHeight > below.clientHeight + 4)
    found.push(`pushed off the screen: ${below.textContent}`);
  return found;
};

// Runs before the page, and keeps in `window.shownText` every text that it ever shows or speaks.
(() => {
  const [tag, accents] = window.pseudoLanguage;
  const shown = new Set();
  window.shownText = shown;

  // The browser has no dates or lists in the pseudo-language, so it is taught them.
  const accented = (text) => text.replace(/[a-z]/gi, (letter) => accents[letter]);
  for (const kind of ["DateTimeFormat", "ListFormat"]) {
    const Format = Intl[kind];
    Intl[kind] = class {
      constructor(locale, options) {
        this.isPseudo = String(locale).toLowerCase() === tag.toLowerCase();
        this.real = new Format(locale, options);
      }

      format(value) {
        if (!this.isPseudo) return this.real.format(value);
        const parts = this.real.formatToParts(value);
        return `⟦${parts.map((part) => (part.type === "element" ? part.value : accented(part.value))).join("")}⟧`;
      }
    };
  }

  const ATTRIBUTES = [
    "alt",
    "aria-description",
    "aria-label",
    "aria-valuetext",
    "label",
    "placeholder",
    "title",
  ];
  // Commands, records, positions and the languages' own names are the same in every language.
  const VERBATIM = "code, noscript, option[lang], script, style, textarea";
  const isOpen = (text) => text.split("⟦").length > text.split("⟧").length;

  /** A child element ends a text, unless it stands inside a message. */
  function read(element, isInsideMessage) {
    for (const name of ATTRIBUTES) shown.add(element.getAttribute(name) ?? "");
    if (element.matches(VERBATIM)) return;
    let text = "";
    for (const child of element.childNodes) {
      if (child instanceof Text) text += child.data;
      else if (child instanceof Element) {
        const isInside = isInsideMessage || isOpen(text);
        read(child, isInside);
        if (isInside) text += child.matches(VERBATIM) ? "" : child.textContent;
        else {
          shown.add(text);
          text = "";
        }
      }
    }
    if (!isInsideMessage) shown.add(text);
  }

  new MutationObserver(() => read(document.documentElement, false)).observe(document, {
    attributeFilter: ATTRIBUTES,
    characterData: true,
    childList: true,
    subtree: true,
  });
})();

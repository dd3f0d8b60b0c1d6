/** Shows a match's games move by move. replays.py packs them, and page.py writes the elements. */

/**
 * @typedef {[gone: number[], come: [index: number, shape: number][]]} Change
 * @typedef {{box: string, changes: Change[], told: string[], moves: string[], record: string}} Game
 * @typedef {{shapes: string[], games: Game[]}} Match
 */

/**
 * @template {Element} T
 * @param {string} selector @param {new () => T} kind
 */
function find(selector, kind) {
  const found = document.querySelector(selector);
  if (found instanceof kind) return found;
  throw new TypeError(selector);
}

const dialog = find("dialog", HTMLDialogElement);
const board = find("#board", SVGSVGElement);
const chooser = find("#games", HTMLSelectElement);
const slider = find("#slider", HTMLInputElement);
const save = find("#save", HTMLAnchorElement);

/** @type {Match} */
let match = { shapes: [], games: [] };

/** @param {string} packed @returns {Promise<Match>} */
function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).json();
}

/** @param {string} index */
async function openMatch(index) {
  const template = find(`#match-${index}`, HTMLTemplateElement);
  match = await unpack(template.dataset.games ?? "");
  chooser.replaceChildren(template.content.cloneNode(true));
  chooser.selectedIndex = 0;
  openGame();
  if (!dialog.open) dialog.showModal();
  slider.focus();
}

function openGame() {
  const game = match.games[chooser.selectedIndex];
  const seats = Object.entries(chooser.selectedOptions[0].dataset).map(([colour, name]) =>
    Object.assign(document.createElement("bdi"), { className: colour, textContent: name }),
  );
  find("#seats", HTMLElement).replaceChildren(...seats);
  board.setAttribute("viewBox", game.box);
  slider.max = String(game.moves.length);
  URL.revokeObjectURL(save.href);
  save.href = URL.createObjectURL(new Blob([game.record], { type: "text/plain" }));
  show(0);
}

/** @param {number} wanted how many moves have been played; the slider keeps it within the game */
function show(wanted) {
  slider.valueAsNumber = wanted;
  const played = slider.valueAsNumber;
  const game = match.games[chooser.selectedIndex];
  /** @type {number[]} */
  let picture = [];
  for (const [gone, come] of game.changes.slice(0, played + 1)) {
    picture = picture.filter((shape) => !gone.includes(shape));
    for (const [index, shape] of come) picture.splice(index, 0, shape);
  }
  board.innerHTML = picture.map((shape) => match.shapes[shape]).join("");
  for (const [index] of played ? game.changes[played][1] : []) {
    board.children[index].classList.add("fresh");
  }
  find("#told", HTMLElement).textContent = game.told[played - 1] ?? "";
  find("#move", HTMLElement).textContent = game.moves[played - 1] ?? "";
  find("#count", HTMLElement).textContent = `${played} / ${slider.max}`;
}

/** @param {string} key @returns {boolean} whether it is one that steps */
function step(key) {
  const now = slider.valueAsNumber;
  const wanted = { Home: 0, ArrowLeft: now - 1, ArrowRight: now + 1, End: Number(slider.max) }[key];
  if (wanted !== undefined) show(wanted);
  return wanted !== undefined;
}

find(".crosstable", HTMLElement).addEventListener("click", ({ target }) => {
  if (target instanceof HTMLButtonElement) openMatch(target.value);
});
find("nav", HTMLElement).addEventListener("click", ({ target }) => {
  if (target instanceof HTMLButtonElement) step(target.value);
});
dialog.addEventListener("keydown", (event) => {
  if (event.target !== chooser && step(event.key)) event.preventDefault();
});
chooser.addEventListener("change", openGame);
slider.addEventListener("input", () => show(slider.valueAsNumber));

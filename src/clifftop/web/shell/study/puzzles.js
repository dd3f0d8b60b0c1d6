/** "Win in N" puzzles: one for each day, and all the others, with the solved ones kept. */

/** @import { Entry, StudyFrame } from "../types.js" */

import { ask, kitOf, prepare } from "../data/api.js";
import { recall, remember } from "../data/storage.js";
import { plainPlayers } from "../play/words.js";
import { pause } from "../stage/pace.js";
import { Stage } from "../stage/stage.js";
import { button, counted, fill, h, link } from "../widgets/dom.js";
import { icon, iconButton } from "../widgets/icons.js";
import { releaseLanterns } from "../widgets/scenery.js";
import { attempt, sheet } from "../widgets/sheets.js";
import { playOut, takeMoves } from "./study.js";

/** @typedef {{ position: string, turns: number }} Puzzle */

/** The same for everybody on one date. The stride is a prime, so it visits them all. @param {Puzzle[]} puzzles */
function dailyNumber(puzzles) {
  const now = new Date();
  return (
    ((Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000) * 7919) %
    puzzles.length
  );
}

/** Solved ones are kept by position, which outlasts a renumbering. @param {string} name @returns {string[]} */
const solvedIn = (name) => recall(`puzzles.${name}`, []);

/** @param {string} name @param {Puzzle[]} puzzles @param {(puzzle: Puzzle) => boolean} fits @param {number} after */
function nextLink(name, puzzles, fits, after = -1) {
  const solved = solvedIn(name);
  const numbers = [...puzzles.keys()]
    .map((n) => (n + after + 1) % puzzles.length)
    .filter((n) => fits(puzzles[n]));
  return `#/puzzle/${name}/${(numbers.find((n) => !solved.includes(puzzles[n].position)) ?? numbers[0]) + 1}`;
}

/** @param {string} name @param {Puzzle[]} puzzles */
function contents(name, puzzles) {
  const solved = solvedIn(name);
  const rows = [...new Set(puzzles.map(({ turns }) => turns))].map((turns) => {
    const fits = (/** @type {Puzzle} */ puzzle) => puzzle.turns === turns;
    const done = puzzles.filter(
      (puzzle) => fits(puzzle) && solved.includes(puzzle.position),
    ).length;
    return link(
      [
        icon("next"),
        `Win in ${turns}`,
        h("small", {}, `${done} of ${puzzles.filter(fits).length} solved`),
      ],
      nextLink(name, puzzles, fits),
      "menu-item",
    );
  });
  const todayDone = solved.includes(puzzles[dailyNumber(puzzles)].position);
  return h(
    "div",
    { class: "menu" },
    link(
      [icon("star"), "Today’s puzzle", todayDone && h("small", {}, "solved")],
      `#/puzzle/${name}`,
      "menu-item",
    ),
    rows,
  );
}

/** @param {HTMLElement} screen @param {string[]} parts @param {AbortSignal} signal */
export async function show(screen, [name = "", wanted], signal) {
  const kit = await kitOf(name);
  /** @type {Puzzle[]} */
  const puzzles = await ask(`ui/catalog/${name}/puzzles`);
  const daily = !puzzles[Number(wanted) - 1];
  const number = daily ? dailyNumber(puzzles) : Number(wanted) - 1;
  const { position, turns } = puzzles[number];
  /** @type {StudyFrame} */
  let frame = await ask(`ui/catalog/${name}/study`, { body: { position } });
  let [entries, ready] = [/** @type {Entry[]} */ ([]), await prepare(name, { position })];
  const you = frame.view.to_move;
  const players = plainPlayers(kit.facts, you);
  /** @param {string} [move] */
  const send = async (move) => {
    stage.update({
      say: ready ? "Checking" : "The engine is getting ready, which takes a while the first time",
      busy: true,
    });
    const answer = await ask(`ui/catalog/${name}/puzzles/${number}`, {
      body: { played: entries.map((entry) => entry.move), move },
    });
    ready = true;
    return answer;
  };
  /** The latest try, which is over once its answer has been shown. */
  let tried = Promise.resolve();
  const hint = attempt(async () => {
    const last = tried;
    await last.catch(() => {});
    if (frame.result) return;
    set();
    stage.cancel();
    const { taps } = await send().finally(
      () => last === tried && stage.update({ say: "", busy: false }),
    );
    if (last === tried) stage.update({ say: "This is the move.", hint: taps });
  });
  const tools = [
    iconButton("hint", "Show the move", hint),
    iconButton("more", "All puzzles", () => sheet("Puzzles", contents(name, puzzles))),
  ];
  const stage = new Stage(screen, kit, {
    title: daily ? "Today’s puzzle" : `Puzzle ${number + 1}`,
    tools,
    signal,
  });
  const list = () => fill(stage.aside, h("h2", {}, "Puzzles"), contents(name, puzzles));
  /** @param {string} [say] */
  const set = (say) =>
    stage.show({
      frame,
      players,
      entries,
      lead: `${players[you].name} wins in ${counted(turns - entries.length / 2, "turn")}.`,
      say,
    });
  /** @param {string} move */
  const tryMove = async (move) => {
    const answer = await send(move);
    const played = await playOut(stage, answer.frames, players, entries);
    if (!answer.right) {
      await pause(600);
      const say = "After that defence, the win takes longer or is gone.";
      return stage.update({
        lead: "Not that one.",
        say,
        buttons: button("Try again", () => set(), "primary"),
      });
    }
    [frame, entries] = [answer.frames.at(-1), played];
    if (!frame.result) return set("Right. That was the stiffest defence; go on.");
    remember(`puzzles.${name}`, [...new Set([...solvedIn(name), position])]);
    releaseLanterns(players[you].colour);
    list();
    const buttons = [
      link("Analyse", `#/analysis/${name}/${encodeURIComponent(position)}`),
      link(
        "Next puzzle",
        nextLink(name, puzzles, (puzzle) => puzzle.turns === turns, number),
        "primary",
      ),
    ];
    return stage.update({
      lead: "Solved!",
      say: `That makes ${solvedIn(name).length} of ${puzzles.length}.`,
      buttons,
    });
  };
  takeMoves(stage, (move) => {
    tried = tryMove(move);
    return tried;
  });
  list();
  set("Only one move does it.");
}

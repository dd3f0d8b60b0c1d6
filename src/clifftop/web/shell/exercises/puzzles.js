/** "Win in N" puzzles: two for each day, and all the others, with the solved ones kept. */

/** @import { Entry, GameFacts, Puzzle, StudyFrame, Verdict } from "../types.js" */

import { ask } from "../data/api.js";
import { attempt } from "../data/attempt.js";
import { factsOf, kitOf, prepare } from "../data/catalog.js";
import { isDailySolved, solveDaily, solvedPuzzles, solvePuzzle } from "../data/progress.js";
import { positionAddress } from "../data/studies.js";
import { wordsOf } from "../stage/marks.js";
import { pause } from "../stage/pace.js";
import { plainPlayers } from "../stage/players.js";
import { Stage } from "../stage/stage.js";
import { goTo } from "../widgets/address.js";
import { button, fill, h, link } from "../widgets/dom.js";
import { iconButton } from "../widgets/icons.js";
import { msg, plural, term } from "../widgets/messages.js";
import { releaseLanterns } from "../widgets/scenery.js";
import { sheet } from "../widgets/sheets.js";
import { dailyLinks, dailyNumber, today } from "./daily.js";
import { playOut, takeMoves } from "./tries.js";

/** A turn may have several moves. It is over once the rival has answered. @param {Entry[]} entries @param {number} you */
const turnsPlayed = (entries, you) =>
  entries.filter(({ seat }, n) => seat !== you && entries[n - 1].seat === you).length;

/** @param {string} name @param {Puzzle[]} puzzles @param {(puzzle: Puzzle) => boolean} fits @param {number} after */
function nextLink(name, puzzles, fits, after = -1) {
  const solved = solvedPuzzles(name);
  const numbers = [...puzzles.keys()]
    .map((n) => (n + after + 1) % puzzles.length)
    .filter((n) => fits(puzzles[n]));
  return `#/puzzle/${name}/${(numbers.find((n) => !solved.includes(puzzles[n].position)) ?? numbers[0]) + 1}`;
}

/** @param {GameFacts} facts @param {Puzzle[]} puzzles */
function contents(facts, puzzles) {
  const solved = new Set(solvedPuzzles(facts.name));
  const lengths = [...new Set(puzzles.map(({ turns }) => turns))].sort((a, b) => a - b);
  const rows = lengths.map((turns) => {
    const fits = (/** @type {Puzzle} */ puzzle) => puzzle.turns === turns;
    const all = puzzles.filter(fits);
    const [done, total] = [all.filter(({ position }) => solved.has(position)).length, all.length];
    return link(
      h(
        "span",
        { class: "solved-share" },
        term("a puzzle won in this many turns", "Win in {turns}", { turns }),
        h("small", {}, msg("{solved} of {total} solved", { solved: done, total })),
        h("progress", { value: done, max: total, "aria-hidden": "true" }),
      ),
      nextLink(facts.name, puzzles, fits),
      "menu-item",
    );
  });
  return h(
    "div",
    { class: "menu puzzle-list" },
    h("h2", {}, msg("Today’s puzzles")),
    dailyLinks(facts),
    h("h2", {}, msg("All puzzles")),
    rows,
  );
}

/** @param {HTMLElement} screen @param {string[]} parts @param {AbortSignal} signal */
export async function show(screen, [game = "", wanted], signal) {
  const facts = await factsOf(game);
  const { name } = facts;
  const puzzles = await ask("ui/catalog/{game}/puzzles", { params: { game } });
  const daily = !puzzles[Number(wanted) - 1];
  const day = today();
  const number = daily
    ? dailyNumber(puzzles, wanted === "hard" ? "hard" : "easy", day)
    : Number(wanted) - 1;
  const { position, turns, difficulty } = puzzles[number];
  /** @type {StudyFrame} */
  let frame = await ask("ui/catalog/{game}/position", { params: { game }, body: { position } });
  const kit = await kitOf(name, frame.rules);
  let [entries, ready] = [/** @type {Entry[]} */ ([]), await prepare(name, { position })];
  const you = frame.view.to_move ?? 0;
  const players = plainPlayers(kit.facts, you);
  /** With no move, it asks for the solution. @param {string} [move] */
  const send = async (move) => {
    stage.update({
      say: ready
        ? term("a puzzle’s move is being checked", "Checking")
        : msg("The computer is getting ready, which takes a while the first time"),
      busy: true,
    });
    const answer = await ask("ui/catalog/{game}/puzzles/{number}", {
      params: { game, number },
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
    const answer = await send().finally(
      () => last === tried && stage.update({ say: "", busy: false }),
    );
    if (last === tried && "taps" in answer)
      stage.update({ say: answer.told && wordsOf(answer.told), hint: answer.taps });
  });
  const tools = [
    iconButton("hint", msg("Show the move"), hint),
    iconButton("search", msg("Study this position"), () => goTo(positionAddress(name, position))),
    iconButton("more", msg("All puzzles"), () => sheet(msg("Puzzles"), contents(facts, puzzles))),
  ];
  const dailyTitle = difficulty === "hard" ? msg("Hard puzzle") : msg("Easy puzzle");
  const stage = new Stage(screen, kit, {
    title: daily ? dailyTitle : msg("Puzzle {number}", { number: number + 1 }),
    tools,
    signal,
  });
  stage.element.classList.add("puzzle");
  const list = () => fill(stage.aside, contents(facts, puzzles));
  /** @param {string} [say] */
  const set = (say) =>
    stage.show({
      frame,
      players,
      entries,
      lead: plural(
        "{player} wins in {count} turn.",
        "{player} wins in {count} turns.",
        turns - turnsPlayed(entries, you),
        { player: players[you].name },
      ),
      say,
    });
  /** @param {string} move */
  const tryMove = async (move) => {
    const answer = /** @type {Verdict} */ (await send(move));
    const played = await playOut(stage, answer.frames, players, entries);
    const wasAnswered = answer.frames.length > 1;
    if (!answer.right) {
      await pause(600);
      const say = wasAnswered
        ? msg("After that defence, the win takes longer or is gone.")
        : msg("After that move, the win takes longer or is gone.");
      return stage.update({
        lead: msg("Not that one."),
        say,
        buttons: button(msg("Try again"), () => set(), "primary"),
      });
    }
    [frame, entries] = [answer.frames[answer.frames.length - 1], played];
    if (!frame.result)
      return set(
        wasAnswered
          ? msg("Right. Your rival made the best defence. Keep going.")
          : msg("Right so far. Now finish your turn."),
      );
    solvePuzzle(name, position);
    if (difficulty && number === dailyNumber(puzzles, difficulty, day))
      solveDaily(name, difficulty, day);
    releaseLanterns(players[you].colour);
    list();
    const buttons = [
      link(term("a position", "Study"), positionAddress(name, position)),
      daily && !isDailySolved(name, "hard", day)
        ? link(msg("Try the hard one"), `#/puzzle/${name}/hard`, "primary")
        : link(
            msg("Next puzzle"),
            nextLink(name, puzzles, (puzzle) => puzzle.turns === turns, number),
            "primary",
          ),
    ];
    return stage.update({
      lead: msg("Solved!"),
      say: msg("You have solved {solved} of {total}.", {
        solved: solvedPuzzles(name).length,
        total: puzzles.length,
      }),
      buttons,
    });
  };
  takeMoves(stage, (move) => {
    tried = tryMove(move);
    return tried;
  });
  list();
  set(msg("There is only one solution."));
}

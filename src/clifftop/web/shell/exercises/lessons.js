/** Guided positions that teach a game by tapping. */

/** @import { Entry } from "../types.js" */

import { ask } from "../data/api.js";
import { factsOf, kitOf } from "../data/catalog.js";
import { finishedLessons, finishLesson } from "../data/progress.js";
import { openManual } from "../manual/manual.js";
import { openSetup } from "../setup/setup.js";
import { pause } from "../stage/pace.js";
import { plainPlayers } from "../stage/players.js";
import { headed, Stage } from "../stage/stage.js";
import { button, fill, h, link, readAs } from "../widgets/dom.js";
import { icon, iconButton } from "../widgets/icons.js";
import { msg, numeral, term } from "../widgets/messages.js";
import { releaseLanterns } from "../widgets/scenery.js";
import { sheet } from "../widgets/sheets.js";
import { playOut, takeMoves } from "./tries.js";

/** @param {HTMLElement} screen @param {string[]} parts @param {AbortSignal} signal */
export async function show(screen, [game = "", wanted], signal) {
  const { name } = await factsOf(game);
  const lessons = await ask("ui/catalog/{game}/lessons", { params: { game } });
  const isFinished = (/** @type {number} */ n) => finishedLessons(name).includes(n);
  const next = [...lessons.keys()].find((n) => !isFinished(n)) ?? 0;
  const number = lessons[Number(wanted) - 1] ? Number(wanted) - 1 : next;
  const lesson = lessons[number];
  const kit = await kitOf(name, lesson.frame.rules);
  const [heading, players] = [
    msg("Learn {game}", { game: kit.facts.title }),
    plainPlayers(kit.facts, 0),
  ];
  const contents = () =>
    h(
      "div",
      { class: "menu" },
      lessons.map(({ title }, n) =>
        h(
          "a",
          {
            href: `#/learn/${name}/${n + 1}`,
            class: "button menu-item",
            "aria-current": n === number && "step",
          },
          isFinished(n)
            ? readAs(
                term("before a lesson’s title", "Finished:"),
                h("span", { class: "lesson-number done" }, icon("check")),
              )
            : h("span", { class: "lesson-number", "aria-hidden": "true" }, numeral(n + 1)),
          title,
        ),
      ),
    );
  const stage = new Stage(screen, kit, {
    title: msg("{number}/{total} {lesson}", {
      number: number + 1,
      total: lessons.length,
      lesson: lesson.title,
    }),
    tools: [
      iconButton("list", msg("All lessons"), () => sheet(heading, contents())),
      iconButton("book", msg("How to play"), () => openManual(kit)),
    ],
    signal,
  });
  const list = () => fill(stage.aside, h("h2", {}, heading), contents());
  stage.element.classList.add("wordy");

  let [task, frame, entries] = [0, lesson.frame, /** @type {Entry[]} */ ([])];
  /** @param {string | HTMLElement} say */
  const set = (say) => stage.show({ frame, players, entries, say });
  const finish = () => {
    finishLesson(name, number);
    list();
    const last = number + 1 === lessons.length;
    const onward = last
      ? button(msg("Play a game"), () => openSetup(name, "computer"), "primary")
      : link(msg("Next lesson"), `#/learn/${name}/${number + 2}`, "primary");
    stage.show({
      frame: { ...frame, steps: null },
      players,
      entries,
      lead: msg("Well done."),
      say: lesson.moral,
      buttons: onward,
    });
    if (last || frame.result) releaseLanterns(players[0].colour);
  };
  takeMoves(stage, async (move) => {
    const answer = await ask("ui/catalog/{game}/lessons/{lesson}/{task}", {
      params: { game, lesson: number, task },
      body: { position: frame.position, move },
    });
    const played = await playOut(stage, answer.frames, players, entries);
    if (!answer.right) {
      await pause(700);
      return set(headed(msg("Not quite."), answer.hint));
    }
    [task, frame, entries] = [task + 1, answer.frames[answer.frames.length - 1], played];
    return task < lesson.asks.length ? set(headed(msg("Good."), lesson.asks[task])) : finish();
  });
  list();
  set(lesson.asks[0]);
}

/** Guided positions that teach a game by tapping. */

/** @import { Entry, StudyFrame } from "../types.js" */

import { ask, kitOf } from "../data/api.js";
import { finishedLessons, finishLesson } from "../data/progress.js";
import { openSetup } from "../home/setup.js";
import { openManual } from "../manual/manual.js";
import { plainPlayers } from "../play/words.js";
import { pause } from "../stage/pace.js";
import { headed, Stage } from "../stage/stage.js";
import { button, fill, h, link, readAs } from "../widgets/dom.js";
import { icon, iconButton } from "../widgets/icons.js";
import { releaseLanterns } from "../widgets/scenery.js";
import { sheet } from "../widgets/sheets.js";
import { playOut, takeMoves } from "./study.js";

/** @typedef {{ title: string, moral: string, asks: string[], frame: StudyFrame }} Lesson */

/** @param {HTMLElement} screen @param {string[]} parts @param {AbortSignal} signal */
export async function show(screen, [name = "", wanted], signal) {
  const kit = await kitOf(name);
  /** @type {Lesson[]} */
  const lessons = await ask(`ui/catalog/${name}/lessons`);
  const isFinished = (/** @type {number} */ n) => finishedLessons(name).includes(n);
  const next = [...lessons.keys()].find((n) => !isFinished(n)) ?? 0;
  const number = lessons[Number(wanted) - 1] ? Number(wanted) - 1 : next;
  const lesson = lessons[number];
  const [heading, players] = [`Learn ${kit.facts.title}`, plainPlayers(kit.facts, 0)];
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
          isFinished(n) ? readAs("Finished:", icon("check")) : icon("next"),
          title,
        ),
      ),
    );
  const stage = new Stage(screen, kit, {
    title: `${number + 1}/${lessons.length} ${lesson.title}`,
    tools: [
      iconButton("list", "All lessons", () => sheet(heading, contents())),
      iconButton("book", "How to play", () => openManual(kit)),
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
      ? button("Play a game", () => openSetup(kit, "computer"), "primary")
      : link("Next lesson", `#/learn/${name}/${number + 2}`, "primary");
    stage.show({
      frame: { ...frame, steps: null },
      players,
      entries,
      lead: "Well done.",
      say: lesson.moral,
      buttons: onward,
    });
    if (last || frame.result) releaseLanterns(players[0].colour);
  };
  takeMoves(stage, async (move) => {
    const answer = await ask(`ui/catalog/${name}/lessons/${number}/${task}`, {
      body: { position: frame.position, move },
    });
    const played = await playOut(stage, answer.frames, players, entries);
    if (!answer.right) {
      await pause(700);
      return set(headed("Not quite.", answer.hint));
    }
    [task, frame, entries] = [task + 1, answer.frames.at(-1), played];
    return task < lesson.asks.length ? set(headed("Good.", lesson.asks[task])) : finish();
  });
  list();
  set(lesson.asks[0]);
}

/** The account screen, in the club's frame. */

import { accountPanels } from "../players/account.js";
import { fill, h } from "../widgets/dom.js";
import { msg } from "../widgets/messages.js";
import { setTitle } from "../widgets/title.js";
import { clubFrame } from "./frame.js";

/** @param {HTMLElement} screen */
export async function show(screen) {
  setTitle(msg("Your account"));
  const draw = async () => {
    const panels = await accountPanels(draw);
    fill(screen, clubFrame("you", h("div", { class: "player-panels" }, panels)));
  };
  await draw();
}

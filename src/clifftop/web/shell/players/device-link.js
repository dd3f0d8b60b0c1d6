/** The screen that a link from another of a player's devices opens. Only the tap signs in. */

/** @import { Named } from "../models.js" */

import { ask } from "../data/api.js";
import { attempt } from "../data/attempt.js";
import { player } from "../data/player.js";
import { keptIds } from "../data/storage.js";
import { goTo } from "../widgets/address.js";
import { button, fill, h } from "../widgets/dom.js";
import { msg } from "../widgets/messages.js";
import { signIn } from "./identity.js";
import { tellSignedIn } from "./sign-up.js";

export const goHome = () => goTo("#/", { replace: true });

/** Asking does not use the link up. @param {string} code */
export const ownerOf = (code) => ask("ui/links", { body: { code } });

/** @param {HTMLElement} screen @param {string[]} parts @param {AbortSignal} signal */
export async function show(screen, [code = ""], signal) {
  if (!code) throw new URIError();
  const owner = await ownerOf(code);
  if (signal.aborted) return;
  if (owner.id !== player()?.id) return void fill(screen, signInQuestion(owner, code, goHome));
  tellSignedIn();
  goHome();
}

/** @param {Named} owner @param {string} code @param {() => void} answered either way */
export function signInQuestion({ title: name }, code, answered) {
  const current = player()?.name;
  const accept = attempt(async () => {
    await signIn(code);
    tellSignedIn();
    answered();
  });
  const consequence = current
    ? msg(
        "This signs {current} out here. Their games stay theirs, but coming back takes their recovery code or another of their devices.",
        { current },
      )
    : keptIds().length > 0 &&
      msg("The games that were played here as a guest become {name}’s.", { name });
  return h(
    "div",
    { class: "panel lone" },
    h("h1", {}, msg("Sign in as {name}?", { name })),
    h("p", {}, msg("Do this only if you are {name}, and made this link yourself.", { name })),
    consequence && h("p", { class: "caution" }, consequence),
    h(
      "div",
      { class: "actions" },
      button(current ? msg("Stay as {player}", { player: current }) : msg("Not now"), answered),
      button(msg("Sign in"), accept, "primary"),
    ),
  );
}

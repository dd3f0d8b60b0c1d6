/** Asks a guest for a name, or for the code of a player that they are already. */

/** @import { KeptPlayer } from "../data/stored.js" */

import { Refused } from "../data/api.js";
import { player } from "../data/player.js";
import { preferences } from "../data/storage.js";
import { button, fill, h } from "../widgets/dom.js";
import { labelled, nameInput } from "../widgets/fields.js";
import { msg } from "../widgets/messages.js";
import { sheet, toast } from "../widgets/sheets.js";
import { signIn, signUp } from "./identity.js";
import { openRecoveryCode } from "./recovery.js";

/**
 * The player, at once if there is one. Null if the guest would rather stay one.
 * @param {string} why a sentence that says what the name is for
 * @returns {Promise<KeptPlayer | null>}
 */
export async function needPlayer(why) {
  if (player()) return player();
  /** @type {string | null} */
  const recovery = await new Promise((resolve) => {
    const form = entryForm(why, (code) => {
      resolve(code);
      dialog.close();
    });
    const dialog = sheet(msg("Who is playing?"), form.element);
    // A code is given only once, so one that is on its way is waited for.
    dialog.addEventListener("close", () => form.settled().then(() => resolve(null)));
    form.focus();
  });
  if (recovery) await openRecoveryCode(recovery);
  return player();
}

/**
 * One field, for a name or for a code, and a way to the other.
 * @param {string} why
 * @param {(recovery: string | null) => void} entered given a new player's recovery code
 */
export function entryForm(why, entered) {
  const element = h("form", { class: "entry" });
  const problem = h("p", { class: "caution", role: "alert" });
  const name = nameInput(msg("Your name"), preferences().name, "");
  const code = h("input", {
    type: "text",
    class: "recovery-code",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    maxlength: 200,
  });
  let hasCode = false;
  /** @type {Promise<void> | null} */
  let sending = null;

  const focus = () => (hasCode ? code : name).focus();
  const swap = () => {
    hasCode = !hasCode;
    draw();
    focus();
  };
  const draw = () => {
    const words = hasCode
      ? {
          lead: msg("Type your recovery code."),
          field: labelled(msg("Recovery code"), code),
          note: msg("Or choose “Add a device” in your account on a device that is signed in."),
          go: msg("Sign in"),
          other: msg("I am new here"),
        }
      : {
          lead: why,
          field: labelled(msg("Your name"), name),
          note: msg("A name is all it takes: no e-mail, no password. Other players will see it."),
          go: msg("Continue"),
          other: msg("I already have a name here"),
        };
    fill(
      element,
      h("p", {}, words.lead),
      words.field,
      h("p", { class: "note" }, words.note),
      fill(problem),
      h("button", { class: "button primary" }, words.go),
      button(words.other, swap, "quiet"),
    );
  };
  const send = async () => {
    if (!hasCode) return entered(await signUp(name.value));
    // A whole device link may be pasted, since a home-screen app cannot open one.
    await signIn(code.value.trim().replace(/^.*#\/device\//, ""));
    entered(null);
    tellSignedIn();
  };
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    sending ??= send()
      .catch((error) => {
        if (!(error instanceof Refused)) throw error;
        problem.textContent = error.message;
        focus();
      })
      .finally(() => {
        sending = null;
      });
  });
  draw();
  return { element, focus, settled: async () => sending };
}

export const tellSignedIn = () =>
  toast(msg("You are signed in as {name}.", { name: player()?.name ?? "" }));

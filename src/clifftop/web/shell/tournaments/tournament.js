/** One tournament, for its players, its organiser and anybody who watches. */

/** @import { Tournament } from "./words.js" */
/** @import { Part } from "./your-part.js" */

import { clubFrame } from "../club/frame.js";
import { clubPanel, thumbnail } from "../club/parts.js";
import { patch } from "../club/patch.js";
import { attempt } from "../data/attempt.js";
import { shareable } from "../sharing/links.js";
import { readdress } from "../widgets/address.js";
import { announce, button, fill, h, link } from "../widgets/dom.js";
import { icon } from "../widgets/icons.js";
import { msg, rich, term } from "../widgets/messages.js";
import { sheet } from "../widgets/sheets.js";
import { followTournament } from "./following.js";
import { organiserTools, organises } from "./organiser.js";
import { project } from "./projector.js";
import { viewsPanel } from "./views.js";
import { awaited, describe, stageOf } from "./words.js";
import { yourPart } from "./your-part.js";

/** @param {HTMLElement} screen @param {string[]} parts @param {AbortSignal} signal */
export async function show(screen, [id = "", view = ""], signal) {
  if (!id) throw new URIError();
  const sharing = () => shareable(msg("The tournament’s link"), `tournament/${id}`);
  if (view === "projector") return project(screen, id, await sharing(), signal);

  /** @type {Tournament} */
  let tournament;
  let told = "";
  const [latest, changed] = [() => tournament, () => live.refresh()];
  const tools = organiserTools(id, latest, changed);
  const chosen = (/** @type {string} */ name) => readdress(`#/tournament/${id}/${name}`, signal);
  const views = viewsPanel(view, { latest, rule: tools.rule, chosen });
  const share = attempt(async () => sheet(msg("Invite players"), await sharing()));
  const header = h("header", { class: "panel tournament-head" });
  const parts = h("div", { class: "club-stack" });
  const invitation = clubPanel(msg("Invite players"));

  const tick = () => {
    const part = yourPart(tournament, changed);
    if (told && told !== part.headline) announce(part.headline);
    told = part.headline;
    const panels = [partPanel(part, awaited(tournament)), organises(tournament) && tools.panel()];
    patch(parts, tournament.status === "open" ? panels.reverse() : panels);
  };
  const draw = (/** @type {Tournament} */ loaded) => {
    tournament = loaded;
    invitation.hidden = !organises(tournament) || tournament.status !== "open";
    patch(header, heading(tournament, share));
    tick();
    views.draw();
  };
  const live = await followTournament(id, { draw, tick }, signal);
  if (!invitation.hidden) invitation.append(await sharing());
  const side = h("div", { class: "club-stack" }, parts, !invitation.hidden && invitation);
  const body = h("div", { class: "tournament" }, side, views.element);
  fill(screen, clubFrame("tournaments", live.trouble, header, body));
}

/** @param {Tournament} tournament @param {() => unknown} share */
function heading(tournament, share) {
  const { id, kit, name, organiser, status } = tournament;
  return [
    thumbnail(kit),
    h(
      "div",
      { class: "listing-words" },
      h("h2", {}, h("bdi", {}, name)),
      h("small", {}, describe(tournament)),
      organiser &&
        h("small", {}, rich("Organised by {player}", { player: h("bdi", {}, organiser.title) })),
    ),
    h(
      "div",
      { class: "tournament-tools" },
      h("b", { class: "tag" }, stageOf(tournament)),
      status !== "cancelled" && [
        button([icon("share"), msg("Share")], share, "quiet"),
        link(
          [icon("fit"), term("a view for a big screen", "Projector")],
          `#/tournament/${id}/projector`,
          "quiet",
        ),
      ],
    ),
  ];
}

/** @param {Part} part @param {string} waiting */
const partPanel = ({ picture, headline, advice, action, isUrgent }, waiting) =>
  h(
    "section",
    { class: `panel your-part ${isUrgent ? "calling" : ""}` },
    icon(picture),
    h(
      "div",
      {},
      h("h2", {}, headline),
      !isUrgent && waiting && h("p", { class: "awaited" }, waiting),
      advice && h("p", { class: "note" }, advice),
    ),
    action,
  );

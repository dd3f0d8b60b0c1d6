/** Makes the games that this browser held as a guest's the player's. */

import { ask } from "../data/api.js";
import { player } from "../data/player.js";
import { keepGame, keptGame, keptIds, remember } from "../data/storage.js";
import { inBatches, summaries } from "../data/summaries.js";

/** It does nothing once it has succeeded, so a seat that is borrowed later stays its owner's. */
export async function claimGames() {
  const own = player();
  if (!own?.claiming) return;
  const { id, name, token } = own;
  for (const batch of inBatches(keptIds())) {
    const games = Object.fromEntries(batch.map((game) => [game, keptGame(game).token ?? ""]));
    const claimed = await ask("players/{id}/games", { params: { id }, body: { games }, token });
    for (const game of claimed.games) keepGame(game, { claimed: true });
    // A guest's token outlives a revoked device, so it stays only for an invite or a second seat.
    for (const game of await summaries(claimed.games))
      if (game.status !== "waiting" && !keptGame(game.id).others?.length)
        keepGame(game.id, { token: null, claimed: false });
  }
  if (player()?.token === token) remember("player", { id, name, token });
  dispatchEvent(new Event("gameschange"));
}

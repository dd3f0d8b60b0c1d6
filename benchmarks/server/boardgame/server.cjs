// A game with the state of Spires, whose move checks no rule. Its matches are kept in memory.

const { Server } = require("boardgame.io/server");

const game = {
  name: "spires",
  disableUndo: true, // It would otherwise keep and copy the states of each turn.
  setup: () => ({ heights: Array(25).fill(0), builders: [6, 8, 16, 18] }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    play({ G }, builder, to, built) {
      G.builders[builder] = to;
      G.heights[built] += 1;
    },
  },
};

Server({ games: [game], origins: [] }).run(Number(process.argv[2]), () => console.log("ready"));

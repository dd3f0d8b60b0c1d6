// A bot for all three games that knows no rules: it asks the match. It takes a win when it sees
// one, and otherwise plays at random. Try it: clifftop match rise "cmd:node examples/bot.mjs" random

import { createInterface } from "node:readline";

const input = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const hear = async () => (await input.next()).value ?? process.exit();

/** Asks the match about the rules. @param {string} question @returns {Promise<string>} */
function ask(question) {
  console.log(question);
  return hear();
}

/** @param {string} position @param {number} deadline */
async function choose(position, deadline) {
  const moves = (await ask(`moves ${position}`)).slice("moves ".length).split(";");
  const me = (await ask(`turn ${position}`)).split(" ")[1];
  for (const move of moves) {
    if (Date.now() > deadline) break;
    if ((await ask(`after ${position};${move}`)).startsWith(`over ${me} `)) return move;
  }
  return moves[Math.floor(Math.random() * moves.length)];
}

for (;;) {
  const [command, ms, ...position] = (await hear()).split(" ");
  if (command === "ready") console.log("ok");
  if (command === "go") console.log(await choose(position.join(" "), Date.now() + Number(ms)));
}

"""Our own side of the engine protocol."""

import random
import re
from collections.abc import Iterable, Iterator

from clifftop.core.bots import Bot, Budget, mover
from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.core.game import Game
from clifftop.core.text import MAX_POSITION_LENGTH, quote, tidy

LONGEST_LINE = MAX_POSITION_LENGTH + 20


def answers(game: Game, lines: Iterable[str], threads: int = 1) -> Iterator[str]:
    rng = random.Random()
    # A bot's memory helps it through a game, for as long as the time stays the same.
    bots: dict[int, Bot] = {}
    for line in lines:
        try:
            command = tidy(line, "line", LONGEST_LINE)
            if command == "ready":
                game.compile()
                yield "ok"
            elif command == "new":
                bots.clear()
            elif go := re.fullmatch("go ([0-9]{1,9}) (.+)", command):
                ms, state = int(go[1]), game.rules.parse(go[2])
                if ms not in bots:
                    bots = {ms: game.bot("hard", budget=Budget.of(ms, threads=threads))}
                yield bots[ms].choose(state.sample(mover(state), rng))
            elif command:
                raise InvalidInput(f"{quote(command)} is not ready, new or go MS POSITION.")
        except (InvalidInput, IllegalMove) as error:
            yield f"error {error}"

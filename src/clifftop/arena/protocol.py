"""Our own side of the engine protocol. It is always in English."""

import random
import re
from collections.abc import Callable, Iterable
from dataclasses import astuple, replace

from clifftop.arena.players import Player, release
from clifftop.core.bots import Analysis, Bot, Budget, mover
from clifftop.core.chance import fresh_seed
from clifftop.core.errors import IllegalMove, InvalidInput
from clifftop.core.game import Game
from clifftop.core.messages import msg, plural
from clifftop.core.progress import Watched
from clifftop.core.text import MAX_MOVE_LENGTH, MAX_POSITION_LENGTH, normalise, quote
from clifftop.outside import questions
from clifftop.outside.faults import Fault

LONGEST_LINE = MAX_POSITION_LENGTH + MAX_MOVE_LENGTH + 20
_TOO_LONG = plural(
    "A line has at most {count:,} character.",
    "A line has at most {count:,} characters.",
    LONGEST_LINE,
)


def info(found: Analysis) -> str:
    line = questions.SEPARATOR.join(found.line)
    return f"info depth {found.depth} score {found.score:.3f} nodes {found.nodes} line {line}"


def speak(
    game: Game,
    lines: Iterable[str],
    say: Callable[[str], None],
    player: Player,
    move_limit: float | None = None,
) -> None:
    rng = random.Random()
    # A bot's memory helps it through a game, for as long as it is told the same time.
    bots: dict[int | None, Bot] = {}

    def forget() -> None:
        release(bots.values())
        bots.clear()

    for line in lines:
        try:
            if len(line) > LONGEST_LINE:
                raise InvalidInput(_TOO_LONG)
            command = normalise(line)
            if command == "ready":
                if player.level is None:
                    release([player.make(game, game.new({}), fresh_seed())])
                elif game.level(player.level).compiled:
                    game.compile()
                say("ok")
            elif command == "new":
                forget()
            elif go := re.fullmatch("go ([0-9]{1,9}) (.+)", command):
                state = game.rules.parse(go[2])
                ms = None if player.plugin else int(go[1])
                seen = state.sample(mover(state), rng)
                if ms not in bots:
                    forget()
                    limits = astuple(Budget.of(ms, player.budget.nodes, player.budget.threads))
                    budget = Watched(*limits, report=lambda found: say(info(found)))
                    bots[ms] = replace(player, budget=budget).make(
                        game, seen, fresh_seed(), move_limit
                    )
                say(bots[ms].choose(seen))
            elif questions.is_question(command):
                say(questions.answer(game, command))
            elif command:
                raise InvalidInput(
                    msg(
                        "{text} is not ready, new, go MS POSITION, moves POSITION,"
                        " turn POSITION or after POSITION;MOVE.",
                        text=quote(command),
                    )
                )
        except (InvalidInput, IllegalMove) as error:
            say(f"error {error}")
        except Fault as fault:
            forget()
            say(f"error {player.name} failed. {fault}")

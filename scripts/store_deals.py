"""Stores what Spires' newest ruleset deals, for the tests. Run it only until that is released."""

import hashlib
import json
from pathlib import Path

from clifftop.core.records import Record, write_events
from clifftop.games.spires import GAME
from clifftop.games.spires.rules import RULESETS, SpiresRuleset, new

STORED = Path(__file__).parent.parent / "tests" / "stored"
SEED = 2**100 + 2


def folder_of(ruleset: SpiresRuleset) -> Path:
    return STORED / f"spires-rules-{ruleset.number}"


def fingerprint(ruleset: SpiresRuleset) -> str:
    """It covers the lists, their order, and how a seed draws from them."""
    drawn = [
        str(new(ruleset, {"talents": mode, "supply": "box"}, seed))
        for mode in ("dealt", "draft")
        for seed in range(50)
    ]
    return hashlib.sha256(json.dumps([ruleset.deals, ruleset.drafts, drawn]).encode()).hexdigest()


def main() -> None:
    ruleset = RULESETS[GAME.newest_rules]
    folder, expected = folder_of(ruleset), {"fingerprint": fingerprint(ruleset)}
    folder.mkdir(exist_ok=True)
    for mode in ("dealt", "draft"):
        options = GAME.read_options({"rules": ruleset.number, "talents": mode})
        state, bot, moves = GAME.new(options, SEED), GAME.bot("easy", 1), []
        while state.result is None:
            moves.append(bot.choose(state))
            state = state.play(moves[-1])
        record = write_events(Record.begin(GAME, options, SEED), moves, state.result)
        (folder / f"{mode}.txt").write_text(record, "utf-8")
        expected[mode] = str(state)
    (folder / "expected.json").write_text(json.dumps(expected, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    main()

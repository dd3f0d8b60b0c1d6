"""A talent's small position, in which a player tries it from both sides."""

from clifftop.core.messages import msg, sentences
from clifftop.core.teaching.lessons import Trial
from clifftop.games.spires.odds import first_player_chance
from clifftop.games.spires.presenter.reference import example_start
from clifftop.games.spires.rules.rulesets import FIRST_RULESET
from clifftop.games.spires.rules.talent import Talent
from clifftop.games.spires.rules.talents import may_meet, write_pair


def trial(talent: Talent) -> Trial:
    state = example_start(talent)
    binds = talent.example.crossed or state.play(talent.example.move).no_climb
    return Trial(
        title=talent.title,
        position=str(state),
        move=talent.example.move,
        ask=sentences(talent.power, msg("Follow the green marks to try it.")),
        sequel=(
            msg("Now tap the rival’s builders, and see how the talent limits them.")
            if binds
            else msg("Play on for both sides, or start again.")
        ),
        options={"talents": write_pair((talent.name, _even_rival(talent.name)))},
    )


def _even_rival(name: str) -> str:
    """One of the first talents, which are the simplest."""
    rivals = [rival for rival in FIRST_RULESET.pool if rival != name and may_meet(name, rival)]
    return min(rivals, key=lambda rival: abs(first_player_chance(name, rival) - 0.5))

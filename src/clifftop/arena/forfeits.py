"""How often a bot forfeited, and why, in words."""

from clifftop.core.messages import Words, plural


def forfeited(bot: str, cause: str, lost: int, games: int) -> Words:
    """`cause` is that of a `Fault`, or "absent" for games that it was not asked to play."""
    return {
        "illegal": plural(
            "{bot} played an illegal move, and so forfeited, in {lost} of {count} game.",
            "{bot} played an illegal move, and so forfeited, in {lost} of {count} games.",
            games,
        ),
        "error": plural(
            "{bot} failed with an error, and so forfeited, in {lost} of {count} game.",
            "{bot} failed with an error, and so forfeited, in {lost} of {count} games.",
            games,
        ),
        "exited": plural(
            "{bot} exited, and so forfeited, in {lost} of {count} game.",
            "{bot} exited, and so forfeited, in {lost} of {count} games.",
            games,
        ),
        "crashed": plural(
            "{bot} crashed, and so forfeited, in {lost} of {count} game.",
            "{bot} crashed, and so forfeited, in {lost} of {count} games.",
            games,
        ),
        "time": plural(
            "{bot} ran out of time, and so forfeited, in {lost} of {count} game.",
            "{bot} ran out of time, and so forfeited, in {lost} of {count} games.",
            games,
        ),
        "memory": plural(
            "{bot} used too much memory, and so forfeited, in {lost} of {count} game.",
            "{bot} used too much memory, and so forfeited, in {lost} of {count} games.",
            games,
        ),
        "absent": plural(
            "{bot} did not play, and so forfeited, in {lost} of {count} game.",
            "{bot} did not play, and so forfeited, in {lost} of {count} games.",
            games,
        ),
    }[cause].filled(bot=bot, lost=lost)

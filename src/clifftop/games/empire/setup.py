"""The birthday rule: whoever's comes soonest goes first."""

import calendar
import random
from collections.abc import Sequence
from datetime import date

from clifftop.core.options import Options
from clifftop.core.parts import Birthday


def settle(
    options: Options, birthdays: Sequence[Birthday | None], today: date, rng: random.Random
) -> Options:
    dates = {seat: _next(birthday, today) for seat, birthday in enumerate(birthdays) if birthday}
    soonest = [seat for seat, day in dates.items() if day == min(dates.values())]
    return options | {"first": rng.choice(soonest or range(len(birthdays)))}


def _next(birthday: Birthday, today: date) -> date:
    this_year = _in_year(birthday, today.year)
    return this_year if this_year >= today else _in_year(birthday, today.year + 1)


def _in_year(birthday: Birthday, year: int) -> date:
    if birthday == (2, 29) and not calendar.isleap(year):
        return date(year, 3, 1)
    return date(year, *birthday)

"""A game's options, read alike from Python, JSON and the command line."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from clifftop.core.errors import InvalidInput
from clifftop.core.messages import Words
from clifftop.core.text import listing, quote, tidy

OptionValue = str | int | bool | None
Options = dict[str, OptionValue]
# For each option that shows in a position, the values that fit it, the likeliest first.
Fitting = dict[str, tuple[OptionValue, ...]]

_SWITCH_WORDS = {True: ("true", "on", "yes", "1"), False: ("false", "off", "no", "0")}


@dataclass(frozen=True, slots=True)
class Option:
    """One setting. A default of None leaves it to the rules, which see the other options."""

    name: str
    default: OptionValue
    choices: tuple[OptionValue, ...]
    help: Words
    # Reads tidied text that is none of `choices`: its standard form, or InvalidInput.
    read_other: Callable[[str], str] | None = None

    def read(self, value: object) -> OptionValue:
        if value is None:
            return self.default
        if isinstance(value, str | int):
            text = tidy(str(value), f"value of {self.name}")
            for choice in self.choices:
                words = _SWITCH_WORDS[choice] if isinstance(choice, bool) else (str(choice),)
                if text in words:
                    return choice
            if self.read_other is not None:
                return self.read_other(text)
        allowed = listing(map(write_value, self.choices))
        raise InvalidInput(f"Option {self.name} is {allowed}, not {quote(value)}.")


def write_value(value: OptionValue) -> str:
    return str(value).lower()


def read_options(known: Sequence[Option], given: Mapping[str, object]) -> Options:
    """Every known option, with its given value or its default."""
    names = [option.name for option in known]
    for name in given:
        if name not in names:
            raise InvalidInput(
                f"There is no option {quote(name)}; the options are {listing(names, 'and')}."
            )
    return {option.name: option.read(given.get(option.name)) for option in known}

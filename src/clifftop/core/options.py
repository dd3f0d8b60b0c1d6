"""A game's options, read alike from Python, JSON and the command line."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from clifftop.core.errors import InvalidInput
from clifftop.core.integers import plain
from clifftop.core.messages import Words, all_of, msg, one_of
from clifftop.core.text import MAX_MOVE_LENGTH, normalise, quote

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
    # Gives the default in place of `default`, where that follows from the other options.
    default_from: Callable[[Options], OptionValue] | None = None
    added_later: bool = False  # than release 0.1, so a whole list of options may lack it

    def read(self, value: object) -> OptionValue:
        if value is None:
            return self.default
        if isinstance(plain(value), str | int) and len(str(value)) <= MAX_MOVE_LENGTH:
            text = normalise(str(value))
            for choice in self.choices:
                words = _SWITCH_WORDS[choice] if isinstance(choice, bool) else (str(choice),)
                if text in words:
                    return choice
            if self.read_other is not None:
                return self.read_other(text)
        raise InvalidInput(
            msg(
                "Option {name} is {choices}, not {value}.",
                name=self.name,
                choices=one_of(map(write_value, self.choices)),
                value=quote(value),
            )
        )


def write_value(value: OptionValue) -> str:
    return str(value).lower()


def read_options(known: Sequence[Option], given: Mapping[str, object]) -> Options:
    """Every known option, with its given value or its default."""
    names = [option.name for option in known]
    for name in given:
        if name not in names:
            raise InvalidInput(
                msg(
                    "There is no option {name}; the options are {names}.",
                    name=quote(name),
                    names=all_of(names),
                )
            )
    options = {option.name: option.read(given.get(option.name)) for option in known}
    for option in known:
        if option.default_from and given.get(option.name) is None:
            options[option.name] = option.default_from(options)
    return options

"""A flag that is given twice never loses a value without a word."""

import copy
from collections.abc import Iterable
from typing import Any

from typer.core import TyperGroup, TyperOption

from plaza.core.errors import OptionError, quoted


class Commands(TyperGroup):
    """The top group, which every command passes through. Left alone, Typer keeps only a flag's last value."""

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        found = super().resolve_command(ctx, args)
        _, command, rest = found
        while isinstance(command, TyperGroup) and rest:
            command, rest = command.commands.get(rest[0]), rest[1:]
        if command is not None:
            _refuse_repeats(command, rest)
        return found


def _refuse_repeats(command: Any, arguments: list[str]) -> None:
    """Parses the line once more, as if every flag could be repeated."""
    trial = copy.copy(command)
    trial.params = [copy.copy(param) for param in command.params]
    single = [param for param in trial.params if isinstance(param, TyperOption) and not param.multiple]
    for flag in single:
        flag.multiple = True
    # Other slips are left to the real parser, which explains them.
    given, _, _ = trial.make_parser(trial.context_class(trial, resilient_parsing=True)).parse_args(list(arguments))
    for flag in single:
        values = list(dict.fromkeys(given.get(flag.name, ())))
        if len(values) > 1 and flag.secondary_opts:
            raise OptionError(f"Give either {flag.opts[0]} or {flag.secondary_opts[0]}, not both.")
        if len(values) > 1:
            raise _given_twice(flag.opts[0], *values[:2])


def key_and_value(pair: str) -> tuple[str, str]:
    key, equals, text = pair.partition("=")
    if not equals:
        raise OptionError(f"An option is written KEY=VALUE, not {pair!r}.")
    return key.strip(), text.strip()


def by_key(flag: str, pairs: Iterable[str] | None) -> dict[str, str]:
    """The values of a repeatable KEY=VALUE flag."""
    found: dict[str, tuple[str, str]] = {}
    for key, text in map(key_and_value, pairs or ()):
        # A cell's address may be in any case, and a constant's may end in its column.
        address = ".".join(word.strip().casefold() for word in key.split(".")).removesuffix(".value")
        _, first = found.setdefault(address, (key, text))
        if first != text:
            raise _given_twice(f"{flag} {key}", first, text)
    return dict(found.values())


def _given_twice(flag: str, first: str, second: str) -> OptionError:
    return OptionError(f"{flag} is given as {quoted(first)} and again as {quoted(second)}. Give it once.")

"""Turns a function of the options into data, so that the client can look its answer up."""

import json
from collections.abc import Callable, Mapping
from typing import Any, NoReturn

from euchre.rules import Options


class _NotChosenError(Exception):
    """An option was read before it had a value. The argument is its name."""


def varying(fact: Callable[[Options], object], options: type[Options] = Options) -> Any:
    """A decision tree: a `value`, or an `option` with a tree for its `cases` and for `otherwise`.

    It asks only about the options that `fact` reads, so it grows with those and not with all.
    """
    rows = {row.name: row for row in options.table()}

    def tree(chosen: Mapping[str, object]) -> Any:
        try:
            return {"value": fact(_partly_chosen(options, chosen))}
        except _NotChosenError as error:
            name, _, default, option = rows[error.args[0]]
        cases = {_key(value): tree({**chosen, name: value}) for value in option.choices}
        # The commonest answer stands for the rest, which keeps a long run of numbers short.
        commonest = max(cases.values(), key=list(cases.values()).count)
        others = {key: case for key, case in cases.items() if case != commonest}
        branch = {"option": name, "usual": default, "cases": others, "otherwise": commonest}
        return branch if others else commonest

    return tree({})


def _partly_chosen(options: type[Options], chosen: Mapping[str, object]) -> Options:
    """Options that raise `_NotChosenError` when one that is not in `chosen` is read."""

    def not_chosen(_: Options, name: str) -> NoReturn:
        raise _NotChosenError(name)

    # Compared by identity, because a cache that hashed it would read every option.
    members = {"__getattr__": not_chosen, "__hash__": object.__hash__, "__eq__": object.__eq__}
    partly: Options = object.__new__(type("PartlyChosen", (options,), members))
    for name, value in chosen.items():
        object.__setattr__(partly, name, value)
    return partly


def _key(value: object) -> str:
    """A value as JavaScript's `String` spells it."""
    return json.dumps(value).strip('"')

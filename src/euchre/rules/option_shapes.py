"""`Options` as JSON, for the messages that carry them."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NotRequired, TypeAlias, TypedDict

from euchre.rules.options import Options


def shapes_of(options: type[Options]) -> tuple[Any, Any]:
    """The TypedDicts of what `to_dict` gives, and of what `from_dict` takes."""
    rows = options.table()
    given = {r.name: r.kind for r in rows}
    taken = {r.name: NotRequired[r.kind] for r in rows}
    return TypedDict("GameOptions", given), TypedDict("OptionChanges", taken)  # type: ignore[operator]


# A type checker cannot follow a TypedDict that is made at run time.
if TYPE_CHECKING:
    GameOptions: TypeAlias = Mapping[str, Any]
    OptionChanges: TypeAlias = Mapping[str, Any]
else:
    GameOptions, OptionChanges = shapes_of(Options)

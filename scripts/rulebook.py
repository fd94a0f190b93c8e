"""What the client shows of the options, as the modules of `web/src/protocol/generated`."""

import json
from collections.abc import Callable
from itertools import pairwise
from typing import Any

from euchre.play.views import seating_view
from euchre.rules import (
    PRESETS,
    SEATS,
    SUITS,
    TRICKS,
    Card,
    Choice,
    Option,
    Options,
    Row,
    Suit,
    Topic,
    arranged,
    kinds_of_contract,
    left_bower,
    ranking_under,
    score_steps,
)
from scripts.varying import varying

_HEADER = "// Written by `python -m scripts.rules_facts` from `euchre.Options`. Do not edit.\n"
_LINE = 130


def usual_module() -> str:
    """The module with the few facts about the options that every screen needs."""
    rows = Options.table()
    return _module(
        [
            'import type { Varying } from "../rulebook"',
            'import type { GameOptions, SeatingView } from "../types"',
        ],
        {
            "USUAL: GameOptions": Options().to_dict(),
            "USUAL_SEATS: SeatingView[]": [seating_view(seat) for seat in SEATS],
            "SUMMARY: Varying<string>[]": [_words(row, lambda one: one.summary) for row in rows],
        },
    )


def rulebook_module() -> str:
    """The module with the rest, which is fetched with the editor, a table's rules or the guide."""
    rows = Options.table()
    return _module(
        ['import type { OptionEntry, Order, Preset, ScoringRow, Varying } from "../rulebook"'],
        {
            "TRICKS": TRICKS,
            "OPTIONS: OptionEntry[]": [_entry(row) for row in rows],
            "TOPICS": list(Topic),
            "PRESETS: Preset[]": [
                {"name": name, "changes": changes, "options": options.to_dict()}
                for name, changes, options in PRESETS
            ],
            "SCORING: Varying<ScoringRow[]>": varying(scoring_rows),
            "ORDER: Varying<Order>": varying(_order),
        },
    )


def scoring_rows(options: Options) -> list[dict[str, Any]]:
    """One row for each way that a hand can score, with the makers' tricks that lead to it."""
    rows: list[dict[str, Any]] = []
    for contract in kinds_of_contract(options):
        if contract.alone and not options.going_alone:
            continue
        steps = score_steps(contract, options)
        ends = pairwise([*(fewest for fewest, _ in steps), TRICKS + 1])
        for (_, result), (fewest, too_many) in zip(steps, ends, strict=True):
            makers, defenders = result.points
            row = {"outcome": result.outcome, "makers": makers, "defenders": defenders}
            row |= {"fewest": fewest, "most": too_many - 1}
            plain = row | {"alone": False, "loneDefender": False}
            if plain not in rows and plain | {"alone": True} not in rows:
                defended = contract.lone_defender is not None
                rows.append(row | {"alone": contract.alone, "loneDefender": defended})
    return sorted(rows, key=lambda row: (row["defenders"], row["makers"]))


def shown(card: Card, trump: Suit) -> dict[str, Any]:
    return {"card": card, "countsAs": trump if card == left_bower(trump) else None}


def _order(options: Options) -> dict[str, Any]:
    def trumps(suit: Suit) -> list[Card]:
        return ranking_under(suit).of_suit(arranged(options.deck, suit), suit)

    return {suit: [shown(card, suit) for card in trumps(suit)] for suit in SUITS}


def _entry(row: Row) -> dict[str, Any]:
    option = row.option
    return {
        "name": row.name,
        "label": option.label,
        "hint": option.hint,
        "guide": option.guide,
        "topic": option.topic,
        "usual": row.default,
        "rule": _words(row, lambda one: one.rule),
        "summary": _words(row, lambda one: one.summary),
        "common": option.common,
        "choices": [{"value": value, "label": one.label} for value, one in option.choices.items()],
        "applies": varying(lambda options: options.applies(option)),
        "conflicts": bool(option.conflict),
        "whyNot": _why_not(option),
    }


def _why_not(option: Option) -> str:
    if option.conflict:
        return f"{option.conflict[0].upper()}{option.conflict[1:]}."
    others = {row.name: row.option for row in Options.table()}
    return " ".join(
        f"It counts only when “{others[name].label}” is “{others[name].choices[value].label}”."
        for name, value in option.only_with.items()
    )


def _words(row: Row, of_choice: Callable[[Choice], str]) -> Any:
    def words(options: Options) -> str:
        applies = options.applies(row.option)
        return of_choice(row.option.choices[getattr(options, row.name)]) if applies else ""

    return varying(words)


def _module(imports: list[str], constants: dict[str, object]) -> str:
    declarations = [
        f"\nexport const {name} = {_laid_out(value)};\n" for name, value in constants.items()
    ]
    return "".join([_HEADER, *(f"{line};\n" for line in imports), *declarations])


def _laid_out(value: object, indent: str = "") -> str:
    """JSON, with whatever is short enough on one line."""
    line, inner = json.dumps(value, ensure_ascii=False), f"{indent}  "
    if len(line) <= _LINE:
        return line
    if isinstance(value, dict):
        items = [f"{inner}{json.dumps(key)}: {_laid_out(one, inner)}" for key, one in value.items()]
    elif isinstance(value, list):
        items = [inner + _laid_out(one, inner) for one in value]
    else:
        return line
    return "\n".join([line[0], ",\n".join(items), indent + line[-1]])

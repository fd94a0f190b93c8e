"""The house rules that a table chooses before a game.

Each is declared once, here. The wire types, the arena's flags, the EGN keys and all that the client
shows of them are made from these declarations.
"""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from enum import StrEnum
from functools import cache, lru_cache
from typing import Annotated, Any, NamedTuple, Self, get_args

from euchre.rules.cards import Card, deck_of
from euchre.rules.errors import ParseError, quoted
from euchre.rules.option import Choice, Option, Topic

TARGETS = (5, 10, 15)
"""The scores that games are usually played to."""


class LonerLead(StrEnum):
    LEFT_OF_DEALER = "left_of_dealer"
    LEFT_OF_LONER = "left_of_loner"


class GoUnder(StrEnum):
    OFF = "off"
    THREE_ALIKE = "three_alike"
    ANY_THREE = "any_three"


def _switch(summary: str, rule: str) -> dict[bool, Choice]:
    """The choices of an on-or-off rule that is usually off, and is mentioned only when on."""
    return {True: Choice("On", summary=summary, rule=rule), False: Choice("Off")}


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    """The rules of one game. A default must never change, since stored games leave it out."""

    target: Annotated[
        int,
        Option(
            label="Game to",
            choices={n: Choice(str(n), summary=f"Game to {n}") for n in range(1, 31)},
            common=TARGETS,
            guide="Play to any number of points from 1 to 30.",
            topic=Topic.LENGTH,
            only_with={"hands": 0},
            egn="winning_score",
        ),
    ] = 10

    stick_the_dealer: Annotated[
        bool,
        Option(
            label="Stick the dealer",
            hint="If everyone passes, the dealer must name trump",
            guide="With it off, the dealer may pass too. Nobody scores, and the next player deals.",
            topic=Topic.BIDDING,
            choices={
                True: Choice(
                    "On",
                    summary="Stick the dealer",
                    rule="If nobody names a suit, the dealer is stuck and must.",
                ),
                False: Choice(
                    "Off",
                    summary="Dealer may pass",
                    rule="If nobody names a suit, the hand is thrown in.",
                ),
            },
            egn="std",
        ),
    ] = True

    going_alone: Annotated[
        bool,
        Option(
            label="Going alone",
            hint="Play without your partner for more points",
            guide="Turn it off, and nobody ever sits a hand out.",
            topic=Topic.GOING_ALONE,
            choices={
                True: Choice("On", rule="Whoever calls trump may play without their partner."),
                False: Choice(
                    "Off",
                    summary="No going alone",
                    rule="Nobody may go alone in this game.",
                ),
            },
        ),
    ] = True

    loner_lead: Annotated[
        LonerLead,
        Option(
            label="Lead against a loner",
            guide="The first lead can come from the dealer’s left, or from the loner’s.",
            topic=Topic.GOING_ALONE,
            choices={
                LonerLead.LEFT_OF_DEALER: Choice(
                    "Left of dealer", rule="The first player left of the dealer leads."
                ),
                LonerLead.LEFT_OF_LONER: Choice(
                    "Left of loner",
                    summary="Left of the loner leads",
                    rule="The first player left of the loner leads.",
                ),
            },
            only_with={"going_alone": True},
            egn="loner_lead",
        ),
    ] = LonerLead.LEFT_OF_DEALER

    canadian_loner: Annotated[
        bool,
        Option(
            label="Canadian loner",
            hint="The dealer’s partner can only order up alone",
            guide="With it on, the dealer’s partner can order up only by going alone.",
            topic=Topic.GOING_ALONE,
            choices={
                True: Choice(
                    "On",
                    summary="Canadian loner",
                    rule="The dealer’s partner can order up only by going alone.",
                ),
                False: Choice("Off"),
            },
            only_with={"going_alone": True},
            conflict="the Canadian loner needs going alone to be on",
            egn="canadian",
        ),
    ] = False

    win_by_two: Annotated[
        bool,
        Option(
            label="Win by two",
            hint="A close game goes on until one side is two ahead",
            guide="With it on, a side that reaches the target wins only once it is two ahead.",
            topic=Topic.LENGTH,
            choices=_switch("Win by two", "A side must also be two points ahead to win."),
            only_with={"hands": 0},
            conflict="a game of so many hands ends on its last, so it cannot be won by two",
        ),
    ] = False

    hands: Annotated[
        int,
        Option(
            label="Number of hands",
            hint="Play so many hands, and not to a score",
            guide="Play from 1 to 32 scored hands, with no target. A tie is a draw.",
            topic=Topic.LENGTH,
            choices={
                0: Choice("No limit"),
                **{
                    n: Choice(
                        str(n),
                        summary="1 hand" if n == 1 else f"{n} hands",
                        rule="The side that is ahead after the last hand wins, and a tie is a draw."
                        " A hand that nobody scores does not count, and its dealer deals again.",
                    )
                    for n in range(1, 33)
                },
            },
            common=(0, 8, 12),
            egn="num_deals",
        ),
    ] = 0

    lone_march_points: Annotated[
        int,
        Option(
            label="All five tricks alone",
            hint="Points for a loner who takes every trick",
            guide="A loner who takes all five tricks can score 3, 4 or 5.",
            topic=Topic.LENGTH,
            choices={
                n: Choice(str(n), summary="" if n == 4 else f"Lone march scores {n}")
                for n in (3, 4, 5)
            },
            only_with={"going_alone": True},
            egn="loner_march_score",
        ),
    ] = 4

    lone_euchre_points: Annotated[
        int,
        Option(
            label="Euchring a loner",
            hint="Points for the defenders who stop a loner",
            guide="The defenders who euchre a loner can score 2, 3 or 4.",
            topic=Topic.LENGTH,
            choices={
                n: Choice(str(n), summary="" if n == 2 else f"Euchring a loner scores {n}")
                for n in (2, 3, 4)
            },
            only_with={"going_alone": True},
            egn="loner_euchred_score",
        ),
    ] = 2

    super_euchre: Annotated[
        bool,
        Option(
            label="Super euchre",
            hint="Defenders who take all five tricks score 4",
            guide="With it on, defenders who take all five tricks score 4.",
            topic=Topic.LENGTH,
            choices=_switch("Super euchre", "Defenders who take all five tricks score 4."),
        ),
    ] = False

    lowest_rank: Annotated[
        int,
        Option(
            label="Lowest card",
            hint="Add the eights, or the sevens and eights",
            guide="Add the eights for 28 cards, and the sevens for 32. Hands are still five cards.",
            topic=Topic.DECK,
            choices={
                9: Choice("9"),
                8: Choice("8", summary="With eights", rule="The deck has the eights too."),
                7: Choice(
                    "7",
                    summary="With sevens and eights",
                    rule="The deck has the sevens and eights too.",
                ),
            },
            egn="min_rank",
        ),
    ] = 9

    joker: Annotated[
        bool,
        Option(
            label="Joker",
            hint="The Benny: the highest trump of all",
            guide="The joker, or Benny, is the highest trump. Turned up, it stands for spades.",
            topic=Topic.DECK,
            choices=_switch(
                "Joker",
                "The joker is a trump, above the right bower. Turned up, it stands for spades.",
            ),
            egn="joker",
        ),
    ] = False

    dealer_takes_joker: Annotated[
        bool,
        Option(
            label="Dealer takes the joker",
            hint="If the joker is turned up, the dealer must pick it up",
            guide="With it on, a joker that is turned up goes to the dealer, and spades are trump.",
            topic=Topic.DECK,
            choices=_switch(
                "Dealer takes the joker",
                "If the joker is turned up, nobody else bids: the dealer must pick it up,"
                " and spades are trump.",
            ),
            only_with={"joker": True},
        ),
    ] = False

    farmers_hand: Annotated[
        bool,
        Option(
            label="Farmer’s hand",
            hint="Deal again if anyone has nothing above a ten",
            guide="With it on, a hand with nothing above a ten is shown, and all are dealt again.",
            topic=Topic.POOR_HANDS,
            choices=_switch(
                "Farmer’s hand",
                "A hand with nothing above a ten is shown, and the same dealer deals again.",
            ),
            egn="farmers",
        ),
    ] = False

    ace_no_face: Annotated[
        bool,
        Option(
            label="Ace, no face",
            hint="Deal again if anyone has one ace and nothing else above a ten",
            guide="With it on, a hand of one ace and four cards of ten or below is a misdeal.",
            topic=Topic.POOR_HANDS,
            choices=_switch(
                "Ace, no face",
                "A hand with one ace and nothing else above a ten is shown,"
                " and the same dealer deals again.",
            ),
        ),
    ] = False

    go_under: Annotated[
        GoUnder,
        Option(
            label="Going under",
            hint="Swap three cards of ten or below for three from the kitty",
            guide="Before their first bid, one player may swap three low cards with the kitty.",
            topic=Topic.POOR_HANDS,
            choices={
                GoUnder.OFF: Choice("Off"),
                GoUnder.THREE_ALIKE: Choice(
                    "Three alike",
                    summary="Go under with three alike",
                    rule="Before your first bid you may swap three cards of one rank, ten or below,"
                    " for three from the kitty. Only the first to ask may.",
                ),
                GoUnder.ANY_THREE: Choice(
                    "Any three",
                    summary="Go under with any three",
                    rule="Before your first bid you may swap any three cards of ten or below"
                    " for three from the kitty. Only the first to ask may.",
                ),
            },
            egn="go_under",
        ),
    ] = GoUnder.OFF

    natural_trump: Annotated[
        bool,
        Option(
            label="Natural trump",
            hint="You must hold a suit to make it trump",
            guide="With it on, you can make a suit trump only if you hold a card printed with it.",
            topic=Topic.BIDDING,
            choices=_switch(
                "Natural trump",
                "To make a suit trump you must hold a card printed with it: the left bower and"
                " the upcard do not count. A stuck dealer who can name no suit may name any.",
            ),
        ),
    ] = False

    no_trump: Annotated[
        bool,
        Option(
            label="No-trump",
            hint="In the second round you may call no trump at all",
            guide="With it on, the second round has one more call: no trump, no bowers, aces high.",
            topic=Topic.BIDDING,
            choices=_switch(
                "No-trump",
                "In the second round you may also call no trump: then there are no bowers,"
                " and aces are high.",
            ),
            only_with={"joker": False},
            conflict="the joker is always a trump, so it cannot be played with no-trump",
            egn="allow_no_trump",
        ),
    ] = False

    partners_best: Annotated[
        bool,
        Option(
            label="Partner’s best",
            hint="A loner’s partner passes them one card",
            guide="With it on, a loner’s partner passes them a card, and the loner discards one.",
            topic=Topic.GOING_ALONE,
            choices=_switch(
                "Partner’s best",
                "The loner’s partner passes them one card face down, and the loner discards one.",
            ),
            only_with={"going_alone": True},
            conflict="partner’s best needs going alone to be on",
            egn="partners_best",
        ),
    ] = False

    defend_alone: Annotated[
        bool,
        Option(
            label="Defending alone",
            hint="Take on a loner by yourself, for 4 points",
            guide="With it on, one defender may face a loner alone, and scores 4 for a euchre.",
            topic=Topic.GOING_ALONE,
            choices=_switch(
                "Defending alone",
                "Each defender in turn may choose to face the loner alone, for 4 points if they"
                " euchre them.",
            ),
            only_with={"going_alone": True},
            conflict="defending alone needs going alone to be on",
            egn="defend_alone",
        ),
    ] = False

    def __post_init__(self) -> None:
        for name, _, _, option in self.table():
            object.__setattr__(self, name, option.checked(name, getattr(self, name)))
        for name, _, default, option in self.table():
            if option.conflict and getattr(self, name) != default and not self.applies(option):
                others = " or ".join(
                    f"{'without' if needed else 'with'} {other}"
                    for other, needed in option.only_with.items()
                )
                raise ParseError(f"{option.conflict} ({name} is refused {others})")

    @classmethod
    def table(cls) -> tuple["Row", ...]:
        """Every option's name, type, default and declaration."""
        return _table(cls)  # type: ignore[arg-type]

    @classmethod
    def from_dict(cls, values: Mapping[str, Any]) -> Self:
        """Options by name. A missing one has its default, and an unknown one is refused."""
        names = [row.name for row in cls.table()]
        for name in values:
            if name not in names:
                raise ParseError(f"{quoted(name)} is not an option: use {', '.join(names)}")
        return cls(**values)

    def to_dict(self) -> dict[str, Any]:
        """Every option, by its name."""
        return _values(self).copy()

    def changes(self) -> dict[str, Any]:
        """The options that are not at their default. Logs, saves and links store only these."""
        return _changes(self).copy()

    def applies(self, option: Option) -> bool:
        """Whether the other options leave this one any effect."""
        return all(getattr(self, name) == value for name, value in option.only_with.items())

    @property
    def deck(self) -> tuple[Card, ...]:
        """The cards that are dealt."""
        return deck_of(self.lowest_rank, self.joker)


class Row(NamedTuple):
    """One option of `Options.table`."""

    name: str
    kind: type
    default: Any
    option: Option


@cache
def _table(options: type) -> tuple[Row, ...]:
    rows = []
    for field in fields(options):
        kind, option = get_args(field.type)
        rows.append(Row(field.name, kind, field.default, option))
    return tuple(rows)


@lru_cache(maxsize=256)
def _values(options: Options) -> dict[str, Any]:
    """Every option by its name. It is cached, since every view carries it."""
    return {row.name: getattr(options, row.name) for row in options.table()}


@lru_cache(maxsize=256)
def _changes(options: Options) -> dict[str, Any]:
    return {
        name: value
        for name, _, default, _ in options.table()
        if (value := getattr(options, name)) != default
    }


USUAL = Options()

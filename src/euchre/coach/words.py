"""Cards, suits and actions as people say them."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from euchre.rules import (
    JOKER,
    Action,
    Board,
    Call,
    Card,
    Defend,
    Discard,
    Give,
    HiddenDiscard,
    HiddenGive,
    HiddenSwap,
    OrderUp,
    Pass,
    Play,
    Rank,
    SeenAction,
    Suit,
    Swap,
    Trump,
    ranking_under,
)

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def counted(number: int, noun: str) -> str:
    """A number and its noun, such as "two trumps"."""
    return f"{NUMBERS[number]} {noun}{'' if number == 1 else 's'}"


def card_name(card: Card, trump: Trump) -> str:
    ranking = ranking_under(trump)
    titles = {JOKER: "joker", ranking.right_bower: "right bower", ranking.left_bower: "left bower"}
    return titles.get(card, f"{card.rank.word} of {card.suit.word}")


def one_of(suit: Suit, trump: Trump) -> str:
    """What one card of a suit is called: "heart", or "trump"."""
    return "trump" if suit is trump else suit.word.removesuffix("s")


def of_suit(cards: Iterable[Card], suit: Trump, trump: Trump) -> list[Card]:
    return ranking_under(trump).of_suit(cards, suit)


def holding(cards: Sequence[Card], trump: Trump) -> str:
    """A hand's strength in words, such as "three trumps (with both bowers) and one side ace"."""
    ranking, trumps = ranking_under(trump), of_suit(cards, trump, trump)
    aces = sum(card.rank is Rank.ACE for card in cards if card not in trumps)
    if not isinstance(trump, Suit):
        kings = sum(card.rank is Rank.KING for card in cards)
        return f"{counted(aces, 'ace')} and {counted(kings, 'king')}"
    bowers = [card for card in trumps if card in (ranking.right_bower, ranking.left_bower)]
    named = [f"the {card_name(card, trump)}" for card in trumps if card == JOKER]
    named += ["both bowers"] if len(bowers) == 2 else [f"the {card_name(b, trump)}" for b in bowers]
    among = f" (with {' and '.join(named)})" if named else ""
    return f"{counted(len(trumps), 'trump')}{among} and {counted(aces, 'side ace')}"


def label(action: SeenAction, board: Board) -> str:
    """An action in the words of its button, such as "Order it up"."""
    match action:
        case Play(card):
            return f"Play {card.label}"
        case Discard(card):
            return f"Discard {card.label}"
        case OrderUp(alone):
            words = "Pick it up" if board.turn == board.dealer else "Order it up"
            return f"{words}, alone" if alone else words
        case Call(suit, alone):
            return f"Call {suit.word}, alone" if alone else f"Call {suit.word}"
        case Swap(cards):
            return f"Swap {' '.join(card.label for card in cards)}"
        case Give(card):
            return f"Give {card.label}"
        case Defend(alone):
            return "Defend alone" if alone else "Defend together"
        case HiddenDiscard() | HiddenGive() | HiddenSwap():
            return str(action).capitalize()
        case Pass():
            return "Pass"
        case _:
            assert_never(action)


def doing(action: Action, board: Board) -> str:
    """An action as the subject of a sentence, such as "ordering it up".

    A button's words would read as advice there.
    """
    match action:
        case Play(card):
            return f"playing {card.label}"
        case Discard(card):
            return f"discarding {card.label}"
        case OrderUp(alone):
            return (
                f"{'picking' if board.turn == board.dealer else 'ordering'} it up{' alone' * alone}"
            )
        case Call(suit, alone):
            return f"calling {suit.word}{' alone' * alone}"
        case Swap(cards):
            return f"swapping {' '.join(card.label for card in cards)}"
        case Give(card):
            return f"giving {card.label}"
        case Defend(alone):
            return "defending alone" if alone else "defending together"
        case Pass():
            return "passing"
        case _:
            assert_never(action)

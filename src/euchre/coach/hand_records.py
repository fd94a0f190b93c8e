"""Converts a `RecordedHand` to and from the JSON that a client quotes back or keeps as a puzzle."""

from typing import NamedTuple

from euchre.analysis.stakes import LONGEST_RACE
from euchre.coach.messages import HandRecord
from euchre.notation.bot_protocol import read_hands_left, read_score
from euchre.notation.record import RecordedHand
from euchre.rules import (
    SWAP_SIZE,
    BySide,
    Card,
    Options,
    ParseError,
    Progress,
    parse_seen_action,
)
from euchre.shapes import check_range


class HandInAGame(NamedTuple):
    """A hand, and how its game stood before it."""

    hand: RecordedHand
    score: BySide | None
    """None if the hand is played for its points alone."""
    hands_left: int | None


def write_hand(hand: RecordedHand, progress: Progress | None) -> HandRecord:
    """A hand as JSON. Without `progress`, it is to be played for its points alone."""
    record: HandRecord = {
        "dealer": hand.dealer,
        "upcard": str(hand.upcard),
        "dealt": [[str(card) for card in cards] for cards in hand.dealt],
        "actions": [str(action) for action in hand.actions],
        "rules": hand.options.changes(),
    }
    if hand.top:
        record["top"] = [str(card) for card in hand.top]
    if progress is None:
        return record
    target = progress.length.target
    shift = hand.options.target - target if target else 0
    record["score"] = [points + shift for points in progress.score]
    if progress.hands_left:
        record["hands_left"] = progress.hands_left
    return record


def read_hand(record: HandRecord) -> HandInAGame:
    """A hand from untrusted JSON, checked against the rules."""
    check_range(record["dealer"], "the dealer", 0, 3)
    check_range(len(record["dealt"]), "the number of hands", 0, 4)
    options = Options.from_dict(record["rules"])
    upcard = Card(record["upcard"])
    actions = tuple(map(parse_seen_action, record["actions"]))
    dealt = tuple(tuple(map(Card, cards)) for cards in record["dealt"])
    top = tuple(map(Card, record.get("top", ())))
    if len(top) not in (0, SWAP_SIZE):
        raise ParseError(f"top must have {SWAP_SIZE} cards")
    hand = RecordedHand(options, record["dealer"], upcard, actions, dealt, top).checked()
    return HandInAGame(
        hand, _score(record, options), read_hands_left(record.get("hands_left"), options)
    )


def _score(record: HandRecord, options: Options) -> BySide | None:
    score = record.get("score")
    if score is None and (needs := record.get("needs")) is not None:
        score = [options.target - need for need in needs]
    if score is None:
        return None
    if options.hands or options.win_by_two:
        return read_score(score, options)
    if len(score) != 2 or not all(1 <= options.target - n <= LONGEST_RACE for n in score):
        raise ParseError(f"score must be two numbers from 1 to {LONGEST_RACE} short of the target")
    return score[0], score[1]

"""One recorded hand as the JSON that a client quotes back, and from it."""

from typing import cast

from euchre.coach.messages import CoachRules, HandRecord
from euchre.coach.requests import Request, checked, field, malformed, seat_field, short_list
from euchre.notation.bot_protocol import HIDDEN_DISCARD
from euchre.notation.record import RecordedHand
from euchre.rules import HAND_SIZE, SEATS, Action, Board, BySide, Card, Options, parse_action

_MOST_ACTIONS = 28


def action_text(action: Action | None) -> str:
    return HIDDEN_DISCARD if action is None else str(action)


def write_hand(hand: RecordedHand, needs: BySide | None) -> HandRecord:
    options = hand.board.options
    return {
        "dealer": hand.board.dealer,
        "upcard": str(hand.board.upcard),
        "dealt": [[str(card) for card in cards] for cards in hand.dealt],
        "actions": [action_text(action) for action in hand.actions],
        "rules": cast(CoachRules, options.to_dict() | {"loner_lead": options.loner_lead.value}),
        "needs": None if needs is None else list(needs),
    }


def read_hand(record: Request) -> tuple[RecordedHand, BySide | None]:
    """The hand, checked afresh against the rules, and the score before it if that matters."""
    options = Options.from_dict(field(record, "rules", dict))
    start = Board.start(seat_field(record, "dealer"), Card(field(record, "upcard", str)), options)
    actions = [
        None if text == HIDDEN_DISCARD else parse_action(text)
        for text in short_list(record.get("actions"), "actions", _MOST_ACTIONS)
    ]
    dealt = [
        [Card(text) for text in short_list(cards, "a hand", HAND_SIZE)]
        for cards in short_list(record.get("dealt"), "dealt", len(SEATS))
    ]
    return RecordedHand.replayed(start, actions, dealt), _score(record.get("needs"), options.target)


def _score(needs: object, target: int) -> BySide | None:
    if needs is None:
        return None
    score = [target - checked(need, "a need", int) for need in short_list(needs, "needs", 2)]
    if len(score) != 2 or not all(0 <= points < target for points in score):
        raise malformed("needs", f"two numbers from 1 to {target}", needs)
    return score[0], score[1]

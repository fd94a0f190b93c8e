"""The question that one step of a recorded hand put to its player."""

from euchre.analysis.forgotten import Forgotten
from euchre.coach.board.history import FORGOTTEN_DISCARD
from euchre.coach.board.question import FORGOTTEN, PLACES, Question
from euchre.coach.hand_records import HandInAGame
from euchre.notation.record import RecordedHand
from euchre.rules import (
    HAND_SIZE,
    SEATS,
    SWAP_SIZE,
    Card,
    Hidden,
    HiddenDiscard,
    HiddenSwap,
    Move,
    Seat,
    Swap,
    arranged,
    side_of,
)
from euchre.shapes import check_range


def question_at(recorded: HandInAGame, step: int, seat: Seat) -> Question:
    """What a seat had seen before an action. Nothing else of the record goes into it.

    It stops earlier if the seat saw cards change hands that the record does not name.
    """
    hand, score, hands_left = recorded
    check_range(step, "the step", 0, len(hand.actions))
    moves: list[str] = []
    for number in range(step):
        if (seen := _as_seen(hand, number, seat)) is None:
            break
        moves += seen
    dealt = arranged(hand.dealt[seat], hand.boards[step].trump or hand.upcard.suit)
    if FORGOTTEN_DISCARD in moves:
        dealt = [card for card in dealt if _is_kept(hand, card, seat)]
        if len(dealt) == HAND_SIZE:
            moves[moves.index(FORGOTTEN_DISCARD)] = f"discard {hand.upcard}"
    return Question(
        _padded(dealt, HAND_SIZE),
        hand.upcard,
        PLACES[(seat - hand.dealer - 1) % len(SEATS)],
        tuple(moves),
        score and (score[side_of(seat)], score[1 - side_of(seat)]),
        hands_left,
        hand.options,
    )


def _as_seen(hand: RecordedHand, step: int, seat: Seat) -> list[str] | None:
    """An action as the board's moves, or None if the record leaves out what the seat saw of it."""
    mover, action = hand.boards[step].turn, hand.actions[step]
    assert mover is not None
    move = Move.of(mover, action)
    if seat not in move.seen_by:
        return [str(move.public.action)] if isinstance(move.public.action, HiddenSwap) else []
    if isinstance(action, Hidden):
        return [FORGOTTEN_DISCARD] if isinstance(action, HiddenDiscard) else None
    if isinstance(action, Swap):
        taken = [card for card in hand.holding(seat, step + 1) if card not in hand.dealt[seat]]
        return [str(action), *(f"take {card}" for card in _padded(taken[:SWAP_SIZE], SWAP_SIZE))]
    return [str(action)]


def _is_kept(hand: RecordedHand, card: Card, seat: Seat) -> bool:
    """Whether a card is known not to have been the discard that the record leaves out."""
    discarded = max(
        step
        for step, action in enumerate(hand.actions)
        if isinstance(action, HiddenDiscard) and hand.boards[step].turn == seat
    )
    return card not in hand.holding(seat, discarded) or card in hand.holding(seat, discarded + 1)


def _padded(cards: list[Card], count: int) -> tuple[Card | Forgotten, ...]:
    return (*cards, *[FORGOTTEN] * (count - len(cards)))

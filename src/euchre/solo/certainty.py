"""When the rest of a hand is beyond doubt. It reads one seat's view, so it can leak nothing."""

from euchre.rules import (
    SEATS,
    STRENGTH_UNDER,
    SUIT_UNDER,
    SUITS,
    Card,
    Phase,
    SeatView,
    Suit,
    beats,
    playable,
)


def sure_card(view: SeatView) -> Card | None:
    """The card to play now, if this seat can take every trick left however the others lie."""
    board, trump = view.board, view.board.trump
    if board.phase is not Phase.PLAY or board.turn != view.seat or trump is None:
        return None
    others = [seat for seat in SEATS if seat not in (view.seat, board.sitting_out)]
    suit_of, strength = SUIT_UNDER[trump], STRENGTH_UNDER[trump]
    outstanding = [
        card
        for card in view.unseen
        if any(suit_of[card] not in board.voids(seat) for seat in others)
    ]
    cards = sorted(view.cards, key=lambda card: -strength[card])
    if board.trick is None:
        return cards[0] if _all_win_when_led(cards, outstanding, trump) else None

    plays_last = len(board.trick.cards) == len(others)
    for card in reversed(playable(tuple(cards), board.trick.led, trump)):
        safe = plays_last or not any(beats(other, card, trump) for other in outstanding)
        rest = [other for other in cards if other != card]
        wins = safe and beats(card, board.trick.winning_card, trump)
        if wins and _all_win_when_led(rest, outstanding, trump):
            return card
    return None


def _all_win_when_led(cards: list[Card], outstanding: list[Card], trump: Suit) -> bool:
    """From the strongest down, supposing that one player holds every outstanding card."""
    for suit in SUITS:
        mine = [card for card in cards if SUIT_UNDER[trump][card] is suit]
        theirs = [card for card in outstanding if SUIT_UNDER[trump][card] is suit]
        # Each lead draws one of theirs, so only the first few leads meet any.
        if any(beats(other, card, trump) for card in mine[: len(theirs)] for other in theirs):
            return False
        a_trump_is_left = suit is trump and len(theirs) > len(mine)
        if a_trump_is_left and len(mine) < len(cards):
            return False
    return True

"""Finds when a seat is sure of every trick left. It reads one seat's view, so it leaks nothing."""

from euchre.rules import SUITS, Card, Phase, Ranking, SeatView


def sure_card(view: SeatView) -> Card | None:
    """The card to play now, if this seat can take every trick left however the others lie."""
    board, contract = view.board, view.board.contract
    if board.phase is not Phase.PLAY or board.turn != view.seat or contract is None:
        return None
    others = [seat for seat in contract.players if seat != view.seat]
    ranking = contract.ranking
    outstanding = [
        card
        for card in view.unseen
        if any(ranking.suit_of[card] not in board.voids(seat) for seat in others)
    ]
    cards = sorted(view.cards, key=lambda card: -ranking.strength[card])
    if board.trick is None:
        return cards[0] if _all_win_when_led(cards, outstanding, ranking) else None

    plays_last = len(board.trick.cards) == len(others)
    for card in reversed(ranking.playable(tuple(cards), board.trick.led)):
        safe = plays_last or not any(ranking.beats(other, card) for other in outstanding)
        rest = [other for other in cards if other != card]
        wins = safe and ranking.beats(card, board.trick.winning_card)
        if wins and _all_win_when_led(rest, outstanding, ranking):
            return card
    return None


def _all_win_when_led(cards: list[Card], outstanding: list[Card], ranking: Ranking) -> bool:
    """Whether these cards all win if led from the strongest down.

    It supposes the worst case, in which one player holds every outstanding card.
    """
    for suit in SUITS:
        mine, theirs = ranking.of_suit(cards, suit), ranking.of_suit(outstanding, suit)
        # Each lead draws one of theirs, so only the first few leads meet any.
        if any(ranking.beats(other, card) for card in mine[: len(theirs)] for other in theirs):
            return False
        a_trump_is_left = suit is ranking.trump and len(theirs) > len(mine)
        if a_trump_is_left and len(mine) < len(cards):
            return False
    return True

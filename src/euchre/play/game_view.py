"""Builds a game's two views: what everyone sees, and what one seat sees.

Each is built field by field, never by deleting secrets.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import cast

from euchre.play.hand_view import PHASES, bid_view, cue, hand_view, players_of, result_view
from euchre.play.paced_game import PacedGame
from euchre.play.views import CardsView, EndingView, GameView, HeldCard
from euchre.rules import (
    DISCARD_OF,
    GIVE_OF,
    PLAY_OF,
    SWAP_SIZE,
    Action,
    Bid,
    Board,
    Card,
    Defend,
    Game,
    Hand,
    Phase,
    Seat,
    Swap,
    Trump,
    arranged,
    legal_actions,
    objection,
    ranking_under,
)

_ACTIONS: dict[Phase, Mapping[Card, Action]] = {
    Phase.PLAY: PLAY_OF,
    Phase.DISCARD: DISCARD_OF,
    Phase.GIVE: GIVE_OF,
}


def game_view(paced: PacedGame, names: Sequence[str]) -> GameView:
    """What everyone sees of a game. `names` are the players', by seat, for the ending."""
    game, showing = paced.game, paced.trick_showing
    board, latest = game.hand.board, cue(game.hand.board, showing)
    if paced.timed_out:
        latest["timed_out"] = True
    view: GameView = {
        "phase": "game-over" if paced.ended else "play" if showing else PHASES[board.phase],
        "step": paced.step,
        "cue": {"kind": "ended", "seat": board.dealer} if paced.ended else latest,
        # The fifth trick is seen whole before it changes the score.
        "score": list(game.score_before_hand if showing else game.score),
        "hand": hand_view(board, len(game.hands), game.score_before_hand, showing),
        "ending": _ending(game, names) if paced.ended else None,
    }
    if (hands_left := game.hands_left) is not None:
        view["hands_left"] = 0 if paced.ended else hands_left
    return view


def cards_view(paced: PacedGame | None, seat: Seat | None) -> CardsView:
    """A seat's own cards and bids. It reads no other seat's.

    The cards that it returns are cached and shared, so never change one.
    """
    if paced is None or seat is None or paced.ended:
        return {"cards": [], "bids": [], "discard": None}
    hand = paced.game.hand
    board, held, discard = hand.board, hand.holdings[seat], None
    if seat == board.dealer:
        discard = hand.discard and str(hand.discard)
    trump = board.trump or (None if board.turned_down else board.upcard.suit)
    cards, bids = [marked_card(card, trump) for card in arranged(held, trump)], []
    if hand.secrets and not board.all_tricks:
        cards = [_as_gained(card, seat, hand) for card in cards]
    if board.turn == seat and PHASES[board.phase] == "bidding":
        legal = [one for one in legal_actions(board, held) if isinstance(one, Bid | Swap | Defend)]
        bids = [bid_view(board, seat, bid, board.turned_down) for bid in legal]
    elif board.turn == seat and not paced.trick_showing:
        cards = [_offered(card, board, held) for card in cards]
    return {"cards": cards, "bids": bids, "discard": discard}


def cards_view_key(paced: PacedGame | None, seat: Seat | None) -> tuple[object, ...] | None:
    """A cache key for a seat's `cards_view`. None for the seat on turn, which is not cached."""
    if paced is None or seat is None or paced.ended:
        return ()
    hand = paced.game.hand
    board = hand.board
    if board.turn == seat and not paced.trick_showing:
        return None
    unled = not (board.trick or board.tricks)
    return hand.holdings[seat], hand.deal, hand.secrets, board.contract, board.turned_down, unled


def _ending(game: Game, names: Sequence[str]) -> EndingView:
    boards = [hand.board for hand in game.hands]
    hands = list(filter(None, map(result_view, boards, game.scores_before)))
    sentence = "It’s a draw!" if game.winner is None else f"{players_of(game.winner)} win!"
    return {"winner": game.winner, "sentence": sentence, "names": list(names), "hands": hands}


@cache
def marked_card(card: Card, trump: Trump | None) -> HeldCard:
    """A card in a hand, marked if it is a trump or a bower."""
    text = str(card)  # JSON is written much sooner from plain text.
    held: HeldCard = {"card": text, "trump": False, "bower": None, "action": None, "refusal": None}
    if trump and (ranking := ranking_under(trump)).is_trump(card):
        held["trump"] = True
        if card == ranking.right_bower:
            held["bower"] = "right"
        elif card == ranking.left_bower:
            held["bower"] = "left"
    return held


def _as_gained(held: HeldCard, seat: Seat, hand: Hand) -> HeldCard:
    """Marks a card that has just come into the hand by a gift or a swap."""
    if held["card"] == hand.given:
        return {**held, "gained": "gift"}
    if seat == hand.board.swapper and held["card"] in hand.deal.buried[:SWAP_SIZE]:
        return {**held, "gained": "swap"}
    return held


def _offered(held: HeldCard, board: Board, cards: tuple[Card, ...]) -> HeldCard:
    """Adds the action that spends a card, or the reason why it cannot be spent."""
    action = _ACTIONS[board.phase][cast(Card, held["card"])]
    if found := objection(board, cards, action):
        return {**held, "refusal": found[0]}
    return {**held, "action": str(action)}

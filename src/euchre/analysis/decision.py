"""One decision as the coach studies it: its actions, their forecasts, and rounds of rollouts."""

import zlib
from dataclasses import dataclass
from functools import cache, cached_property
from random import Random

from euchre.analysis.equals import tried_for
from euchre.analysis.forecast import forecasts
from euchre.analysis.inference import cards_held
from euchre.analysis.rollouts import Bidders, Players
from euchre.analysis.sampling import weighted_deals
from euchre.analysis.stakes import Stakes
from euchre.analysis.tally import Tally
from euchre.rules import Board, Move, ParseError, SeatView

ROUND_WORK = 1900
"""A round of rollouts stops after this many uses of the hard bot's networks."""
_MOST_DEALS_A_ROUND = 400


@dataclass(frozen=True, slots=True)
class Setting:
    """What an answer depends on, besides the view and the depth."""

    for_points: bool = False
    """The game is no race, so that every point is worth the same."""
    bidders: Bidders | None = None
    """How the other seats bid, if not as the hard bot does. The networks then count for nothing."""
    salt: str = ""
    """Draws other deals."""


USUAL = Setting()


class Decision:
    """A view whose seat is on turn, with one action to stand for each group of equal ones."""

    def __init__(self, view: SeatView, setting: Setting = USUAL) -> None:
        # The order in which a player holds the cards must not change the answer.
        cards = tuple(sorted(view.cards))
        view = SeatView(view.seat, cards, view.board, view.secrets, view.score, view.hands_left)
        if not view.legal_actions:
            raise ParseError(f"it is not seat {view.seat}'s turn")
        self.view, self.setting = view, setting
        self.tried_for = tried_for(view)
        self.actions = list(dict.fromkeys(self.tried_for.values()))
        self.forecasts = forecasts(view, self.actions)
        stakes = Stakes(view, setting.for_points)
        self.point, self.chances = stakes.point, cache(stakes.chances)

    def worth(self, net: int) -> float:
        """What a net score is worth, in points weighted for the score."""
        return self.chances(net) / self.point

    def empty_tally(self) -> Tally:
        return Tally.empty(len(self.actions), len(self.view.unseen))

    def play_a_round(self, tally: Tally) -> None:
        """Plays every action out on some more deals, and adds them to the tally.

        The deals are seeded from the view and the depth alone, so no unseen card can change them.
        """
        view, unseen = self._from_seat_0, self.view.unseen
        players = Players(view.score, view.hands_left, self.setting.bidders)
        rng = Random(f"{self._seed} {tally.depth}")
        tally.depth += 1
        last = tally.deals + _MOST_DEALS_A_ROUND
        for position, weight, bar in weighted_deals(view, players, rng, tally.bar):
            tally.bar = bar
            nets = [players.play_out(position.after(action)).net(0) for action in self.actions]
            worths = [self.worth(net) for net in nets]
            tally.add(weight, nets, worths, cards_held(position.holdings, unseen))
            if players.work >= ROUND_WORK or tally.deals == last:
                return

    @property
    def key(self) -> str:
        """A checksum of the question, by which another question's tally is told from its own."""
        view, setting = self._from_seat_0, self.setting
        question = self._seed, view.board.options, view.score, view.hands_left, setting.for_points
        return f"{zlib.crc32(repr((*question, setting.bidders is None)).encode()):08x}"

    @cached_property
    def _from_seat_0(self) -> SeatView:
        """The same view with the table turned, so that the seat's number changes nothing."""
        view, board = self.view, self.view.board
        turned = Board.start((board.dealer - view.seat) % 4, board.upcard, board.options)
        for move in board.moves:
            turned = turned.after(move.action)
        secrets = tuple(Move.of((seat - view.seat) % 4, action) for seat, action, _ in view.secrets)
        ours, theirs = view.score[view.seat % 2], view.score[1 - view.seat % 2]
        return SeatView(0, view.cards, turned, secrets, (ours, theirs), view.hands_left)

    @cached_property
    def _seed(self) -> str:
        view = self._from_seat_0
        moves = [move.action for move in view.moves]
        seen = self.setting.salt, view.board.dealer, view.board.upcard, *view.cards, *moves
        return " ".join(map(str, seen))

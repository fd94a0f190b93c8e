"""Plays rounds of a match. Each depends only on the seed and its own number."""

from collections.abc import Generator, Iterable
from contextlib import ExitStack
from random import Random
from time import perf_counter_ns

from euchre.arena.entrant import BotError, Entrant
from euchre.arena.match import Match, Tally
from euchre.bots import Bot
from euchre.notation.bot_protocol import write_request
from euchre.rules import SEATS, Action, Game, SeatView, Side, playable_deal, side_of

MAX_HANDS_A_GAME = 1000
"""Without stick the dealer, bots that always pass would play for ever."""

_SEATINGS: tuple[dict[Side, str], ...] = ({0: "a", 1: "b"}, {0: "b", 1: "a"})


def play_rounds(match: Match, numbers: Iterable[int]) -> Generator[Tally, None, None]:
    """Starts the bots, and yields the tally of each of these rounds."""
    with ExitStack() as running:
        bots = {
            entrant: running.enter_context(entrant.started(match.timeout))
            for entrant in dict.fromkeys((*match.a, *match.b))
        }
        referee = _Referee(match, bots)
        for number in numbers:
            yield referee.game(number) if match.whole_games else referee.deal(number)


class _Referee:
    """Deals, asks each bot for its move, and times it."""

    def __init__(self, match: Match, bots: dict[Entrant, Bot]) -> None:
        self.match, self.bots = match, bots
        self.teams = {"a": match.a, "b": match.b}
        self.warm: set[Entrant] = set()

    def deal(self, number: int) -> Tally:
        """Plays one deal twice, with the teams changing seats."""
        tally, cards = Tally(), Random(f"{self.match.seed} deal {number}")
        game = self._start(number, cards)
        luck = cards.getrandbits(64)
        for team_at in _SEATINGS:
            self._finish_hand(game, team_at, Random(luck), tally)
        return tally

    def game(self, number: int) -> Tally:
        """Plays one whole game.

        Games come in pairs that get the same run of deals, from opposite sides.
        """
        pair, swapped = divmod(number, 2)
        tally, cards = Tally(), Random(f"{self.match.seed} game {pair}")
        team_at, luck = _SEATINGS[swapped], Random(cards.getrandbits(64))
        game = self._start(pair, cards)
        for _ in range(MAX_HANDS_A_GAME):
            game = self._finish_hand(game, team_at, luck, tally)
            if game.over:
                if game.winner is None:
                    tally.draws += 1
                else:
                    tally.counts[team_at[game.winner], "games"] += 1
                return tally
            game = game.deal(playable_deal(game.next_dealer, cards, game.options))
        names = " and ".join(f"`{entrant.name}`" for entrant in self.bots)
        raise BotError(f"{names} pass so often that a game outlasted {MAX_HANDS_A_GAME} hands")

    def _start(self, number: int, cards: Random) -> Game:
        options = self.match.options
        return Game.start(playable_deal(SEATS[number % 4], cards, options), options)

    def _finish_hand(
        self, game: Game, team_at: dict[Side, str], luck: Random, tally: Tally
    ) -> Game:
        while (seat := game.turn) is not None:
            legal = game.legal_actions
            if len(legal) == 1:
                game = game.play(legal[0])
                continue
            team = team_at[side_of(seat)]
            entrant, view = self.teams[team][seat // 2], game.view(seat)
            started = perf_counter_ns()
            action = self._ask(entrant, view, luck)
            # A first move pays for starting up, so it is not timed.
            if entrant in self.warm:
                tally.nanoseconds[team, entrant.name] += perf_counter_ns() - started
                tally.moves[team, entrant.name] += 1
            self.warm.add(entrant)
            if action not in legal:
                raise _fault(f"the bot `{entrant.name}` made an illegal move, {action}", view)
            game = game.play(action)
        tally.count_hand(game.hand, team_at)
        return game

    def _ask(self, entrant: Entrant, view: SeatView, luck: Random) -> Action:
        try:
            return self.bots[entrant](view, luck)
        except BotError as error:
            raise _fault(str(error), view) from None
        except Exception as error:
            raise _fault(f"the bot `{entrant.name}` crashed: {error!r}", view) from error


def _fault(what: str, view: SeatView) -> BotError:
    return BotError(f"{what}\nThe request was: {write_request(view)}")

"""A solo game as it stands, and each way in which it can move."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import NamedTuple, get_args

from euchre.bots import Level
from euchre.notation.record import RecordedHand
from euchre.play import Bots, Pace, PacedGame, carry_out, due, prepared, shuffled
from euchre.play.views import SeatNumber
from euchre.refusals import RefusalError, as_sentence
from euchre.rules import (
    HAND_SIZE,
    SEATS,
    Deal,
    Hand,
    IllegalActionError,
    Options,
    ParseError,
    Phase,
)
from euchre.solo.certainty import sure_card
from euchre.solo.challenge import fixed_play
from euchre.solo.messages import SoloSave, SoloSetup, SoloTempo
from euchre.solo.save import SAVE_VERSION, decks, restore, saved
from euchre.solo.view import BOT_SEATS, SEAT

# Nobody has anything to think about before their first turn, or once every trick is theirs.
_OPENING_MS = 150
_FINISHING_PERCENT = 45
_SURE_CARD_MS = 600


class _Turn(NamedTuple):
    """One of the player's turns in a hand."""

    place: int
    """Its index among the hand's actions."""
    automatic: bool
    """Whether the card plays itself, since every trick that is left is sure."""


@dataclass(frozen=True)
class SoloGame:
    """A solo game: its save, the game that the save holds, and the player's preferences."""

    save: SoloSave
    paced: PacedGame
    tempo: SoloTempo

    @classmethod
    def start(cls, setup: SoloSetup, tempo: SoloTempo, rng: Random) -> SoloGame:
        dealer: SeatNumber = rng.choice(get_args(SeatNumber))
        options = Options.from_dict(setup["options"])
        paced = PacedGame.start(Deal.shuffled(dealer, rng, options.deck), options)
        blank: SoloSave = {
            "version": SAVE_VERSION,
            "setup": {**setup, "options": options.changes()},
            "first_dealer": dealer,
            "deals": [],
            "actions": [],
            "moment": "playing",
            "assisted": False,
        }
        return cls(saved(paced, blank), paced, tempo)

    @classmethod
    def resume(cls, save: object, tempo: SoloTempo) -> SoloGame:
        return cls(*restore(save), tempo)

    @property
    def hand(self) -> Hand:
        return self.paced.game.hand

    @property
    def is_a_challenge(self) -> bool:
        return self.save.get("challenge", False)

    @property
    def pace(self) -> Pace:
        return self.tempo.get("pace", "normal")

    @property
    def levels(self) -> Bots:
        """Each seat's level. The player's is that of the bot that plays out a skipped hand."""
        setup = self.save["setup"]
        partner, opponents = Level(setup["partner"]), Level(setup["opponents"])
        return dict(zip(SEATS, (Level.MEDIUM, opponents, partner, opponents), strict=True))

    @cached_property
    def finishing(self) -> bool:
        """Whether the player's cards are being played for them."""
        hand, showing = self.hand, self.paced.trick_showing
        if hand.board.phase is not Phase.PLAY and not showing:
            return False
        turns = self._own_turns(hand, pending=self.paced.turn == SEAT)
        return bool(turns) and turns[-1].automatic

    @property
    def due_ms(self) -> int | None:
        """How long until the game moves on by itself. None if it waits for the player."""
        if self.paced.turn == SEAT:
            return _SURE_CARD_MS if self.finishing else None
        waiting = due(self.paced, BOT_SEATS, self.pace)
        if waiting is None:
            return None
        if self.finishing:
            return waiting.delay_ms * _FINISHING_PERCENT // 100
        first_hand = len(self.save["actions"]) == 1 and waiting.kind != "deal"
        opening = first_hand and not self._has_moved and not self.can_skip
        return _OPENING_MS if opening else waiting.delay_ms

    @property
    def can_skip(self) -> bool:
        """Whether the player is sitting out, or the tricks left cannot change the points."""
        board = self.hand.board
        is_out = SEAT not in board.players and not board.gift_is_due
        idle = is_out or board.points_are_certain
        return idle and board.phase is not Phase.OVER

    @property
    def can_undo(self) -> bool:
        return not (self.paced.ended or self.is_a_challenge) and self._has_moved

    def act(self, action: str) -> SoloGame:
        """Takes the player's action."""
        if self.paced.turn != SEAT:
            raise RefusalError("not_now", "It is not your turn.")
        try:
            return self._at(self.paced.play(action))
        except ParseError as error:
            raise RefusalError("malformed", as_sentence(error)) from None
        except IllegalActionError as error:
            raise RefusalError("illegal", as_sentence(error)) from None

    def advance(self, rng: Random) -> SoloGame:
        """Does what is due: a bot's move, a sweep, a deal, or one of the player's sure cards."""
        if self.due_ms is None:
            raise RefusalError("not_now", "Nothing happens next by itself.")
        if self.paced.turn == SEAT:
            return self._played_for_you(self.paced.play(str(sure_card(self.hand.view(SEAT)))))
        return self._at(self._moved_on(self.paced, rng))

    def skip(self, rng: Random) -> SoloGame:
        """Has bots play the hand to its result."""
        if not self.can_skip:
            raise RefusalError("not_now", "This hand still needs you.")
        paced = self.paced
        while paced.turn is not None or paced.trick_showing:
            paced = self._moved_on(paced, rng)
        return self._played_for_you(paced)

    def undo(self) -> SoloGame:
        """Goes back to the last move that the player chose, and that would not play itself."""
        unchosen = self.save.get("played_for_you", [])
        hands = self.paced.game.hands if self.can_undo else ()
        for index, hand in reversed(list(enumerate(hands))):
            for place, automatic in reversed(self._own_turns(hand)):
                if not automatic and [index, place] not in unchosen:
                    return self._back_to(index, place).assist()
        raise RefusalError("not_now", "There is no move to take back.")

    def assist(self) -> SoloGame:
        """Notes that the player has had a hint or an undo."""
        if self.paced.ended:
            raise RefusalError("not_now", "The game is over.")
        return replace(self, save={**self.save, "assisted": True})

    @property
    def _has_moved(self) -> bool:
        return any(seat == SEAT for hand in self.paced.game.hands for seat, _ in hand.history)

    def _own_turns(self, hand: Hand, *, pending: bool = False) -> list[_Turn]:
        """The turns that the player has had in a hand, and the `pending` one."""
        seen = {
            place: position.view(SEAT)
            for place, position in enumerate(RecordedHand.of(hand).positions())
            if position.turn == SEAT and (pending or place < len(hand.board.moves))
        }
        turns, automatic = [], False
        for place, view in seen.items():
            # It never begins at the first trick, nor for the sake of the last one alone.
            may_begin = self.tempo.get("auto_finish", False) and 1 < len(view.cards) < HAND_SIZE
            automatic = (automatic or may_begin) and sure_card(view) is not None
            turns.append(_Turn(place, automatic))
        return turns

    def _moved_on(self, paced: PacedGame, rng: Random) -> PacedGame:
        """The game after whatever is due."""
        if self.is_a_challenge:
            return paced.after(fixed_play.next_event(paced, self.save, self.levels))
        deals = prepared(decks(self.save), then=shuffled(rng))
        return paced.after(carry_out(paced, self.levels, deals, rng))

    def _at(self, paced: PacedGame) -> SoloGame:
        """This solo game, moved to `paced` and saved."""
        return SoloGame(saved(paced, self.save), paced, self.tempo)

    def _played_for_you(self, paced: PacedGame) -> SoloGame:
        """Moves on within this hand, noting the player's actions for an undo to pass over."""
        index, begin = len(self.save["actions"]) - 1, len(self.hand.history)
        places = [
            [index, place]
            for place, (seat, _) in enumerate(paced.game.hand.history)
            if seat == SEAT and place >= begin
        ]
        unchosen = self.save.get("played_for_you", []) + places
        return replace(self, save={**self.save, "played_for_you": unchosen})._at(paced)

    def _back_to(self, index: int, place: int) -> SoloGame:
        """The game just before action number `place` of hand number `index`."""
        actions, unchosen = self.save["actions"], self.save.get("played_for_you", [])
        earlier: SoloSave = {
            **self.save,
            "actions": [*actions[:index], actions[index][:place]],
            "moment": "playing",
            "played_for_you": [one for one in unchosen if one < [index, place]],
        }
        game = SoloGame.resume(earlier, self.tempo)
        return game._at(game.paced)

"""A solo game as it stands, and each way in which it can move."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import NamedTuple, get_args

from euchre.rules import HAND_SIZE, Deal, Hand, IllegalActionError, ParseError, Phase
from euchre.solo.certainty import sure_card
from euchre.solo.messages import SoloSave, SoloSetup, SoloTempo
from euchre.solo.refusal import SoloError
from euchre.solo.save import (
    PLAYER,
    SAVE_VERSION,
    SEAT,
    deal_event,
    game_of,
    restore,
    saved,
    table_for,
)
from euchre.table import Event, Table, carry_out, due, evolve, replay
from euchre.table.commands import SeatNumber

# Nobody has anything to think about before their first turn, or once every trick is theirs.
_OPENING_MS = 150
_FINISHING_PERCENT = 45
_SURE_CARD_MS = 600


class _Turn(NamedTuple):
    place: int
    """Among the hand's actions."""
    automatic: bool


@dataclass(frozen=True)
class Sitting:
    save: SoloSave
    table: Table
    tempo: SoloTempo

    @classmethod
    def start(cls, setup: SoloSetup, tempo: SoloTempo, rng: Random) -> Sitting:
        dealer: SeatNumber = rng.choice(get_args(SeatNumber))
        save: SoloSave = {
            "version": SAVE_VERSION,
            "setup": setup,
            "first_dealer": dealer,
            "deals": [" ".join(Deal.shuffled(dealer, rng).cards)],
            "actions": [[]],
            "moment": "playing",
            "assisted": False,
        }
        table = replace(table_for(setup), pace=tempo.get("pace", "normal"))
        return cls(save, table, tempo)._after([deal_event(save, 0)])

    @classmethod
    def resume(cls, save: SoloSave, tempo: SoloTempo) -> Sitting:
        return cls(save, replace(restore(save), pace=tempo.get("pace", "normal")), tempo)

    @property
    def hand(self) -> Hand:
        return game_of(self.table).hand

    @cached_property
    def finishing(self) -> bool:
        """Whether the player's cards are being played for them."""
        hand, showing = self.hand, self.table.trick_showing
        if hand.board.phase is not Phase.PLAY and not showing:
            return False
        turns = self._own_turns(hand, pending=self.table.turn == SEAT)
        return bool(turns) and turns[-1].automatic

    @property
    def due_ms(self) -> int | None:
        if self.table.turn == SEAT:
            return _SURE_CARD_MS if self.finishing else None
        waiting = due(self.table)
        if waiting is None:
            return None
        if self.finishing:
            return waiting.delay_ms * _FINISHING_PERCENT // 100
        opening = len(self.save["actions"]) == 1 and not self._has_moved and not self.can_skip
        return _OPENING_MS if opening else waiting.delay_ms

    @property
    def can_skip(self) -> bool:
        board = self.hand.board
        idle = board.sitting_out == SEAT or board.points_are_certain
        return idle and board.phase is not Phase.OVER

    @property
    def can_undo(self) -> bool:
        """A finished game stands: it is in the statistics."""
        return self.table.stage == "playing" and self._has_moved

    def act(self, action: str) -> Sitting:
        if self.table.turn != SEAT:
            raise SoloError("not_now", "it is not your turn")
        try:
            return self._after([{"type": "acted", "action": action}])
        except ParseError as error:
            raise SoloError("malformed", error) from None
        except IllegalActionError as error:
            raise SoloError("illegal", error) from None

    def advance(self, rng: Random) -> Sitting:
        if self.due_ms is None:
            raise SoloError("not_now", "nothing happens next by itself")
        if self.table.turn == SEAT:
            return self.act(str(sure_card(self.hand.view(SEAT))))
        waiting, begun = due(self.table), len(self.save["actions"])
        if waiting and waiting.kind == "deal" and begun < len(self.save["deals"]):
            return self._after([deal_event(self.save, begun)])
        return self._after(carry_out(self.table, rng))

    def skip(self, rng: Random) -> Sitting:
        if not self.can_skip:
            raise SoloError("not_now", "this hand still needs you")
        table = evolve(self.table, {"type": "stood_in", "member": PLAYER.id})
        while table.turn is not None or table.trick_showing:
            table = replay(carry_out(table, rng), table)
        table = evolve(table, {"type": "returned", "member": PLAYER.id})
        return Sitting(saved(table, self.save), table, self.tempo)

    def undo(self) -> Sitting:
        """Back to the player's last turn, but for those that would at once play themselves."""
        hands = game_of(self.table).hands if self.can_undo else ()
        for index, hand in reversed(list(enumerate(hands))):
            turns = [turn.place for turn in self._own_turns(hand) if not turn.automatic]
            if turns:
                kept = [*self.save["actions"][:index], self.save["actions"][index][: turns[-1]]]
                save: SoloSave = {**self.save, "actions": kept, "moment": "playing"}
                return Sitting.resume(save, self.tempo).assist()
        raise SoloError("not_now", "there is no move to take back")

    def assist(self) -> Sitting:
        if self.table.stage != "playing":
            raise SoloError("not_now", "the game is over")
        return replace(self, save={**self.save, "assisted": True})

    @property
    def _has_moved(self) -> bool:
        hands = game_of(self.table).hands
        return any(seat == SEAT for hand in hands for seat, _ in hand.history)

    def _own_turns(self, hand: Hand, *, pending: bool = False) -> list[_Turn]:
        """The turns that the player has had in a hand, and the `pending` one."""
        seen = {}
        position = Hand.start(hand.deal, hand.board.options)
        for place, (seat, action) in enumerate(hand.history):
            if seat == SEAT:
                seen[place] = position.view(SEAT)
            position = position.play(action)
        if pending:
            seen[len(hand.history)] = position.view(SEAT)

        turns, automatic = [], False
        for place, view in seen.items():
            # It never begins at the first trick, nor for the sake of the last one alone.
            may_begin = self.tempo.get("auto_finish", False) and 1 < len(view.cards) < HAND_SIZE
            automatic = (automatic or may_begin) and sure_card(view) is not None
            turns.append(_Turn(place, automatic))
        return turns

    def _after(self, events: list[Event]) -> Sitting:
        table = replay(events, self.table)
        return Sitting(saved(table, self.save), table, self.tempo)

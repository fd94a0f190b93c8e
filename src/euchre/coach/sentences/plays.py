"""Sentences on leading and following."""

from euchre.coach.sentences.prospects import may_trump_later, may_trump_now, may_win_now
from euchre.coach.words import card_name, counted, one_of
from euchre.rules import (
    TRUMPLESS,
    Card,
    Play,
    Seat,
    SeatView,
    Trick,
    partner_of,
    side_of,
)


def explain_play(view: SeatView, card: Card) -> str:
    play, trick = _Play(view, card), view.board.trick
    if len(view.cards) == 1:
        return f"The {play.name} is your last card."
    if trick is None:
        return play.leading()
    if len(play.legal) == 1:
        return f"You must follow suit, and the {play.name} is your only {play.kind}."
    if trick.winner == play.partner:
        return play.behind_partner(trick)
    if play.ranking.beats(card, trick.winning_card):
        return play.going_ahead(trick)
    return play.staying_under(trick)


class _Play:
    def __init__(self, view: SeatView, card: Card) -> None:
        contract = view.board.contract
        assert contract is not None
        self.view, self.card, self.maker, self.trump = view, card, contract.maker, contract.trump
        self.name = card_name(card, self.trump)
        self.ranking = contract.ranking
        self.suit = self.ranking.suit_of[card]
        self.kind = one_of(self.suit, self.trump)
        self.partner = partner_of(view.seat)
        self.legal = [action.card for action in view.legal_actions if isinstance(action, Play)]
        self.kept = [held for held in view.cards if held != card]
        self.keeps_trump = bool(self.ranking.of_suit(self.kept, self.trump))
        played = view.board.trick.seats if view.board.trick else ()
        self.to_play = [seat for seat in contract.players if seat not in (view.seat, *played)]
        self.making = side_of(self.maker) == side_of(view.seat)

    def leading(self) -> str:
        threats = self._threats(self.card)
        if not threats:
            return f"The other side cannot beat your {self.name}, so lead it."
        if self.suit is self.trump:
            return self._leading_trump()
        if self.trump is TRUMPLESS:
            return f"Nothing can be trumped, so lead {self._placed()}."
        if threats == self.ranking.of_suit(threats, self.trump):
            return f"The other side can beat your {self.name} only by trumping it, so lead it."
        partner_is_void = self.suit in self.view.board.voids(self.partner)
        if partner_is_void and may_trump_now(self.view, Play(self.card), self.partner, self.suit):
            return f"Your partner has no {self.suit.word}, so lead one that they may trump."
        if self._makes_useful_void():
            return f"Lead your only {self.kind}, for a chance to trump {self.suit.word} later."
        if self.keeps_trump:
            return f"Lead the {self.name}, and keep your trump for later."
        return f"You have no trump, so lead {self._placed()}."

    def behind_partner(self, trick: Trick) -> str:
        theirs = f"partner's {card_name(trick.winning_card, self.trump)}"
        winners = self._winners(trick)
        if self.card not in winners:
            if self.keeps_trump and self.suit not in (trick.led, self.trump):
                return f"Your {theirs} is winning, so keep your trump."
            if winners:
                return f"Your {theirs} is winning, so save your {self._lowest(winners)}."
            return f"Your {theirs} is winning, so {self._letting_go()}."
        if winners == self.legal:
            return f"Any card you can play beats your {theirs}, so use the {self.name}."
        if self._threats(trick.winning_card):
            return f"An opponent has yet to play, so cover your {theirs} with the {self.name}."
        return f"The trick is your side's either way, and the {self.name} gives you the lead."

    def going_ahead(self, trick: Trick) -> str:
        if not self._threats(self.card):
            return f"Your {self.name} makes sure of {self._prize()}."
        top = card_name(trick.winning_card, self.trump)
        if self.suit is not trick.led:
            return f"You have no {trick.led.word}, so beat the {top} with your {self.name}."
        return f"Your {self.name} beats the {top}, with an opponent still to play."

    def staying_under(self, trick: Trick) -> str:
        winners = self._winners(trick)
        if not winners:
            top = card_name(trick.winning_card, self.trump)
            return f"No card you can play beats the {top}, so {self._letting_go()}."
        if self.partner in self.to_play and may_win_now(self.view, Play(self.card), self.partner):
            return f"Your partner may yet win this trick, so save your {self._lowest(winners)}."
        return f"Let this trick go, and save your {self._lowest(winners)} for later."

    def _leading_trump(self) -> str:
        if self.maker == self.partner and self.trump not in self.view.board.voids(self.partner):
            return f"Your partner chose trump, so lead the {self.name} to them."
        ours = counted(len(self.ranking.of_suit(self.view.cards, self.trump)), "trump")
        unseen = counted(len(self.ranking.of_suit(self.view.unseen, self.trump)), "other")
        return f"You hold {ours}, with {unseen} not accounted for, so lead the {self.name}."

    def _prize(self) -> str:
        ours = self.view.board.tricks_won[side_of(self.view.seat)]
        if ours == 2:
            return "your side's third trick" if self.making else "the euchre"
        if ours == 0 and not self.making:
            return "a trick, which stops a march"
        return "this trick for your side"

    def _letting_go(self) -> str:
        if self._makes_useful_void():
            return f"play your only {self.kind}, for a chance to trump {self.suit.word} later"
        return f"play {self._placed()}"

    def _placed(self) -> str:
        """The card by its place among this seat's cards of its suit."""
        others = self.ranking.of_suit(self.kept, self.suit)
        higher = [other for other in others if self.ranking.beats(other, self.card)]
        if not others:
            return f"your only {self.kind}"
        if 0 < len(higher) < len(others):
            return f"the {self.name}"
        return f"your {'lowest' if higher else 'highest'} {self.kind}"

    def _makes_useful_void(self) -> bool:
        makes_void = self.keeps_trump and not self.ranking.of_suit(self.kept, self.suit)
        return makes_void and may_trump_later(self.view, Play(self.card), self.suit)

    def _winners(self, trick: Trick) -> list[Card]:
        return [card for card in self.legal if self.ranking.beats(card, trick.winning_card)]

    def _lowest(self, cards: list[Card]) -> str:
        return card_name(min(cards, key=self.ranking.strength.__getitem__), self.trump)

    def _threats(self, card: Card) -> list[Card]:
        """The cards that beat `card` and that an opponent who has yet to play may hold."""
        opponents = [seat for seat in self.to_play if seat != self.partner]
        held = [other for seat in opponents for other in self._may_hold(seat)]
        return [other for other in held if self.ranking.beats(other, card)]

    def _may_hold(self, seat: Seat) -> list[Card]:
        return [card for card in self.view.unseen if self.view.board.may_hold(seat, card)]

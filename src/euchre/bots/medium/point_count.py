"""What five cards are worth with a given trump suit, and so which of six to discard."""

from dataclasses import dataclass

from euchre.rules import JOKER, TRUMPLESS, USUAL, Card, Options, Rank, Suit, Trump, ranking_under


@dataclass(frozen=True, slots=True, kw_only=True)
class PointCount:
    """A scale for valuing a hand: the points that each kind of card is worth."""

    right_bower: int
    left_bower: int
    trump_ace: int
    other_trump: int
    side_ace: int
    side_king: int
    void: int
    """For each missing suit, given two trumps to use on it."""

    def of(self, cards: tuple[Card, ...], trump: Suit, options: Options = USUAL) -> int:
        suit_of = ranking_under(trump).suit_of
        suits = [suit_of[card] for card in cards]
        voids = 4 - len(set(suits)) if suits.count(trump) >= 2 else 0
        points = [self._of_card(card, suit_of[card], trump) for card in cards]
        if options.joker and Card(Rank.JACK + trump) in cards:
            points.append(self.left_bower - self.right_bower)  # It is only the second trump.
        return sum(points) + voids * self.void

    def _of_card(self, card: Card, suit: Suit, trump: Suit) -> int:
        if suit is not trump:
            king = self.side_king if card.rank is Rank.KING else 0
            return self.side_ace if card.rank is Rank.ACE else king
        if card == JOKER:
            return self.right_bower
        if card.rank is Rank.JACK:
            return self.right_bower if card.suit is trump else self.left_bower
        return self.trump_ace if card.rank is Rank.ACE else self.other_trump


FOR_THREE_TRICKS = PointCount(
    right_bower=30, left_bower=19, trump_ace=17, other_trump=15, side_ace=8, side_king=2, void=5
)
FOR_FIVE_TRICKS = PointCount(
    right_bower=30, left_bower=26, trump_ace=22, other_trump=16, side_ace=19, side_king=8, void=9
)


def choose_discard(cards: tuple[Card, ...], trump: Trump) -> Card:
    """Makes a void if it can do so without giving up a winner, or else drops the lowest card."""
    ranking = ranking_under(trump)
    suit_of, strength = ranking.suit_of, ranking.strength
    suits = [suit_of[card] for card in cards]

    def worth(card: Card) -> tuple[bool, bool, bool, int, Card]:
        suit = suit_of[card]
        if suit is trump:
            return True, True, True, strength[card], card
        makes_no_void = trump is not TRUMPLESS and suits.count(suit) > 1
        wins = card.rank is Rank.ACE or (card.rank is Rank.KING and Rank.ACE + suit in cards)
        return False, wins, makes_no_void, strength[card], card

    return min(cards, key=worth)

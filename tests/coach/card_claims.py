"""What a sentence on an action claims, checked against where the cards really are."""

import re

from euchre.rules import (
    PASS,
    SUITS,
    Call,
    Defend,
    Give,
    OrderUp,
    Swap,
    partner_of,
    ranking_under,
)
from tests.coach.face_up import FaceUp

NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
CARD = r"(joker|\w+ bower|\w+ of \w+)"
HOLDING = r"(\w+ trumps?(?: \(with [\w ]+\))? and \w+ side aces?|\w+ aces? and \w+ kings?)"


class Truth:
    def __init__(self, hand, action):
        self.hand, self.action, self.board = hand, action, hand.board
        self.me, self.partner, self.trick = hand.turn, partner_of(hand.turn), hand.board.trick
        self.mine, self.card = hand.holdings[hand.turn], getattr(action, "card", None)
        self.trump = hand.board.trump or getattr(action, "suit", hand.board.upcard.suit)
        self.kept = [card for card in self.mine if card != self.card]
        self.legal = [getattr(legal, "card", None) for legal in hand.legal_actions]
        gone = (self.me, *(self.trick.seats if self.trick else ()))
        self.to_play = [seat for seat in self.board.players if seat not in gone]
        self.deck = self.board.options.deck
        self.foes = [seat for seat in self.to_play if seat != self.partner]
        self.tricks = self.board.tricks_won[self.me % 2]
        self.making = self.board.contract and self.board.contract.maker % 2 == self.me % 2

    def named(self, name):
        ranking = ranking_under(self.trump)
        top = {"joker": "JK", "right bower": ranking.right_bower, "left bower": ranking.left_bower}
        plain = {f"{c.rank.word} of {c.suit.word}": c for c in self.deck if c not in top.values()}
        return (top | plain)[name]

    def suit(self, word):
        return (
            self.trump
            if word.endswith("trump")
            else next(s for s in SUITS if s.word.startswith(word))
        )

    def of(self, cards, word):
        return [
            card for card in cards if ranking_under(self.trump).suit_of[card] is self.suit(word)
        ]

    def beaters(self, card):
        held = [other for seat in self.foes for other in self.hand.holdings[seat]]
        return [other for other in held if ranking_under(self.trump).beats(other, card)]

    def wins(self, card):
        return ranking_under(self.trump).beats(card, self.trick.winning_card)

    def sure(self):
        return self.wins(self.card) and not self.beaters(self.card)

    def on_top(self, name):
        return self.named(name) == self.trick.winning_card

    def placed(self, where, word):
        cards = sorted(self.of(self.mine, word), key=ranking_under(self.trump).strength.get)
        ends = {"only": cards, "lowest": cards[:1], "highest": cards[-1:]}
        return ends[where] == [self.card]

    def holds(self, cards, words, trump=None):
        trump = trump or self.trump
        trumps = [card for card in cards if ranking_under(trump).suit_of[card] is trump]
        aces = [card for card in cards if card.rank == "A" and card.suit is not trump]
        if trump == "N":
            counts = [NUMBERS[sum(card.rank == rank for card in cards)] for rank in "AK"]
            return words.split()[::3] == counts
        ranking = ranking_under(trump)
        return (
            words.startswith(NUMBERS[len(trumps)] + " trump")
            and f"and {NUMBERS[len(aces)]} side" in words
            and ("JK" in cards) == ("joker" in words)
            and (ranking.right_bower in cards) == bool(re.search("right|both", words))
            and (ranking.left_bower in cards) == bool(re.search("left|both", words))
        )

    def longest(self, word, words):
        suits = [suit for suit in SUITS if Call(suit) in self.hand.legal_actions]
        lengths = {s: sum(ranking_under(s).suit_of[card] is s for card in self.mine) for s in suits}
        suit = self.suit(word)
        return lengths[suit] == max(lengths.values()) and self.holds(self.mine, words, suit)

    def can_name_nothing(self):
        offered = {self.board.upcard.suit}
        suits = set(SUITS) - offered if self.board.turned_down else offered
        return not any(card[1] in suits for card in self.mine)

    def is_highest(self, name):
        strength = ranking_under(self.trump).strength
        return self.named(name) == self.card and strength[self.card] == max(
            map(strength.get, self.mine)
        )

    def is_call(self, alone):
        return isinstance(self.action, OrderUp | Call) and self.action.alone == alone

    def may_trump_later(self, word):
        later = len(self.board.tricks) + (len(self.mine) < 6)
        return self.may_trump(self.me, word, slice(later, None))

    def may_trump(self, seat, word, when):
        return self.can_happen(
            lambda tricks: any(
                self.of([plays[0][1]], word) and self.of([dict(plays)[seat]], "trump")
                for plays, _ in tricks[when]
            )
        )

    def partner_may_win(self):
        return self.can_happen(lambda tricks: tricks[len(self.board.tricks)][1] == self.partner)

    def can_happen(self, event):
        return any(map(event, FaceUp(self.hand).futures(self.card)))

    def others(self):
        played = [card for _, card in self.board.plays]
        upcard = [] if self.board.picked_up else [self.board.upcard]
        view = self.hand.view(self.me)
        seen = [*self.mine, *played, *upcard, *view.swapped, view.discard, view.loner_discard]
        return self.of([card for card in self.deck if card not in seen], "trump")


CARD_CLAIMS = {
    rf"no suit you may name is longer than (\w+), where you hold {HOLDING}": Truth.longest,
    rf"counting the upcard, you have {HOLDING}": lambda t, h: (
        t.me == t.board.dealer and t.holds([*t.mine, t.board.upcard], h)
    ),
    rf"without the {CARD} you still hold {HOLDING}": lambda t, c, h: (
        t.named(c) == t.card and t.holds(t.kept, h)
    ),
    r", the colour that was turned down,": lambda t: t.trump is t.board.upcard.suit.next,
    r"you hold no card of a suit that you could make trump": Truth.can_name_nothing,
    r"give up three low cards, with (\w+) (\w+?)s? among them, for three from the kitty": (
        lambda t, n, s: (
            isinstance(t.action, Swap) and len(t.of(t.action.cards, s)) == NUMBERS.index(n)
        )
    ),
    rf"you sit this hand out, so give your partner the {CARD}": lambda t, c: (
        t.action == Give(t.named(c)) and t.me not in t.board.players
    ),
    rf"the {CARD} is your best trump": lambda t, c: t.is_highest(c) and t.of([t.card], "trump"),
    rf"you hold nothing higher than the {CARD}": Truth.is_highest,
    r"so give it to your partner": lambda t: isinstance(t.action, Give),
    rf"a euchre takes three tricks, and you hold {HOLDING}": lambda t, h: (
        not t.making and t.holds(t.mine, h)
    ),
    r"so (defend alone|keep your partner in)": lambda t, how: t.action == Defend("alone" in how),
    r"nothing can be trumped": lambda t: t.trump == "N",
    rf"in (no trump|\w+) +you hold {HOLDING}": lambda t, s, h: (
        t.suit(s) is t.trump and t.holds(t.mine, h)
    ),
    r"you must take the joker": lambda t: (
        t.board.upcard == "JK" and PASS not in t.hand.legal_actions
    ),
    r"you are stuck": lambda t: PASS not in t.hand.legal_actions,
    rf"(your partner|the other side) would get the {CARD}": lambda t, who, c: (
        t.named(c) == t.board.upcard and (who == "your partner") == (t.partner == t.board.dealer)
    ),
    r"so (?:pass|turn it down)": lambda t: t.action == PASS,
    r"so (?:order|pick) it up": lambda t: t.is_call(False) and not isinstance(t.action, Call),
    r"so call it": lambda t: t.is_call(False) and isinstance(t.action, Call),
    r"so go alone": lambda t: t.is_call(True),
    rf"you hold nothing lower than the {CARD}, so let it go": lambda t, c: (
        t.named(c) == t.card
        and not any(ranking_under(t.trump).beats(t.card, kept) for kept in t.kept)
    ),
    rf"the {CARD} is your last card": lambda t, c: t.mine == (t.named(c),),
    rf"you must follow suit, and the {CARD} is your only (\w+)": lambda t, c, s: (
        t.of(t.mine, s) == [t.named(c)] and t.suit(s) is t.trick.led
    ),
    rf"the other side cannot beat your {CARD}, so lead it": lambda t, c: (
        t.named(c) == t.card and not t.trick and not t.beaters(t.card)
    ),
    rf"the other side can beat your {CARD} only by trumping it, so lead it": lambda t, c: (
        t.named(c) == t.card and t.of(t.beaters(t.card), "trump") == t.beaters(t.card)
    ),
    r"your partner has no (\w+), so lead one that they may trump": lambda t, s: (
        not t.of(t.hand.holdings[t.partner], s)
        and t.of([t.card], s)
        and t.may_trump(t.partner, s, slice(len(t.board.tricks), len(t.board.tricks) + 1))
    ),
    r"your partner chose trump, so lead the " + CARD + " to them": lambda t, c: (
        t.board.contract.maker == t.partner
        and t.of([t.named(c)], "trump") == [t.card]
        and t.trump not in t.board.voids(t.partner)
    ),
    r"you hold (\w+) trumps?, with (\w+) others? not accounted for": lambda t, n, m: (
        (NUMBERS.index(n), NUMBERS.index(m)) == (len(t.of(t.mine, "trump")), len(t.others()))
    ),
    r"for a chance to trump (\w+)(?: later)?": lambda t, s: (
        not t.of(t.kept, s) and t.may_trump_later(s)
    ),
    r"keep your trump(?: for later)?": lambda t: (
        t.of(t.kept, "trump") and not t.of([t.card], "trump")
    ),
    r"you have no (\w+)": lambda t, s: not t.of(t.mine, s),
    r"(?:lead|play|discard) your (only|lowest|highest) (\w+)": Truth.placed,
    rf"your partner's {CARD} is winning": lambda t, c: (
        t.on_top(c) and t.trick.winner == t.partner and not t.wins(t.card)
    ),
    rf"any card you can play beats your partner's {CARD}": lambda t, c: (
        t.on_top(c) and t.trick.winner == t.partner and all(map(t.wins, t.legal))
    ),
    rf"cover your partner's {CARD} with the {CARD}": lambda t, top, c: (
        t.on_top(top) and t.trick.winner == t.partner and t.named(c) == t.card and t.wins(t.card)
    ),
    r"an opponent has yet to play|with an opponent still to play": lambda t: t.foes,
    rf"the trick is your side's either way, and the {CARD} gives you the lead": lambda t, c: (
        t.named(c) == t.card and t.sure() and not t.beaters(t.trick.winning_card)
    ),
    rf"your {CARD} makes sure of": lambda t, c: t.named(c) == t.card and t.sure(),
    r"your side's third trick": lambda t: t.tricks == 2,
    r"the euchre": lambda t: t.tricks == 2 and not t.making,
    r"a trick, which stops a march": lambda t: t.tricks == 0 and not t.making,
    r"this trick for your side": Truth.sure,
    rf"beat the {CARD} with your {CARD}": lambda t, top, c: (
        t.on_top(top) and t.named(c) == t.card and t.wins(t.card)
    ),
    rf"your {CARD} beats the {CARD}": lambda t, c, top: (
        t.on_top(top) and t.named(c) == t.card and t.wins(t.card)
    ),
    rf"no card you can play beats the {CARD}": lambda t, c: (
        t.on_top(c) and not any(map(t.wins, t.legal))
    ),
    r"your partner may yet win this trick": Truth.partner_may_win,
    r"let this trick go": lambda t: t.trick.winner != t.partner and not t.wins(t.card),
    rf"save your {CARD}(?: for later)?": lambda t, c: t.named(c) in t.kept and t.wins(t.named(c)),
    rf"(?:lead|play|use) the {CARD}": lambda t, c: t.named(c) == t.card,
}

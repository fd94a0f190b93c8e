"""What a sentence on an action claims, checked against where the cards really are."""

import re

from euchre.rules import (
    PASS,
    SUITS,
    Call,
    Defend,
    Discard,
    Give,
    OrderUp,
    Swap,
    net_scores,
    partner_of,
    ranking_under,
)
from tests.coach.face_up import FaceUp

NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
CARD = r"(joker|\w+ bower|\w+ of \w+)"
HOLDING = r"(\w+ trumps?(?: \(with [\w ]+\))? and \w+ side aces?|\w+ aces? and \w+ kings?)"


class Truth:
    def __init__(self, hand, action, score=(0, 0)):
        self.score = score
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

    def others(self, word="trump"):
        """The cards of a suit that this seat has not seen."""
        played = [card for _, card in self.board.plays]
        upcard = [] if self.board.picked_up else [self.board.upcard]
        view = self.hand.view(self.me)
        seen = [*self.mine, *played, *upcard, *view.swapped, view.discard, view.loner_discard]
        return self.of([card for card in self.deck if card not in seen], word)

    def word(self, card):
        return ranking_under(self.trump).suit_of[card].word

    def above(self, card):
        """How many unseen cards of its suit are higher."""
        return sum(self.beats(other, card) for other in self.others(self.word(card)))

    def beats(self, card, other):
        return ranking_under(self.trump).beats(card, other)

    def trumps_in(self, suit):
        return [card for card in self.mine if ranking_under(suit).suit_of[card] is suit]

    def is_stopper(self, card):
        guards = len(self.of(self.kept, "trump")) - 1 if self.of([card], "trump") else 0
        return card in self.kept and self.above(card) <= guards

    def guards(self, small, big):
        suit = self.of(self.kept, self.word(big))
        return set(suit) == {small, big} and self.beats(big, small) and self.above(big) == 1

    def has_a_bower_everywhere(self):
        suits = set(SUITS) - {self.board.upcard.suit}
        return all(any(card.rank == "J" for card in self.trumps_in(s)) for s in suits)

    def foes_may_hold(self, word):
        """Each opponent to play has not shown out of this suit, and some of it is unseen."""
        return [
            bool(self.others(word)) and self.suit(word) not in self.board.voids(seat)
            for seat in self.foes
        ]

    def wins_the_game(self, seat, points):
        """Whether so many points to this seat's side put the game beyond the other."""
        rules, ours, theirs = self.board.options, self.score[seat % 2], self.score[1 - seat % 2]
        lead = ours + points - theirs
        if rules.hands:
            return lead > (rules.hands - 1) * max(net_scores(rules))
        return ours + points >= rules.target and (lead >= 2 or not rules.win_by_two)

    def a_loner_wins_for_them(self):
        rules = self.board.options
        return rules.going_alone and self.wins_the_game(self.me + 1, rules.lone_march_points)

    def partner_chose_trump(self):
        was_forced = self.board.upcard == "JK" and self.board.options.dealer_takes_joker
        return self.board.contract.maker == self.partner and not was_forced

    def may_win_later(self, cards):
        later = len(self.board.tricks) + (len(self.mine) < 6)
        return self.can_happen(
            lambda tricks: any(dict(plays)[winner] in cards for plays, winner in tricks[later:])
        )

    def threats(self, card):
        """The unseen cards that beat it, in suits that an opponent to play has not shown out of."""
        words = {self.word(other) for other in self.deck}
        held = [one for word in words if any(self.foes_may_hold(word)) for one in self.others(word)]
        return [other for other in held if self.beats(other, card)]

    def winners(self):
        return [card for card in self.legal if self.wins(card)]

    def throws(self):
        return isinstance(self.action, Discard) or (self.trick and not self.wins(self.card))

    def ruffs(self):
        return self.wins(self.card) and not self.of(self.mine, self.trick.led.word)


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
    r"a loner would win them the game": Truth.a_loner_wins_for_them,
    r"a march would win you the game": lambda t: t.wins_the_game(t.me, 2),
    r"you have fewer trumps in (\w+)": lambda t, s: (
        len(t.trumps_in(t.suit(s))) < len(t.trumps_in(t.trump))
    ),
    r"your partner turned down (\w+)": lambda t, s: (
        t.board.turned_down and (t.partner, t.suit(s)) == (t.board.dealer, t.board.upcard.suit)
    ),
    r"you hold a bower in every suit that you may name": Truth.has_a_bower_everywhere,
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
        t.partner_chose_trump()
        and t.of([t.named(c)], "trump") == [t.card]
        and t.trump not in t.board.voids(t.partner)
    ),
    r"you hold (\w+) trumps?, with (\w+) others? not accounted for": lambda t, n, m: (
        (NUMBERS.index(n), NUMBERS.index(m)) == (len(t.of(t.mine, "trump")), len(t.others()))
    ),
    rf"draw trump with the {CARD}": lambda t, c: (
        t.of([t.named(c)], "trump") == [t.card] and any(t.foes_may_hold("trump"))
    ),
    r"you are defending": lambda t: not t.making,
    r"nobody has led (\w+) yet": lambda t, s: (
        t.of([t.card], s) and not t.of([trick.cards[0] for trick in t.board.tricks], s)
    ),
    r"your side has no trick yet": lambda t: t.tricks == 0,
    rf"keep the {CARD} as a stopper": lambda t, c: (
        t.is_stopper(t.named(c)) and t.may_win_later([t.named(c)])
    ),
    rf"keep the {CARD} to guard the {CARD}": lambda t, small, big: t.guards(
        t.named(small), t.named(big)
    ),
    rf"keep the {CARD}, the highest (\w+) left": lambda t, c, s: (
        t.named(c) in t.of(t.kept, s)
        and not any(t.beats(one, t.named(c)) for held in t.hand.holdings for one in t.of(held, s))
    ),
    rf"the {CARD} is your lowest card that makes sure of": lambda t, c: (
        t.named(c) == t.card
        and t.sure()
        and all(
            any(t.beats(other, card) for other in t.others() + t.others(t.word(card)))
            for card in t.winners()
            if t.beats(t.card, card)
        )
    ),
    rf"the {CARD} is your lowest trump that beats the {CARD}": lambda t, c, top: (
        t.on_top(top)
        and t.of([t.named(c)], "trump") == [t.card]
        and [card for card in t.winners() if not t.beats(card, t.card)] == [t.card]
    ),
    r"for a chance to trump (\w+) later": lambda t, s: not t.of(t.kept, s) and t.may_trump_later(s),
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
    rf"(?:lead|play|use|discard) the {CARD}": lambda t, c: t.named(c) == t.card,
}

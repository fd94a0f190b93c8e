"""Each idea's maxim, clause by clause, as facts about the cards beside which it is shown."""

from itertools import permutations

from euchre.rules import PASS, SUITS, Call, OrderUp
from tests.coach.card_claims import Truth


def rule_of_thumb(_):
    """For a clause about Euchre at large, which claims nothing of these cards."""
    return True


def own(t):
    """The cards to bid on: a dealer counts the upcard."""
    takes_it = t.me == t.board.dealer and not t.board.turned_down
    return [*t.mine, t.board.upcard] if takes_it else t.mine


def trumps(t, suit=None):
    suit = suit or t.trump
    return [card for card in own(t) if card in ("JK", f"J{suit.next}") or card[1] == suit]


def nameable(t):
    if not t.board.turned_down:
        return [t.board.upcard.suit]
    return [suit for suit in SUITS if Call(suit) in t.hand.legal_actions]


def has_top_trump(cards):
    return any(card[0] == "J" for card in cards)


def defends_the_deal(t):
    return (t.me - t.board.dealer) % 2


def calls_the_other_colour(t):
    return isinstance(t.action, Call) and t.trump.next is not t.board.upcard.suit


def plays_trump(t):
    return bool(t.of([t.card], "trump"))


def leads_trump(t):
    return not t.trick and plays_trump(t)


def leads_a_side_suit(t):
    return not t.trick and not plays_trump(t) and t.trump != "N"


def keeps_trump(t):
    return t.of(t.kept, "trump")


def kept_trump_may_win(t):
    return t.may_win_later(keeps_trump(t))


def partner_is_winning(t):
    return t.trick.winner == t.partner


def they_are_winning(t):
    return not partner_is_winning(t)


def ducks(t):
    return t.winners() and not t.wins(t.card)


def is_best_winner(t):
    return t.wins(t.card) and not any(t.beats(card, t.card) for card in t.winners())


def lower_winners(t):
    return [card for card in t.winners() if t.beats(t.card, card)]


def is_lowest_of_suit(t):
    return not any(t.beats(t.card, card) for card in t.of(t.kept, t.word(t.card)))


def suits_led(t):
    return {t.word(trick.cards[0]) for trick in t.board.tricks}


def is_less_likely_to_be_trumped(t):
    stale = {t.word(card) for card in t.kept if not t.of([card], "trump")} & suits_led(t)
    more_are_out = all(len(t.others(t.word(t.card))) > len(t.others(word)) for word in stale)
    return stale and more_are_out and any(t.foes_may_hold("trump"))


MAXIM_CLAIMS = {
    "donation": {
        "order it up": lambda t: t.action == OrderUp() and defends_the_deal(t),
        "on a weak hand": lambda t: len(trumps(t)) <= 2 and not has_top_trump(trumps(t)),
        "risk a euchre": lambda t: not t.wins_the_game(t.me + 1, 2),
        "they cannot win with a loner": Truth.a_loner_wins_for_them,
    },
    "loner": {
        "go alone": lambda t: t.is_call(True),
        "with mostly trumps and aces": lambda t: (
            len({*trumps(t), *(card for card in own(t) if card[0] == "A")}) >= 3
        ),
        "three tricks still score, and five score more": lambda t: (
            t.board.options.lone_march_points > 2
        ),
    },
    "next": {
        "call the colour that was turned down": lambda t: (
            t.board.turned_down and t.trump is t.board.upcard.suit.next
        ),
        "the dealer’s side is unlikely to hold its bowers": defends_the_deal,
    },
    "crossing_the_river": {
        "call the other colour": calls_the_other_colour,
        "when you hold more trumps there than in next": lambda t: (
            len(trumps(t)) > len(trumps(t, t.board.upcard.suit.next))
        ),
    },
    "reverse_next": {
        "your partner turned down one colour": lambda t: (
            (t.partner, PASS) in t.board.bids and t.partner == t.board.dealer
        ),
        "expect their help in the other": lambda t: calls_the_other_colour(t) and t.is_call(False),
    },
    "longest_suit": {
        "when you are stuck": lambda t: PASS not in t.hand.legal_actions,
        "name the suit in which you hold the most trumps": lambda t: (
            len(trumps(t)) == max(len(trumps(t, suit)) for suit in nameable(t))
        ),
    },
    "three_trumps": {
        "three trumps or more": lambda t: len(trumps(t)) >= 3,
        "are usually enough to name the suit": lambda t: isinstance(t.action, OrderUp | Call),
    },
    "assisting": {
        "your partner gets the upcard": lambda t: (
            t.partner == t.board.dealer and t.hand.play(t.action).board.picked_up
        ),
        "two trumps in your hand make three for your side": lambda t: len(trumps(t)) == 2,
    },
    "the_score": {
        "a loner’s extra points are no use to you at this score": lambda t: (
            t.board.options.going_alone and t.wins_the_game(t.me, 2)
        ),
        "take your partner along": lambda t: t.is_call(False),
    },
    "counting_on_partner": {
        "name trump with your partner in the hand": lambda t: t.is_call(False),
        "count on them for a trick": rule_of_thumb,
    },
    "minding_the_upcard": {
        "ordering it up would hand the dealer a trump": lambda t: (
            defends_the_deal(t) and t.hand.play("order").board.picked_up
        ),
        "you need more than usual": lambda t: t.action == PASS,
    },
    "passing_to_defend": {
        "you hold a bower in every suit that is left": Truth.has_a_bower_everywhere,
        "let somebody else name trump": lambda t: (
            t.action == PASS and t.hand.play(PASS).turn is not None
        ),
    },
    "too_thin": {
        "pass when no suit that you could name gives you three trumps with a bower among them": (
            lambda t: (
                t.action == PASS
                and not any(
                    len(trumps(t, s)) >= 3 and has_top_trump(trumps(t, s)) for s in nameable(t)
                )
            )
        ),
    },
    "leading_to_partner": {
        "your partner named trump": Truth.partner_chose_trump,
        "lead it to them": lambda t: leads_trump(t) and t.others(),
    },
    "drawing_trump": {
        "lead trump": leads_trump,
        "to draw any that the defenders hold": lambda t: t.making and any(t.foes_may_hold("trump")),
        "before they can use them on side suits": rule_of_thumb,
    },
    "sure_trump": {
        "lead a trump": leads_trump,
        "the other side cannot beat, and your side keeps the lead": lambda t: not t.beaters(t.card),
    },
    "cashing_a_winner": {
        "lead the highest card left in a suit": lambda t: not t.trick and not t.above(t.card),
        "while your opponents may still have to follow": lambda t: (
            all(t.foes_may_hold(t.word(t.card))) and len(t.others(t.word(t.card))) >= len(t.foes)
        ),
    },
    "partners_void": {
        "lead a suit that your partner has run out of": lambda t: (
            not t.of(t.hand.holdings[t.partner], t.word(t.card))
        ),
        "they may trump it": lambda t: t.may_trump(
            t.partner, t.word(t.card), slice(len(t.board.tricks), len(t.board.tricks) + 1)
        ),
    },
    "defending_with_trump": {
        "do not lead trump for the makers": lambda t: not t.making,
        "keep yours": keeps_trump,
        "lead a side suit": leads_a_side_suit,
    },
    "keeping_control": {
        "lead a side suit": leads_a_side_suit,
        "keep your trump to win the lead back": kept_trump_may_win,
    },
    "fresh_suit": {
        "lead a side suit": leads_a_side_suit,
        "has not been led": lambda t: t.word(t.card) not in suits_led(t),
        "it is trumped less often than one that has": is_less_likely_to_be_trumped,
    },
    "trusting_your_partner": {
        "your partner is winning this trick": partner_is_winning,
        "leave it to them and save your good card": ducks,
    },
    "second_hand_low": {
        "you play second and your partner plays last": lambda t: (
            len(t.trick.cards) == 1
            and max(t.to_play, key=lambda seat: (seat - t.me) % 4) == t.partner
        ),
        "keep your good card": ducks,
        "let them try": Truth.partner_may_win,
    },
    "trumping_in": {
        "the other side is winning": they_are_winning,
        "you cannot follow suit": Truth.ruffs,
        "trump it": plays_trump,
    },
    "trumping_high": {
        "an opponent plays after you and may beat a small trump": lambda t: any(
            len(t.threats(card)) > len(t.threats(t.card)) for card in lower_winners(t)
        ),
        "use your highest": lambda t: t.ruffs() and is_best_winner(t),
    },
    "third_hand_high": {
        "you are your side’s last to play": lambda t: (
            len(t.trick.cards) == 2 and t.partner not in t.to_play
        ),
        "make the last opponent beat your best": lambda t: len(t.foes) == 1 and is_best_winner(t),
    },
    "taking_the_trick": {
        "the other side is winning": they_are_winning,
        "you can beat them, so do it now": lambda t: t.wins(t.card),
    },
    "winning_cheaply": {
        "use the lowest card that makes sure of the trick": lambda t: (
            t.sure() and all(map(t.threats, lower_winners(t)))
        ),
        "keep any higher one for another": rule_of_thumb,
    },
    "trumping_low": {
        "use your smallest trump that beats the cards so far": lambda t: (
            t.ruffs() and not lower_winners(t)
        ),
        "keep the higher for later": lambda t: any(t.beats(card, t.card) for card in t.kept),
    },
    "covering_partner": {
        "your partner’s card can still be beaten": lambda t: (
            partner_is_winning(t) and t.threats(t.trick.winning_card)
        ),
        "play over it": lambda t: t.wins(t.card),
    },
    "stopper": {
        "your side has no trick yet": lambda t: t.tricks == 0,
        "hold on to the card that could stop a march": lambda t: (
            not t.making and t.may_win_later([*filter(t.is_stopper, t.kept)])
        ),
    },
    "saving_trump": {
        "part with a side card": lambda t: t.throws() and not plays_trump(t),
        "keep your trump for a better trick": kept_trump_may_win,
    },
    "making_a_void": {
        "get rid of your only card in a side suit": lambda t: (
            not plays_trump(t) and not t.of(t.kept, t.word(t.card))
        ),
        "you can trump that suit": lambda t: t.may_trump_later(t.word(t.card)),
    },
    "keeping_winners": {
        "throw away a card that can be beaten": lambda t: t.throws() and t.above(t.card),
        "keep the one that is highest in its suit": lambda t: not all(map(t.above, t.kept)),
    },
    "keeping_a_guard": {
        "keep a small card beside the second best of a suit, to throw under the best": lambda t: (
            any(t.guards(*pair) for pair in permutations(t.kept, 2))
        ),
    },
    "losing_cheaply": {
        "you are giving up a card": lambda t: t.throws() and t.above(t.card),
        "make it the lowest of its suit": is_lowest_of_suit,
    },
}

"""Ideas about naming trump, and about passing."""

from euchre.coach.ideas.facts import Naming, Passing
from euchre.coach.ideas.idea import Idea
from euchre.coach.ideas.plain import bid_advice, bid_because, describe_bid
from euchre.coach.words import holding
from euchre.rules import Suit
from euchre.rules.scoring import MARCH_POINTS


def _is_a_donation(it: Naming) -> bool:
    ours, theirs = it.view.points_needed
    options = it.board.options
    only_a_loner_wins = options.going_alone and MARCH_POINTS < theirs <= options.lone_march_points
    is_weak = len(it.trumps) <= 2 and not it.top_trumps_in(it.suit)
    against_the_dealer = not (it.is_second_round or it.alone or it.we_deal)
    return against_the_dealer and is_weak and only_a_loner_wins and ours < theirs


def _is_mostly_winners(it: Naming) -> bool:
    return it.alone and len(it.trumps) >= 2 and len(it.trumps) + it.aces >= 3


def _calling_next(it: Naming) -> str:
    suit, held = f"{it.suit.word}, the colour that was turned down", holding(it.cards, it.suit)
    return f"In {suit}, you hold {held}, so {bid_advice(it)}."


def _crosses_the_river(it: Naming) -> bool:
    is_longer = len(it.trumps) > len(it.trumps_in(it.next_suit))
    return it.is_second_round and it.sits_first and is_longer


def _is_the_longest(it: Naming) -> bool:
    longest = max(len(it.trumps_in(suit)) for suit in it.suits_on_offer)
    return it.board.dealer_is_stuck and len(it.trumps) == longest


def _assists(it: Naming) -> bool:
    return it.partner_deals and not (it.is_second_round or it.alone) and len(it.trumps) == 2


def _has_no_use_for_a_loner(it: Naming) -> bool:
    return it.could_go_alone and not it.alone and it.view.points_needed[0] <= MARCH_POINTS


def _is_too_thin(it: Passing) -> bool:
    return all(len(it.trumps_in(s)) + it.top_trumps_in(s) <= 3 for s in it.suits_on_offer)


def _lies_in_wait(it: Passing) -> bool:
    others_may_call = it.is_second_round and it.view.seat != it.board.dealer
    left = [suit for suit in Suit if suit is not it.board.upcard.suit]
    return others_may_call and all(map(it.bowers_in, left))


IDEAS = (
    Idea(
        "donation",
        "A donation",
        "Order it up on a weak hand, and risk a euchre, so that they cannot win with a loner.",
        "When you are nearly home and only a loner could beat you, a euchre is the cheaper loss: "
        "it leaves them short, and then the deal is yours. Do not donate if you hold a card that "
        "would stop the loner anyway.",
        about=Naming,
        when=_is_a_donation,
        sentence=lambda it: bid_because(it, "A loner would win them the game"),
    ),
    Idea(
        "loner",
        "Going alone",
        "Go alone with mostly trumps and aces: three tricks still score, and five score more.",
        "Going alone gives up your partner’s cards, and nothing else. If you expect three tricks "
        "from your own trumps and aces, you risk little, so even a small chance of all five pays.",
        about=Naming,
        when=_is_mostly_winners,
        sentence=describe_bid,
    ),
    Idea(
        "next",
        "Next",
        "Call the colour that was turned down: the dealer’s side is unlikely to hold its bowers.",
        "Two suits of one colour share their bowers. A side that turns one down seldom holds a "
        "jack of that colour, so those jacks are more likely your partner’s or buried. From the "
        "first seat you can call next on less than you would need elsewhere.",
        about=Naming,
        when=lambda it: it.is_second_round and it.is_next and not it.we_deal,
        sentence=_calling_next,
    ),
    Idea(
        "crossing_the_river",
        "Crossing the river",
        "Call the other colour when you hold more trumps there than in next.",
        "A dealer who turns down one colour often holds the other, so calling it from the first "
        "seat runs into their strength. That is crossing the river. It is right when your hand "
        "is clearly better in that suit than in next.",
        about=Naming,
        when=_crosses_the_river,
        sentence=lambda it: bid_because(it, f"You have fewer trumps in {it.next_suit.word}"),
    ),
    Idea(
        "reverse_next",
        "Reverse next",
        "Your partner turned down one colour, so expect their help in the other.",
        "This is next, seen from the dealer’s side. Your partner’s pass says that they lack the "
        "bowers of that colour. From the second seat, a suit of the other colour is the one in "
        "which they are most likely to help.",
        about=Naming,
        when=lambda it: it.is_second_round and it.partner_deals and not (it.is_next or it.alone),
        sentence=lambda it: bid_because(
            it, f"Your partner turned down {it.board.upcard.suit.word}"
        ),
    ),
    Idea(
        "longest_suit",
        "Your longest suit",
        "When you are stuck, name the suit in which you hold the most trumps.",
        "A stuck dealer cannot wait for a good hand. Small trumps take tricks once a side suit "
        "has run out, so length counts for more than one high card. Count the left bower in.",
        about=Naming,
        when=_is_the_longest,
        sentence=describe_bid,
    ),
    Idea(
        "three_trumps",
        "Three trumps",
        "Three trumps or more are usually enough to name the suit.",
        "With three of the trumps you can outlast each opponent, and you need only three tricks "
        "between you and your partner. The dealer counts the upcard as one. Passing such a hand "
        "lets the other side choose a suit in which you have little.",
        about=Naming,
        when=lambda it: len(it.trumps) >= 3 and not it.board.upcard_is_forced,
        sentence=describe_bid,
    ),
    Idea(
        "assisting",
        "Assisting the dealer",
        "Your partner gets the upcard, so two trumps in your hand make three for your side.",
        "When your partner deals, ordering it up gives them a trump and a discard, so you can "
        "order on less. Hold back on a thin hand if the upcard is the jack, since they will "
        "pick it up anyway, and may want to go alone.",
        about=Naming,
        when=_assists,
        sentence=describe_bid,
    ),
    Idea(
        "the_score",
        "The score",
        "A loner’s extra points are no use to you at this score, so take your partner along.",
        "Points past the end of the game are worth nothing. When a march is enough to win, going "
        "alone can only cost you your partner’s help. Look at the score before every bid.",
        about=Naming,
        when=_has_no_use_for_a_loner,
        sentence=lambda it: bid_because(it, "A march would win you the game"),
    ),
    Idea(
        "counting_on_partner",
        "Counting on your partner",
        "Name trump with your partner in the hand, and count on them for a trick.",
        "A partner takes about one trick in a hand. So two likely tricks of your own are enough "
        "to bid on, and a hand with a loser or two does better with help than alone.",
        about=Naming,
        when=lambda it: not it.alone and len(it.trumps) >= 2,
        sentence=describe_bid,
    ),
    Idea(
        "minding_the_upcard",
        "Minding the upcard",
        "Ordering it up would hand the dealer a trump, so you need more than usual.",
        "The dealer takes the upcard and throws away their worst card. Order against them only "
        "with three tricks in sight. If they pick it up into your trumps you may euchre them, "
        "and if they turn it down you get another turn.",
        about=Passing,
        when=lambda it: not (it.is_second_round or it.we_deal),
        sentence=describe_bid,
    ),
    Idea(
        "passing_to_defend",
        "Passing to defend",
        "You hold a bower in every suit that is left, so let somebody else name trump.",
        "A hand with jacks of both colours is good whatever trump is, and a euchre is worth more "
        "than making a point. With stick the dealer, somebody has to bid into you.",
        about=Passing,
        when=_lies_in_wait,
        sentence=lambda _: "You hold a bower in every suit that you may name, so pass.",
    ),
    Idea(
        "too_thin",
        "Too thin to call",
        "Pass when no suit that you could name gives you three trumps with a bower among them.",
        "Making a bid earns one point, and a euchre costs two or more. Without two likely "
        "tricks of your own, you lose more by naming trump than by defending.",
        about=Passing,
        when=_is_too_thin,
        sentence=describe_bid,
    ),
)

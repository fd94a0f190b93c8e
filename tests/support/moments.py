"""A table stopped at each moment that a screen must be able to draw. Seat 0 is the viewer."""

from random import Random

from euchre.rules import Deal, Hand, Options
from tests.support.tables import Evening

NAMES = ("Ana", "Ben", "Cy", "Dee")
AWKWARD_NAMES = (
    "Wilhelmina Wolfeschlegel",
    "عبد الرحمن بن عبد العزيز",
    "🎉👩‍👩‍👧‍👦🃏🇨🇦🎉🎉🎉🎉",
    "W" * 24,
)
ALIKE_NAMES = ("Christina", "Christopher M", "Grandma Jo", "Christopher P")


def dealt(names, dealer, *actions, seed=4, **options):
    """The first hand of a game, after `actions`. "call" names the first suit on offer."""
    evening = Evening(*names)
    for seat, member in enumerate(evening.table.roster.members):
        if evening.table.roster.seats[seat] != member.id:
            evening.do("tv", "place", member=member.id, seat=seat)
    evening.do("tv", "configure", options=options, hints=True)
    evening.start_with(Deal.shuffled(dealer, Random(seed), evening.table.options.deck))
    for action in actions:
        place = {"call": 1, "call alone": 2}.get(action)
        evening.act(evening.offered(evening.on_turn)[place] if place else action)
    return evening


def played_until(evening, condition):
    evening.play_until(lambda table: condition(table["hand"]))
    return evening


def ended_as(names, outcome):
    for seed in range(2000):
        evening = dealt(names, 3, "order alone" if outcome == "lone_march" else "order", seed=seed)
        played_until(evening, lambda hand: hand["result"])
        if evening.public["hand"]["result"]["outcome"] == outcome:
            return evening
    raise AssertionError(f"no hand ended as {outcome}")


def must_follow(names):
    """Late in a game, the viewer plays last and holds a card that may not be played."""
    evening = dealt(names, 0, "order")
    evening.play_until(
        lambda table: (
            sum(table["score"]) > 6
            and table["hand"]["last_trick"]
            and any(card["refusal"] for card in evening.sees(names[0])["you"]["cards"])
        )
    )
    return evening


def first_deal_where(condition, names, dealer, *actions, **options):
    rules = Options(**options)
    for seed in range(20_000):
        if condition(Hand.start(Deal.shuffled(dealer, Random(seed), rules.deck), rules)):
            return dealt(names, dealer, *actions, seed=seed, **options)
    raise AssertionError("no deal was like that")


def going_under(names):
    """The viewer holds five low cards, a seven and an eight among them, and the joker is up."""

    def is_poor(hand):
        ranks = {card.rank for card in hand.holdings[0]}
        return hand.deal.upcard == "JK" and {"7", "8"} <= ranks <= set("789T")

    return first_deal_where(is_poor, names, 3, go_under="any_three", lowest_rank=7, joker=True)


def taking_the_joker(names):
    rules = {"joker": True, "dealer_takes_joker": True}
    return first_deal_where(lambda hand: hand.board.upcard_is_forced, names, 0, **rules)


def misdeal(names, hands):
    rules = {"lowest_rank": 7, "farmers_hand": True, "ace_no_face": True}
    return first_deal_where(lambda hand: len(hand.board.shown) == hands, names, 3, **rules)


def drawn_game(names):
    for seed in range(200):
        evening = dealt(names, 0, seed=seed, hands=2)
        evening.finish_game()
        if evening.public["ending"]["winner"] is None:
            return evening
    raise AssertionError("no game was drawn")


def someone_away(names):
    evening = played_until(dealt(names, 2, "order"), lambda hand: hand["trick"])
    evening.drop(names[1])
    evening.drop(names[2])
    evening.do("tv", "stand_in", seat=2)
    return evening


def game_over(names, games, **options):
    evening = dealt(names, 0, **options)
    evening.finish_game()
    for _ in range(games - 1):
        evening.do("tv", "rematch")
        evening.finish_game()
    return evening


def with_a_queue(evening):
    for name in ("Bartholomew Featherstone", "Maximiliana Huddlestone", "Gran"):
        evening.arrive(name)
    return evening


def in_the_lobby(names):
    """The most that a lobby can have to say."""
    evening = game_over(names, 1, canadian_loner=True, loner_lead="left_of_loner")
    evening.do("tv", "to_lobby")
    evening.do("tv", "configure", hints=True, pace="relaxed", clock=60)
    evening.arrive("Eve")
    return evening


MOMENTS = {
    "first bid": lambda names: dealt(names, 1, "pass", "pass"),
    "waiting": lambda names: dealt(names, 3, "pass", "pass"),
    "second round": lambda names: dealt(names, 2, *["pass"] * 5),
    "stuck": lambda names: dealt(names, 0, *["pass"] * 7),
    "must go alone": lambda names: dealt(names, 2, "pass", canadian_loner=True),
    "six cards": lambda names: dealt(names, 0, "pass", "pass", "order"),
    "must follow": must_follow,
    "full trick": lambda names: played_until(
        dealt(names, 3, *["pass"] * 4, "call"), lambda hand: sum(hand["tricks"]) == 2
    ),
    "sitting out": lambda names: played_until(
        dealt(names, 1, "order alone"), lambda hand: hand["trick"]
    ),
    "someone away": someone_away,
    "euchred": lambda names: ended_as(names, "euchred"),
    "lone march": lambda names: ended_as(names, "lone_march"),
    "thrown in": lambda names: dealt(names, 0, *["pass"] * 8, stick_the_dealer=False),
    "going under": going_under,
    "taking the joker": taking_the_joker,
    "no trump on offer": lambda names: dealt(names, 2, *["pass"] * 5, no_trump=True),
    "giving": lambda names: dealt(names, 0, "pass", "order alone", partners_best=True),
    "defending": lambda names: dealt(names, 2, *["pass"] * 4, "call alone", defend_alone=True),
    "two misdeals": lambda names: misdeal(names, 2),
    "game over": lambda names: game_over(names, 1),
    "long evening": lambda names: with_a_queue(game_over(names, 3, target=15)),
    "a queue": lambda names: with_a_queue(must_follow(names)),
}

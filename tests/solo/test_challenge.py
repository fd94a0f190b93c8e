import json
from hashlib import sha256
from random import Random

import pytest

from euchre import coach, solo
from euchre.analysis.rollouts import hard_choice
from euchre.bots.medium import first_medium, medium
from euchre.notation.egn import write_game
from euchre.rules import DECK, Hand, Options
from euchre.solo.challenge import fixed_play
from euchre.solo.challenge.terms import daily
from euchre.solo.save import restore
from tests.support.random_hands import EVERY_OPTIONS
from tests.support.records import document, random_game

DAY = "2026-12-25"


def ask(seed=0, **request):
    return json.loads(json.dumps(solo.answer(request, Random(seed))))


def played(seed=0, choose=lambda offered, save: offered[0], **cards):
    state = ask(seed, type="take_up", **cards)
    while not state["summary"]:
        you, save = state["view"]["you"], state["save"]
        assert you["position"] is None and not state["can_undo"]
        offered = [one["action"] for one in you["bids"] + you["cards"] if one["action"]]
        move = {"type": "act", "action": choose(offered, save)} if offered else {"type": "advance"}
        state = ask(seed, save=save, **move)
    return state


def link_to(game, seat, hand=None, **bots):
    opened = coach.answer({"type": "open", "text": write_game(game, "ABCD")})
    assert opened["playable"]
    counted = [one for one in opened["hands"] if one["counts"]]
    hands = counted if hand is None else [opened["hands"][hand]]
    return ask(
        type="make_link",
        hands=[{**one, "hands": one["record"]["dealt"], "frames": None} for one in hands],
        whole_game=hand is None,
        rules=opened["rules"],
        seat=seat,
        score=opened["score"] if hand is None else hands[0]["points"],
        **{"opponents": "easy", "partner": "medium", **bots},
    )["link"]


def test_a_days_deals_are_what_the_manual_says_and_never_change():
    deals = daily(DAY).deals
    for number, deal in enumerate(deals, 1):
        order = {card: sha256(f"euchre daily 1 {DAY} {number} {card}".encode()) for card in DECK}
        assert list(deal.cards) == sorted(DECK, key=lambda card: order[card].hexdigest())
    assert [deal.dealer for deal in deals] == [3, 0, 1, 2]
    assert daily("2026-12-26").deals[0] != deals[0]


def test_the_same_moves_get_the_same_game_on_any_device():
    first, second = played(1, day=DAY), played(2, day=DAY)
    assert first == second
    assert len(first["challenge"]["nets"]) == len(first["save"]["deals"]) == 4
    assert (
        sum(first["challenge"]["nets"])
        == first["summary"]["score"][0] - first["summary"]["score"][1]
    )


def test_whoever_plays_as_hard_does_matches_its_score():
    def as_hard(offered, save):
        view = restore(save)[1].game.view(0)
        return str(hard_choice(type(view)(0, view.cards, view.board, view.secrets, (0, 0), 4)))

    result = played(choose=as_hard, day=DAY)["challenge"]
    assert (result["score"], result["nets"]) == (result["hard_score"], result["hard_nets"])
    assert played(day=DAY)["challenge"]["hard_nets"] == result["hard_nets"]


def test_a_link_seats_the_medium_bot_of_the_release_that_made_it():
    def bots_that_fit(link):
        """Which medium would have made every move of the other three seats."""
        fitting = {first_medium, medium}
        game = restore(played(link=link)["save"])[1].game
        for whole, before in zip(game.hands, scores_before(game), strict=True):
            hand = Hand.start(whole.deal, game.options)
            for seat, action in whole.history:
                view = hand.view(seat, before)
                fitting = {bot for bot in fitting if not seat or bot(view, Random()) == action}
                hand = hand.play(action)
        return fitting

    link = link_to(random_game(2, Options(target=5)), 0, opponents="medium")
    assert link.startswith("2-") and bots_that_fit(link) == {medium}
    assert bots_that_fit(f"1{link[1:]}") == {first_medium}
    assert link_to(random_game(1), 0, partner="hard").startswith("1-")


def scores_before(game):
    points = [hand.result.points for hand in game.hands]
    return [
        tuple(sum(one[side] for one in points[:n]) for side in (0, 1)) for n in range(len(points))
    ]


def test_there_is_no_undo():
    state = ask(type="take_up", day=DAY)
    moved = ask(type="act", save=state["save"], action="pass")
    assert ask(type="undo", save=moved["save"])["code"] == "not_now"


@pytest.mark.parametrize("day", ["2026-02-30", "20261225", "", "2026-12-25 "])
def test_a_day_that_is_none_is_refused(day):
    assert "is not a day" in ask(type="take_up", day=day)["message"]


@pytest.mark.parametrize(
    "options", [Options(target=5), Options(target=5, joker=True, lowest_rank=7)]
)
@pytest.mark.parametrize("seat", [0, 3])
def test_a_link_deals_a_friend_the_senders_cards_and_carries_the_result(options, seat):
    game = random_game(seat, options)
    link = link_to(game, seat)
    ours, theirs = game.score[seat % 2], game.score[1 - seat % 2]
    assert ask(type="describe", link=link)["their_score"] == [ours, theirs]
    theirs = restore(played(link=link)["save"])[1].game
    for sent, got in zip(game.hands, theirs.hands, strict=False):
        assert (got.deal.hands[0], got.deal.upcard) == (sent.deal.hands[seat], sent.deal.upcard)
        assert got.deal.dealer == (sent.deal.dealer - seat) % 4

    one_hand = restore(played(link=link_to(game, seat, hand=1))["save"])[1].game
    assert [hand.deal.hands for hand in one_hand.hands] == [
        game.hands[1].deal.seen_from(seat).hands
    ]


def test_a_game_that_outlasts_the_senders_goes_on_with_more_cards():
    game = random_game(1, Options(target=5))
    short = type(game)(game.hands[0])
    state = played(link=link_to(short, 0))
    assert max(state["summary"]["score"]) >= 5
    assert state == played(9, link=link_to(short, 0))


def passing(offered, save):
    return "pass" if "pass" in offered else offered[0]


@pytest.mark.parametrize("hand", [0, None])
def test_a_hand_that_a_friend_throws_in_is_scored_and_not_dealt_again(hand, monkeypatch):
    games = (random_game(seed, Options(hands=4, stick_the_dealer=False)) for seed in range(999))
    game = next(game for game in games if game.hands[0].board.contract and len(game.hands) > 4)
    sent = [one.deal for one in game.hands if one.board.contract][: 4 if hand is None else 1]
    monkeypatch.setattr(fixed_play, "choose_safely", lambda bot, *_: "pass")
    state = played(choose=passing, link=link_to(game, 0, hand))
    got = [one.deal for one in restore(state["save"])[1].game.hands]
    assert [(one.dealer, one.hands) for one in got] == [(one.dealer, one.hands) for one in sent]
    result = state["challenge"]
    assert (result["score"], result["nets"]) == ([0, 0], [0] * len(sent))
    assert result["hard_nets"] == result["nets"]
    reviewed = coach.answer({"type": "open", "text": state["summary"]["egn"]})
    assert reviewed["drawn"] and reviewed["playable"]


def test_a_challenge_that_release_2_dealt_again_plays_on():
    link = link_to(random_game(1, Options(stick_the_dealer=False)), 0, hand=0)
    save = ask(type="take_up", link=link)["save"]
    del save["counts_thrown_in"]
    save |= {"deals": save["deals"] * 2, "actions": [["pass"] * 8, []]}
    assert not restore(save)[1].game.over


@pytest.mark.parametrize("options", EVERY_OPTIONS[:12])
def test_any_game_of_ours_can_be_sent_whole(options):
    game = random_game(1, options)
    assert ask(type="describe", link=link_to(game, 0))["their_score"] == list(game.score)


def test_a_game_that_no_table_of_ours_could_play_is_not_offered():
    from_behind, out_of_turn = document(random_game(1)), document(random_game(1))
    from_behind["metadata"]["initialScore"] = [0, 1]
    del out_of_turn["deals"][1]
    for egn in (from_behind, out_of_turn):
        assert not coach.answer({"type": "open", "text": json.dumps(egn)})["playable"]


def test_the_first_links_still_open():
    link = (
        "1-eJw1jksOwyAMBe_iNYuy5SpRhBwwhIZAC6YfRbl7SarsRtaMnjcoLVIFtQFj8cSg5E1A5WAWzTNpSxipgOLSSI"
        "DPIXmNMSe6TgcXHQktKIjkWGd3VQIMJrQBkz41UA5j7dGMyfZRuQuYMncagLB-e7CSDW2FUcC1LP94Sjbcn3X5mK"
        "m90LuS3w-aOa7p8KvJpX81SHEb9x8TuEsJ"
    )
    assert ask(type="describe", link=link)["their_score"] == [1, 0]
    assert ask(type="take_up", link=link)["save"]["deals"][0].startswith("9S JC JD QC QH")


def test_a_damaged_link_gets_a_clear_message_and_a_dressed_one_opens():
    link, rng = link_to(random_game(1), 0), Random(1)
    cover = ask(type="describe", link=link)
    assert ask(type="describe", link=f" {link}).") == cover
    garbled = [link[:cut] for cut in range(0, len(link) - 1, 7)]
    for _ in range(200):
        place = rng.randrange(2, len(link) - 2)
        garbled.append(link[:place] + rng.choice("Az0 _é") + link[place + 1 :])
    for text in set(garbled) - {link}:
        reply = ask(type="describe", link=text)
        assert reply == cover or "cut short or garbled" in reply["message"]
    assert "newer release" in ask(type="describe", link=f"3{link[1:]}")["message"]

import json
from itertools import islice
from random import Random

import pytest

from euchre.coach import answer
from euchre.coach.hand_records import read_hand
from euchre.notation.egn import write_game
from euchre.play import PacedGame, game_view
from euchre.rules import SEATS, Deal, Game, Hand, arranged
from tests.support.random_hands import EVERY_OPTIONS, played
from tests.support.records import NAMES, SET_ACTIONS, SET_DEAL, SET_GAME, document, random_game

TOP_TRUMPS = Deal.of(
    3, ["JH JD AH KH QH", "9C TC JC QC KC", "9S TS JS QS KS", "9D TD QD KD AD"], upcard="9H"
)


def opened(egn):
    return answer({"type": "open", "text": json.dumps(egn)})


def graded(hand, step, **more):
    return answer({"type": "grade", "record": hand["record"], "step": step, **more})


def holdings(frame):
    return [[one["card"] for one in held] for held in frame["view"]["revealed"]["hands"]]


@pytest.mark.parametrize("seed", range(0, 36, 7))
def test_frames_show_the_hand_as_the_engine_played_it(seed):
    game = random_game(seed, EVERY_OPTIONS[seed])
    reply = opened(document(game))
    assert json.loads(json.dumps(reply)) == reply
    assert (reply["score"], reply["winner"]) == (list(game.score), game.winner)
    assert 0.35 < reply["chances"][0] < 0.65 and reply["chances"][-1] == 1 - game.winner
    assert len(reply["chances"]) == len(game.hands) + 1
    for shown, whole in zip(reply["hands"], game.hands, strict=True):
        hand = Hand.start(whole.deal, game.options)
        for frame in shown["frames"]:
            assert holdings(frame) == [arranged(held, hand.board.trump) for held in hand.holdings]
            assert sorted(frame["legal"]) == sorted(map(str, hand.legal_actions))
            assert (frame["view"]["turn"], frame["gradable"]) == (
                hand.turn,
                len(frame["legal"]) > 1,
            )
            hand = hand.play(frame["action"]) if frame["action"] else hand
        assert hand.board == whole.board and shown["points"] == list(whole.result.points)


@pytest.mark.parametrize("seed", range(0, 36, 7))
def test_a_review_shows_the_table_that_the_players_saw_and_their_cards_besides(seed):
    game = random_game(seed, EVERY_OPTIONS[seed])
    paced = None
    for shown, whole in zip(opened(document(game))["hands"], game.hands, strict=True):
        paced = paced.deal(whole.deal) if paced else PacedGame.start(whole.deal, game.options)
        for frame in shown["frames"]:
            live, view = game_view(paced, NAMES)["hand"], dict(frame["view"])
            held = [card for hand in view.pop("revealed")["hands"] for card in hand]
            assert view == live | {"turn": paced.game.turn}
            if frame["phase"] != "bidding":
                assert sorted(filter(None, (c["action"] for c in held))) == sorted(frame["legal"])
            bowers = {card["card"]: card["counts_as"] for card in held if card["counts_as"]}
            left_bower = view["trump"] and whole.board.contract.ranking.left_bower
            assert bowers in ({}, {left_bower: view["trump"]})
            paced = paced.play(frame["action"]) if frame["action"] else paced


def test_an_upcard_that_the_dealers_partner_orders_alone_is_left_in_the_kitty():
    hand = played(Hand.start(SET_DEAL), "pass, order alone")
    while hand.turn is not None:
        hand = hand.play(hand.legal_actions[0])
    [shown] = opened(document(Game(hand)))["hands"]
    for frame in shown["frames"][2:]:
        assert (view := frame["view"])["upcard_state"] == "left"
        assert (view["sitting_out"], view["revealed"]["discard"]) == (SET_DEAL.dealer, None)
        assert sorted(holdings(frame)[SET_DEAL.dealer]) == sorted(SET_DEAL.hands[SET_DEAL.dealer])


def test_a_full_trick_stays_up_with_its_winner():
    [hand] = opened(document())["hands"]
    tricks = [frame["view"]["trick"] for frame in hand["frames"][6:9]]
    assert [len(trick["plays"]) for trick in tricks] == [3, 4, 1]
    assert [trick["winner"] for trick in tricks] == [None, 3, None]
    assert hand["sentence"] == "Cy called hearts and swept all five tricks: 2 points to Cy and Dee."


def test_a_game_with_no_finished_hand_opens_empty():
    reply = answer({"type": "open", "text": write_game(Game.start(Random(1)), NAMES)})
    assert (reply["hands"], reply["chances"], reply["gradable_seats"]) == ([], [None], [])


def test_unknown_cards_are_null_and_their_seat_is_not_graded():
    [hand] = opened(document(hands=False, discards=False))["hands"]
    assert holdings(hand["frames"][0])[3].count(None) == 1 and hand["buried"] == [None] * 3
    assert (hand["frames"][2]["action"], hand["frames"][2]["gradable"]) == ("discard", False)
    assert graded(hand, 2)["code"] == "not_gradable"
    assert graded(hand, 0)["open_hand"] is None
    assert graded(hand, 7)["open_hand"] is not None

    egn = document(hands=False)
    del egn["deals"][0]["phases"][1]["tricks"][3:]
    assert opened(egn)["gradable_seats"] == []


@pytest.mark.parametrize("length", [{"num_deals": 80}, {"winning_score": 500}])
def test_a_game_that_is_no_race_is_graded_on_points_alone(length):
    egn = document()
    egn["metadata"]["ruleset"] = length
    reply = opened(egn)
    grade = graded(reply["hands"][0], 1, action="pass")
    assert reply["chances"] == [None, None]
    assert grade["chances_cost"] is grade["ranking"][0]["chances"] is None
    request = {"seat": 1, "chances": reply["chances"], "tallies": [grade["tally"]]}
    assert answer({"type": "summary", **request})["split"] is None


def test_a_game_to_21_has_chances_from_its_first_hand():
    egn = document(random_game(3))
    egn["metadata"]["ruleset"]["winning_score"] = 21
    reply = opened(egn)
    assert 0.45 < reply["chances"][0] < 0.55 and None not in reply["chances"]
    assert (reply["chances"][-1] > 0.5) == (reply["score"][0] > reply["score"][1])
    egn = document()
    egn["metadata"]["ruleset"]["winning_score"] = 21
    assert 0.02 < graded(opened(egn)["hands"][0], 0, action="order alone")["chances_cost"] < 0.3


def test_the_first_side_to_the_target_wins_however_long_they_play_on():
    egn = document()
    egn["deals"] *= 3
    lone_march = played(Hand.start(TOP_TRUMPS), "order alone")
    while lone_march.turn is not None:
        lone_march = lone_march.play(lone_march.legal_actions[0])
    egn["deals"][:0] = document(Game(lone_march))["deals"]
    egn["metadata"]["initialScore"] = [6, 7]
    reply = opened(egn)
    assert (reply["score"], reply["winner"], reply["decided_after"]) == ([10, 13], 0, 1)
    assert reply["chances"][1:] == [1] * 4


def test_a_record_opens_as_the_player_who_saved_it():
    assert answer({"type": "open", "text": write_game(SET_GAME, NAMES, 2)})["seat"] == 2
    assert opened(document())["seat"] is None


def test_a_game_to_seven_is_a_game_to_ten_three_points_on():
    seven, ten = document(), document()
    seven["metadata"]["ruleset"]["winning_score"] = 7
    ten["metadata"]["initialScore"] = [3, 3]
    assert opened(seven)["chances"] == opened(ten)["chances"]


def test_try_again_grades_another_action_and_ranks_them_all():
    [hand] = opened(document())["hands"]
    reply = graded(hand, 0, action="order alone")
    assert (reply["grade"], reply["flagged"], reply["best"]) == ("blunder", True, "pass")
    assert reply["cost"] > reply["error"] > 0 and reply["chances_cost"] > 0.02
    assert [ranked["action"] for ranked in reply["ranking"][:1]] == ["pass"]
    assert {ranked["action"] for ranked in reply["ranking"]} == set(hand["frames"][0]["legal"])
    assert graded(hand, 0)["grade"] == "best"
    assert graded(hand, 0, action="call S")["code"] == "not_gradable"


def test_moving_unseen_cards_changes_no_grade_but_does_change_the_open_hand():
    """Seat 1's bid, with the other three hands and the kitty dealt afresh."""
    rng, grades, open_hands = Random(1), [], []
    for _ in range(4):
        unseen = [c for c in SET_DEAL.cards if c not in (*SET_DEAL.hands[1], SET_DEAL.upcard)]
        rng.shuffle(unseen)
        own = rng.sample(SET_DEAL.hands[1], 5)
        deal = Deal.from_cards(3, [*unseen[:5], *own, *unseen[5:15], SET_DEAL.upcard, *unseen[15:]])
        hand = played(Hand.start(deal), "pass, order")
        while hand.turn is not None:
            hand = hand.play(rng.choice(hand.legal_actions))
        grades.append(graded(opened(document(Game(hand)))["hands"][0], 1))
        open_hands.append(str(grades[-1].pop("open_hand")))
    assert grades == grades[:1] * 4 and len(set(open_hands)) > 1


def test_late_plays_are_graded_the_same_without_the_other_seats_cards():
    whole = document()
    for step in islice(range(len(SET_ACTIONS.split(", "))), 11, 19):
        [hand] = opened(whole)["hands"]
        if hand["frames"][step]["gradable"]:
            seat, record = hand["frames"][step]["view"]["turn"], hand["record"]
            dealt = [record["dealt"][s] if s == seat else [] for s in SEATS]
            actions = record["actions"][: step + 1]
            actions[2] = actions[2] if seat == 3 else "discard"
            blind = graded({"record": record | {"dealt": dealt, "actions": actions}}, step)
            assert blind == graded(hand, step) | {"open_hand": None}


def tally(seat, grade, loss):
    return {"seat": seat, "grade": grade, "loss": loss, "chances_loss": loss / 10}


def test_the_result_splits_into_luck_and_play():
    own = [tally(1, "best", 0), tally(1, "blunder", 0.9), tally(1, "good", 0.1)]
    request = {"type": "summary", "seat": 1, "chances": [0.48, 0.7, 1.0]}
    alone = answer(request | {"tallies": own})
    assert (alone["decisions"], alone["blunders"], alone["points_lost"]) == (3, 1, 1)
    assert alone["sentence"] == (
        "Your play cost about 1.0 points."
        " Your winning chances went from 52% to 0%: your own play cost you 10%,"
        " and the cards and the ungraded players cost you 42%."
    )
    others = [tally(3, "mistake", 0.3), tally(0, "blunder", 2), tally(2, "best", 0)]
    everyone = answer(request | {"tallies": own + others})
    assert everyone["accuracy"] == alone["accuracy"]
    assert everyone["split"] == {
        "total": -0.52,
        "own_play": -0.1,
        "partner_play": -0.03,
        "opponents_play": 0.2,
        "luck": -0.59,
    }
    assert answer(request | {"tallies": others})["accuracy"] is None


@pytest.mark.parametrize(("target", "start"), [(10, [9, 6]), (5, [1, 4]), (50, [20, 49])])
def test_a_hand_that_an_earlier_release_stored_with_needs_has_the_same_score(target, start):
    egn = document()
    egn["metadata"] |= {"ruleset": {"winning_score": target}, "initialScore": start}
    [hand] = opened(egn)["hands"]
    stored = {key: value for key, value in hand["record"].items() if key != "score"}
    stored["needs"] = [target - points for points in start]
    assert "needs" not in hand["record"]
    assert read_hand(stored) == read_hand(hand["record"])
    assert read_hand(stored | {"needs": None}).score is None

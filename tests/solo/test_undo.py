from euchre.solo import answer
from tests.support.solo import Solo, about_to_finish, choosing_a_card, my_turn, solo_where


def test_undo_returns_to_the_same_prompt_and_marks_the_game():
    solo = solo_where(choosing_a_card)
    view = solo.state["view"]
    solo.step()
    solo.until(my_turn)
    assert not solo.save["assisted"]
    solo.send("undo")
    assert solo.state["view"] == view
    assert solo.save["assisted"]


def test_undo_retraces_every_turn_of_a_game():
    solo, prompts = Solo(5, target=5), []
    while not (solo.table["phase"] == "hand-over" and max(solo.table["score"]) >= 5):
        if my_turn(solo):
            prompts.append(solo.state["view"])
        solo.step()
    for view in reversed(prompts):
        assert solo.send("undo")["view"] == view
    assert not solo.state["can_undo"]
    assert solo.send("undo")["code"] == "not_now"


def test_undo_across_deals_never_reshuffles():
    solo = solo_where(lambda solo: solo.table["hand"]["number"] == 3, target=15)
    deals = solo.save["deals"]
    while solo.table["hand"]["number"] > 1:
        solo.send("undo")
    solo.rng.seed("another shuffle")
    solo.until(lambda solo: solo.table["hand"]["number"] == 3)
    assert [" ".join(hand.deal.cards) for hand in solo.game.hands] == deals


def test_undone_hands_are_not_counted():
    solo = solo_where(lambda solo: solo.table["hand"]["number"] == 2, target=5)
    solo.send("undo")
    summary = solo.finish().state["summary"]
    assert summary["facts"]["hands"] == len(solo.table["ending"]["hands"])
    assert summary["assisted"]


def test_undo_goes_back_past_cards_that_played_themselves():
    solo = about_to_finish()
    solo.until(lambda solo: solo.table["phase"] == "hand-over")
    solo.send("undo")
    assert my_turn(solo)
    assert not solo.state["finishing"]


def test_a_finished_game_stands():
    solo = Solo(target=5).finish()
    assert not solo.state["can_undo"]
    assert solo.send("undo")["code"] == solo.send("assist")["code"] == "not_now"


def test_a_hint_marks_the_game_and_changes_nothing_else():
    solo = solo_where(my_turn)
    before = solo.state
    assert solo.send("assist") == {**before, "save": {**before["save"], "assisted": True}}


def taking_every_shortcut(seed):
    """Each state of a game that skips whenever it can, beside the view of the last move made."""
    solo, own = Solo(seed, target=5, tempo={"auto_finish": True}), None
    while not solo.state["decided"]:
        own = solo.state["view"] if my_turn(solo) and not solo.state["can_skip"] else own
        if solo.state["can_skip"]:
            solo.send("skip")
        else:
            solo.step()
        if own and solo.table["phase"] == "hand-over":
            yield solo, own


def test_undo_never_returns_to_a_card_that_was_played_for_you():
    played_for_you = 0
    for seed in range(8):
        for solo, own in taking_every_shortcut(seed):
            for auto_finish in (True, False):
                undo = {"type": "undo", "save": solo.save, "tempo": {"auto_finish": auto_finish}}
                assert answer(undo, solo.rng)["view"] == own
            played_for_you += len(own["you"]["cards"]) > 1
    assert played_for_you > 10


def test_a_card_that_was_skipped_and_then_played_by_hand_is_your_own():
    solo = solo_where(lambda solo: solo.state["can_skip"] and my_turn(solo))
    solo.send("skip")
    solo.send("undo")
    solo.step()
    solo.until(my_turn)
    view = solo.state["view"]
    solo.step()
    assert solo.send("undo")["view"] == view

"""More than four: who waits, who comes in, and who makes way."""

import pytest

from tests.support.tables import TV, Evening

FAMILY = ("Ana", "Ben", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal", "Ivy")


def after_a_game(people):
    evening = Evening(*FAMILY[:people])
    evening.do(TV, "configure", options={"target": 5})
    evening.do(TV, "start")
    evening.finish_game()
    return evening


def playing(evening):
    return [seat["name"] for seat in evening.public["seats"] if seat["member"]]


def waiting(evening):
    return [one["name"] for one in evening.public["queue"]]


def winners_and_losers(evening):
    game = evening.public["evening"]["games"][-1]
    return game["names"][game["winner"] :: 2], game["names"][1 - game["winner"] :: 2]


def test_a_plain_rematch_keeps_the_same_four():
    evening = after_a_game(7)
    evening.do(TV, "rematch")
    assert (playing(evening), waiting(evening)) == (list(FAMILY[:4]), ["Eve", "Flo", "Gus"])


@pytest.mark.parametrize("people", range(5, 10))
def test_taking_turns_gives_everyone_the_same_number_of_games(people):
    evening = after_a_game(people)
    for _ in range(people - 1):
        longest = waiting(evening)[:4]
        evening.do(TV, "rematch", next_up="longest_waiting")
        assert set(longest) <= set(playing(evening))
        evening.finish_game()
    tally = evening.public["evening"]["tally"]
    assert {line["name"]: line["played"] for line in tally} == dict.fromkeys(FAMILY[:people], 4)


def test_the_winners_stay_partners_and_the_losers_go_to_the_back():
    evening = after_a_game(7)
    winners, losers = winners_and_losers(evening)
    evening.do("Cy", "rematch", next_up="winners_stay")
    sides = [playing(evening)[side::2] for side in (0, 1)]
    assert sorted(sides) == sorted([winners, ["Eve", "Flo"]])
    assert waiting(evening) == ["Gus", *losers]


def test_a_winner_who_has_gone_keeps_no_seat_from_those_who_wait():
    evening = after_a_game(7)
    (gone, staying), _ = winners_and_losers(evening)
    evening.drop(gone)
    evening.do(TV, "rematch", next_up="winners_stay")
    assert sorted(playing(evening)) == sorted([staying, "Eve", "Flo", "Gus"])


def test_the_tally_follows_people_from_seat_to_seat():
    evening, won = after_a_game(7), dict.fromkeys(FAMILY[:7], 0)
    for next_up in ("winners_stay", "longest_waiting", "winners_stay", "longest_waiting"):
        for name in winners_and_losers(evening)[0]:
            won[name] += 1
        tally = evening.public["evening"]["tally"]
        evening.do(TV, "rematch", next_up=next_up, rotate=True)
        evening.finish_game()
    assert {line["name"]: line["won"] for line in tally} == won


@pytest.mark.parametrize("next_up", ["longest_waiting", "winners_stay"])
def test_nobody_watches_a_bot_play(next_up):
    evening = after_a_game(5)
    evening.do("Ben", "leave")
    evening.do(TV, "rematch", next_up=next_up)
    assert playing(evening) == ["Ana", "Eve", "Cy", "Dee"]


def test_with_nobody_waiting_the_same_four_play_on():
    evening = after_a_game(4)
    assert evening.public["rematches"] == []
    evening.do(TV, "rematch", next_up="winners_stay")
    assert playing(evening) == list(FAMILY[:4])


def test_somebody_who_is_away_is_passed_over_and_keeps_their_place():
    evening = after_a_game(6)
    evening.drop("Eve")
    evening.do(TV, "rematch", next_up="longest_waiting")
    assert "Flo" in playing(evening)
    assert waiting(evening) == ["Eve", "Ana"]


def test_a_player_who_has_gone_makes_way_before_one_who_is_here():
    evening = after_a_game(5)
    evening.drop("Cy")
    evening.do(TV, "rematch", next_up="longest_waiting")
    assert waiting(evening) == ["Cy"]


def test_a_player_steps_out_after_the_game_in_play_and_comes_back():
    evening = after_a_game(5)
    evening.do(TV, "rematch")
    evening.do("Ben", "step_out")
    assert evening.sees("Ben")["you"]["cards"]
    evening.finish_game()
    evening.do(TV, "rematch")
    assert playing(evening) == ["Ana", "Eve", "Cy", "Dee"]

    evening.finish_game()
    assert evening.public["rematches"] == []
    evening.do("Ben", "step_in")
    evening.do(TV, "rematch", next_up="longest_waiting")
    assert "Ben" in playing(evening)
    evening.finish_game()
    tally = evening.public["evening"]["tally"]
    assert {line["name"]: line["played"] for line in tally}["Ben"] == 3


def test_among_four_a_bot_keeps_the_seat_warm():
    evening = after_a_game(4)
    evening.do("Cy", "step_out")
    assert playing(evening) == ["Ana", "Ben", "Dee"]
    evening.do("Cy", "step_in")
    assert playing(evening) == list(FAMILY[:4])


@pytest.mark.parametrize("next_up", ["longest_waiting", "winners_stay"])
def test_whoever_took_a_seat_after_the_game_plays_the_next(next_up):
    evening = after_a_game(9)
    evening.do(winners_and_losers(evening)[0][0], "step_out")
    evening.do(TV, "rematch", next_up=next_up)
    assert "Eve" in playing(evening)


def test_a_watcher_cannot_deal_themselves_in(refused):
    with refused("not_allowed"):
        after_a_game(5).do("Eve", "rematch", next_up="longest_waiting")


def test_a_rematch_names_the_bots_and_the_people_who_would_make_way():
    evening = Evening(*FAMILY[:3])
    evening.do(TV, "configure", options={"target": 5})
    evening.do(TV, "start")
    evening.arrive("Eve")
    evening.arrive("Flo")
    evening.finish_game()
    bring_in = evening.public["rematches"][0]
    assert (bring_in["bots_going"], bring_in["going"]) == (["Maple"], ["Ana"])

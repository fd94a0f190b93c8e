"""A game counts for those who played it, and only their own moves are graded as theirs."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from euchre import Deal, ParseError
from euchre.coach.opening import open_file
from euchre.coach.reviewing import review
from euchre.notation.egn import read_record
from euchre.play.collected import collected
from euchre.refusals import RefusalError
from euchre.table import credit, dated, game_record, games_to_file, replay, upgrade
from tests.support.random_hands import random_options
from tests.support.tables import TV, Evening


def started(*names, **settings):
    """Ana is first to bid."""
    evening = Evening(*names)
    evening.do(TV, "configure", options={"target": 5}, **settings)
    evening.start_with(Deal.shuffled(3, evening.rng))
    return evening


def move_on(evening):
    """As `Evening.advance`, without the cost of a view."""
    if evening.on_turn is None:
        return evening.wait()
    return evening.act(str(evening.rng.choice(evening.table.paced.game.legal_actions)))


def to_the_last_result(evening):
    while not evening.table.paced.game.over or evening.table.paced.trick_showing:
        move_on(evening)


def finish(evening):
    """Gives the games that the ending files."""
    to_the_last_result(evening)
    before = evening.table
    evening.apply(dated([{"type": "ended"}], 1_800_000_000_123))
    return games_to_file(before, evening.table)


def tally(evening):
    return {line["name"]: line["played"] for line in evening.public["evening"]["tally"]}


def record_for(evening, key, game="last"):
    return game_record(evening.table, key, {"type": "get_record", "id": "", "game": game})


def graded_steps(egn, seat):
    return [
        (number, step)
        for number, hand in enumerate(open_file(egn)["hands"])
        for step, frame in enumerate(hand["frames"])
        if frame["gradable"] and frame["view"]["turn"] == seat
    ]


def test_a_game_that_a_bot_played_for_somebody_is_not_theirs_and_bots_are_not_ranked():
    evening = started("Ana", "Ben")
    seat = evening.sees("Ben")["you"]["seat"]
    evening.drop("Ben")
    evening.do(TV, "stand_in", seat=seat)
    (filed,) = finish(evening)
    assert tally(evening) == {"Ana": 1}
    assert filed.seats == {"Ana": 0}
    assert evening.public["ending"]["names"][seat] == "Bot for Ben"
    assert evening.sees("Ben")["you"]["sat"] is None


def test_a_watcher_who_sits_down_for_the_last_result_has_no_credit_and_no_grades():
    evening = started("Ana", "Ben", "Cy")
    to_the_last_result(evening)
    evening.arrive("Eve")
    evening.do("Eve", "sit", seat=3)
    (filed,) = finish(evening)
    assert tally(evening).keys() == filed.seats.keys() == {"Ana", "Ben", "Cy"}
    assert evening.public["ending"]["names"][3] == "Maple"

    hers = record_for(evening, "Eve")
    opened = open_file(hers["egn"])
    assert (hers["seat"], opened["names"][3]) == (3, "Eve")
    assert opened["gradable_seats"] == opened["counts_for"] == [0, 1, 2]
    with pytest.raises(ParseError, match="Eve in seat 3 made no choice: somebody else played"):
        review(hers["egn"], [3])
    # Anybody else's record has the bot in that seat, whose moves are its own.
    assert graded_steps(record_for(evening, "Ana")["egn"], 3)


def test_a_latecomer_is_graded_only_from_the_move_at_which_she_sat_down():
    evening = started("Ana", "Ben", "Cy")
    evening.play_until(lambda table: table["hand"]["number"] == 2)
    evening.arrive("Eve")
    evening.do("Eve", "sit", seat=3)
    finish(evening)
    egn = record_for(evening, "Eve")["egn"]
    first_hand = open_file(egn)["hands"][0]["frames"]
    assert {one.get("moved_by") for one in first_hand if one["view"]["turn"] == 3} == {"bot"}
    assert min(number for number, _ in graded_steps(egn, 3)) == 1
    assert collected(egn, 3, "room")["facts"]["hands"] == len(read_record(egn).hands) - 1


def test_a_game_keeps_its_id_and_its_date_whoever_is_renamed():
    evening = started("Ana", "Ben")
    to_the_last_result(evening)
    records = [record_for(evening, "Ana", "current")["egn"], finish(evening)[0].egn]
    evening.arrive("Ben", "Benjamin")
    evening.do(TV, "rematch")
    records += [record_for(evening, key)["egn"] for key in ("Ana", "Ben")]
    (the_id,) = {open_file(egn)["id"] for egn in records}
    assert the_id == replay(evening.log).played[0].id
    assert {read_record(egn).finished_at for egn in records[1:]} == {1_800_000_000_123}
    assert read_record(finish(evening)[0].egn).id != the_id


def shared_seat(halves):
    """Ana makes the first of seat 0's choices in a set game, and Eve the rest."""
    evening = started("Ana", "Ben", "Cy", "Dee")
    evening.arrive("Eve")
    opening = len(evening.log)
    finish(evening)
    choices = evening.table.last_game.choices(0).total()
    again, made = Evening(screen=False), 0
    again.apply(evening.log[:opening])
    eve = again.table.roster.member_with("Eve").id
    for event in evening.log[opening:-1]:
        game = again.table.paced.game
        made += event["type"] == "acted" and game.turn == 0 and len(game.legal_actions) > 1
        if made > halves(choices) and eve not in again.table.roster.seats:
            again.apply([{"type": "seated", "members": [eve, *again.table.roster.seats[1:]]}])
        again.apply([event])
    return again, choices


def test_two_who_made_half_of_a_seats_choices_each_both_have_the_game_under_their_own_name():
    evening, choices = shared_seat(lambda choices: choices // 2)
    assert choices % 2 == 0
    copies = {key: game.egn for game in finish(evening) for key in game.seats}
    assert tally(evening) == dict.fromkeys(copies, 1) and len(copies) == 5
    for key in ("Ana", "Eve"):
        assert read_record(copies[key]).names[0] == key
        assert len(graded_steps(copies[key], 0)) == choices // 2


def test_merging_two_members_adds_up_their_parts_and_counts_the_game_once():
    evening, choices = shared_seat(lambda choices: choices // 2)
    finish(evening)
    ana, ben, eve = (evening.table.roster.member_with(key).id for key in ("Ana", "Ben", "Eve"))
    evening.table = credit.merged(evening.table, {eve: ana})
    assert len(graded_steps(record_for(evening, "Ana")["egn"], 0)) == choices
    evening.table = credit.merged(evening.table, {ben: ana})
    assert tally(evening) == {"Ana": 1, "Cy": 1, "Dee": 1}


def test_a_game_from_an_earlier_release_keeps_the_credit_that_it_had():
    evening = started("Ana", "Ben", "Cy")
    to_the_last_result(evening)
    evening.arrive("Eve")
    evening.do("Eve", "sit", seat=3)
    evening.apply(upgrade([{"type": "ended"}], 2))
    assert tally(evening) == {"Ana": 1, "Ben": 1, "Cy": 1, "Eve": 1}
    assert open_file(record_for(evening, "Eve")["egn"])["counts_for"] == [0, 1, 2, 3]


PEOPLE = ("Ana", "Ben", "Cy", "Dee", "Eve")


def upset(evening, rng):
    """Somebody comes, goes, changes seats or is stood in for, if the table allows it."""
    key, seat = rng.choice(PEOPLE), rng.randrange(4)
    with suppress(RefusalError):
        match rng.randrange(6):
            case 0:
                evening.do(key, "leave")
            case 1 | 2:
                evening.arrive(key)
                evening.do(key, "sit", seat=seat)
            case 3:
                evening.drop(key)
                evening.do(TV, "stand_in", seat=evening.sees(key)["you"]["seat"] or 0)
            case 4:
                evening.connect(key)
                evening.do(key, "take_back")
            case 5:
                evening.do(TV, "set_level", seat=seat, level=rng.choice(["easy", "medium"]))


def play_with_upsets(evening, rng):
    """Gives each choice that was made: its hand, its step, its seat, and whose tap it was."""
    made, unrest, time_outs = [], rng.choice([0.03, 0.3]), rng.choice([0, 0.1, 0.5])
    while not evening.table.paced.game.over:
        if rng.random() < unrest:
            upset(evening, rng)
        game, seat = evening.table.paced.game, evening.table.turn
        key = evening.on_turn if rng.random() >= time_outs else None
        if seat is not None and len(game.legal_actions) > 1:
            made.append((len(game.hands) - 1, len(game.hand.moves), seat, key))
        if key:
            move_on(evening)
        else:
            evening.wait()
    return made


@pytest.mark.parametrize("seed", range(25))
def test_credit_agrees_with_plain_counting(seed):
    rng = Random(seed)
    evening, played = Evening(*PEOPLE[: rng.randint(2, 5)], seed=seed), Counter()
    options = random_options(rng, target=5, win_by_two=False, hands=0)
    evening.do(TV, "configure", options=options.to_dict(), clock=30)
    evening.do(TV, "start")
    for _ in range(2):
        made = play_with_upsets(evening, rng)
        by_seat = [[key for *_, at, key in made if at == seat] for seat in range(4)]
        earned = {
            key: [seat for seat, keys in enumerate(by_seat) if keys.count(key) >= len(keys) / 2]
            for key in PEOPLE
        }
        copies = [(*player, game.egn) for game in finish(evening) for player in game.seats.items()]
        assert sorted(key for key, *_ in copies) == [key for key in PEOPLE if earned[key]]
        for key, seat, egn in copies:
            assert seat in earned[key] and read_record(egn).counts_for(seat)
            assert graded_steps(egn, seat) == [one[:2] for one in made if one[2:] == (seat, key)]
            played[key] += 1
        assert tally(evening) == played
        evening.do(TV, "to_lobby")
        for key in PEOPLE:
            evening.connect(key)
        evening.arrive("Ana")
        evening.do(TV, "start")

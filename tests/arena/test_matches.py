from collections import Counter
from random import Random
from statistics import fmean, stdev

import pytest

from euchre.arena import BotError, Entrant, Estimate, Match, run_match
from euchre.rules import PASS, Options, OrderUp


def match(a, b, **settings):
    return Match(a=(a, a), b=(b, b), **{"size": 30, "seed": 1, **settings})


def passes(view, rng):
    return view.legal_actions[0]


def goes_alone(view, rng):
    return OrderUp(alone=True) if PASS in view.legal_actions else view.legal_actions[0]


@pytest.mark.parametrize("whole_games", [False, True])
def test_a_seed_gives_one_result_on_any_number_of_processes(whole_games):
    played = match(Entrant("easy"), Entrant("random"), whole_games=whole_games, size=11)
    alone, shared = run_match(played, jobs=1), run_match(played, jobs=3)
    assert alone.total.counts == shared.total.counts
    assert alone.points_per_hand == shared.points_per_hand


def test_another_seed_gives_other_deals():
    first, second = (
        run_match(match(Entrant("easy"), Entrant("random"), seed=seed), jobs=1) for seed in (1, 2)
    )
    assert first.total.counts != second.total.counts


@pytest.mark.parametrize("whole_games", [False, True])
def test_swapping_sides_cancels_the_luck_of_the_deal(whole_games):
    bot = Entrant("random")
    report = run_match(match(bot, bot, whole_games=whole_games, size=10), jobs=1)
    assert report.points_per_hand.mean == 0
    assert report.total.counts["a", "games"] == (5 if whole_games else 0)


def test_points_and_rates_are_credited_to_the_right_team():
    report = run_match(match(Entrant("bold", goes_alone), Entrant("shy", passes)), jobs=1)
    bold, shy = report.to_dict()["a"], report.to_dict()["b"]
    assert (bold["call_rate"], bold["loner_rate"]) == (1, 1)
    assert (shy["call_rate"], shy["euchre_rate"]) == (0, None)
    assert shy["points"] == pytest.approx(2 * 60 * bold["euchre_rate"])
    assert report.points_per_hand.mean == (bold["points"] - shy["points"]) / 60 < 0


def test_partners_sit_opposite_and_see_the_score():
    seats, scores = {"first": set(), "second": set()}, set()

    def watched(name):
        def bot(view, rng):
            seats[name].add(view.seat)
            scores.add(view.score)
            return rng.choice(view.legal_actions)

        return Entrant(name, bot)

    others = Entrant("easy"), Entrant("easy")
    pair = watched("first"), watched("second")
    run_match(Match(a=pair, b=others, size=2, seed=1, whole_games=True), jobs=1)
    assert seats == {"first": {0, 1}, "second": {2, 3}}
    assert len(scores) > 2


def test_a_game_that_nobody_bids_in_is_stopped():
    shy, options = Entrant("shy", passes), Options(stick_the_dealer=False)
    with pytest.raises(BotError, match="`shy` pass so often"):
        run_match(match(shy, shy, whole_games=True, options=options), jobs=1)


def test_the_interval_of_points_is_the_textbook_one():
    leads = [4, -2, 0, 0, 3, 1, -1, 0]
    estimate = Estimate.of_ratio(Counter((lead, 2) for lead in leads))
    mean, margin = fmean(leads) / 2, 1.96 * stdev(leads) / 2 / len(leads) ** 0.5
    assert estimate.interval == pytest.approx((mean - margin, mean + margin))
    assert Estimate.of_ratio(Counter([(3, 2)])) == Estimate(1.5, None)


def test_the_interval_of_a_share_covers_the_truth_nineteen_times_in_twenty():
    rng, covered = Random(1), 0
    for _ in range(2000):
        low, high = Estimate.of_share(sum(rng.random() < 0.6 for _ in range(100)), 100).interval
        covered += low <= 0.6 <= high
    assert 0.93 < covered / 2000 < 0.97

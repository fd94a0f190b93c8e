"""The standings against plain sums, kept on the side by a scorer who reads only the big screen."""

from collections import Counter
from contextlib import suppress

import pytest

from euchre.refusals import RefusalError
from euchre.shapes import conform
from euchre.tournament import Event, replay
from euchre.tournament.views import BigScreenView, Overview
from tests.support.tournaments import LocalTournament

FORMATS = ["rotating", "winners_move", "round_robin", "swiss"]


class Scorer:
    def __init__(self, seed):
        self.overview = LocalTournament(4 + seed % 11, seed=seed, format=FORMATS[seed % 4])
        self.rng = self.overview.rng
        self.sheets = []
        self.happened = Counter()

    def take_a_step(self, number):
        tournament, rng = self.overview, self.rng
        kind = rng.choices(["score", "start", "come", "go", "undo"], [14, 6, 1, 2, 0.6])[0]
        with suppress(RefusalError):
            if kind == "come":
                tournament.host("add_people", people=[{"name": f"Late {number}"}])
            elif kind == "go":
                who = rng.choice(list(tournament.state.entrants))
                tournament.host("set_present", entrant=who, present=rng.random() < 0.4)
            elif kind == "undo":
                tournament.host("undo_round")
                self.sheets.pop()
            elif kind == "start":
                tournament.host("start_round")
                shown = tournament.big_screen["rounds"][-1]
                self.sheets.append((shown["id"], tournament.tables, shown["byes"], {}))
            elif self.sheets:
                round_id, tables, _, scores = rng.choice([self.sheets[-1]] * 4 + self.sheets[:2])
                table, points = rng.randrange(len(tables)), [rng.randrange(9) for _ in range(2)]
                tournament.score(table + 1, points, round=round_id)
                self.happened["correction"] += scores.get(table, points) != points
                scores[table] = points
            self.happened[kind] += 1

    def sums(self, name):
        mine = [
            (points[tables[table].index(name) % 2], points[1 - tables[table].index(name) % 2])
            for _, tables, _, scores in self.sheets
            for table, points in scores.items()
            if name in tables[table]
        ]
        byes = sum(
            name in resting and len(scores) == len(tables)
            for _, tables, resting, scores in self.sheets
        )
        self.happened["bye credited"] += bool(byes and mine)
        totals = sum(ours for ours, _ in mine), sum(ours > theirs for ours, theirs in mine)
        return [total + byes * total / len(mine) if mine else 0 for total in totals], bool(mine)

    def check(self):
        view, merit = self.overview.view, {}
        for one in self.overview.state.entrants.values() if self.sheets else ():
            (points, wins), has_played = self.sums(one.name)
            if has_played or one.present:
                figures = round(points, 6), round(wins, 6)
                merit[one.name] = figures[::-1] if view["fixed_partners"] else figures
        assert sorted(line["name"] for line in view["standings"]) == sorted(merit)
        for line in view["standings"]:
            expected = self.sums(line["name"])[0]
            assert [line["points"], line["wins"]] == pytest.approx(expected, abs=0.0051)
            ahead = Counter(other for other in merit.values() if other > merit[line["name"]])
            places = [(n + 1) // 2 if view["fixed_partners"] else n for n in ahead.values()]
            assert line["rank"] == 1 + sum(places)
        ranks = [line["rank"] for line in view["standings"]]
        assert ranks == sorted(ranks)


def test_the_standings_are_the_plain_sums_whatever_happens():
    happened = Counter()
    for seed in range(16):
        scorer = Scorer(seed)
        for number in range(70):
            scorer.take_a_step(number)
            scorer.check()
        tournament = scorer.overview
        assert replay(conform(tournament.log, list[Event], "log")) == tournament.state
        conform(tournament.view, Overview, "view")
        conform(tournament.big_screen, BigScreenView, "view")
        happened += scorer.happened
    kinds = ("score", "start", "come", "go", "undo", "correction", "bye credited")
    assert min(happened[kind] for kind in kinds) >= 10, happened


def test_the_prizes_are_shared_and_a_latecomer_is_not_last():
    tournament = LocalTournament(4)
    tournament.host("start_round")
    first = tournament.tables[0]
    tournament.score(1, (12, 3), [1, 0, 1, 0])
    tournament.host("add_people", people=[{"name": name} for name in "ABCD"])
    tournament.play_round((1, 1))
    assert tournament.view["prizes"] == []
    tournament.host("finish")
    won = {one["kind"]: (sorted(one["names"]), one["figure"]) for one in tournament.view["prizes"]}
    assert won == {
        "most_loners": (sorted(first[::2]), 1),
        "best_round": (sorted(first[::2]), 12),
        "last_place": (sorted(first[1::2]), 4),
    }


def test_a_correction_is_shown_with_what_it_replaced():
    tournament = LocalTournament(4)
    tournament.play_round((7, 5))
    first_round = tournament.view["round_id"]
    tournament.play_round((2, 2))
    tournament.score(1, (5, 7), round=first_round)
    [shown] = tournament.view["corrections"]
    assert (shown["round"], shown["was"]["points"], shown["now"]["points"]) == (1, [7, 5], [5, 7])

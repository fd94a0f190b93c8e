"""`euchre review`: grades the decisions in a game record."""

import json
from typing import Annotated

import typer

from euchre.cli.failure import fail
from euchre.cli.flags import AsJson
from euchre.cli.record_file import GameOfMatch, RecordFile, load_record
from euchre.coach.grading import grade
from euchre.coach.ideas import IDEAS
from euchre.coach.messages import (
    CoachGradeReply,
    CoachGradeRequest,
    CoachOpenReply,
    CoachSummaryReply,
    CoachSummaryRequest,
    DecisionTally,
    RankedAction,
)
from euchre.coach.opening import open_record
from euchre.coach.ranking import percent
from euchre.coach.summary import summarise


def review(
    file: RecordFile,
    as_json: AsJson = False,
    seat: Annotated[
        list[int] | None,
        typer.Option(min=0, max=3, help="Grade only this seat. Repeatable.", show_default="all"),
    ] = None,
    which: GameOfMatch = None,
) -> None:
    """Grade the decisions in an EGN game record, each on what its player could see."""
    from rich.console import Console
    from rich.progress import track

    game = open_record(load_record(file, which))
    seats = sorted(set(seat or game["gradable_seats"]))
    for ungradable in set(seats) - set(game["gradable_seats"]):
        name = game["names"][ungradable]
        fail(f"{name} in seat {ungradable} made no choice with cards that the record reveals")
    requests = [
        (number, CoachGradeRequest(type="grade", record=hand["record"], step=step))
        for number, hand in enumerate(game["hands"], 1)
        for step, frame in enumerate(hand["frames"])
        if frame["gradable"] and frame["turn"] in seats
    ]
    console = Console(stderr=True)
    quiet = not console.is_terminal
    decisions = [
        (number, grade(request))
        for number, request in track(
            requests, "Grading", console=console, transient=True, disable=quiet
        )
    ]
    tallies = [decision["tally"] for _, decision in decisions]
    summaries = [summarise(_summary_request(game, graded, tallies)) for graded in seats]
    if as_json:
        print(json.dumps(_report(game, decisions, summaries)))
        return
    for number, decision in decisions:
        if decision["flagged"]:
            print(_mistake(game, number, decision), end="\n\n")
    for summary in summaries:
        print(_summary(game["names"][summary["seat"]], summary))
    if not summaries:
        print("The record does not reveal enough cards to grade any decision.")


def _summary_request(
    game: CoachOpenReply, seat: int, tallies: list[DecisionTally]
) -> CoachSummaryRequest:
    request = CoachSummaryRequest(
        type="summary", seat=seat, chances=game["chances"], tallies=tallies
    )
    # A solo game calls its player "You".
    return request if (name := game["names"][seat]) == "You" else {**request, "name": name}


def _report(
    game: CoachOpenReply,
    decisions: list[tuple[int, CoachGradeReply]],
    summaries: list[CoachSummaryReply],
) -> dict[str, object]:
    private = ("type", "tally")
    return {
        "names": game["names"],
        "score": game["score"],
        "chances": game["chances"],
        "seats": [{k: v for k, v in summary.items() if k not in private} for summary in summaries],
        "decisions": [
            {"deal": number} | {k: v for k, v in decision.items() if k not in private}
            for number, decision in decisions
        ],
    }


def _mistake(game: CoachOpenReply, number: int, decision: CoachGradeReply) -> str:
    frame = game["hands"][number - 1]["frames"][decision["step"]]
    place = f"trick {sum(frame['tricks_won']) + 1}" if frame["phase"] == "play" else frame["phase"]
    idea = IDEAS.get(decision["idea"] or "")
    lines = [
        f"Deal {number}, {place}, {game['names'][decision['seat']]}: {frame['label']}",
        decision["verdict"],
        f"Better: {decision['ranking'][0]['label']}. {decision['sentence']}",
        *([f"{idea.title}: {idea.sentence}"] if idea else []),
        *([decision["note"]] if decision["note"] else []),
        *map(_row, decision["ranking"]),
        *decision["reading"],
        *([decision["open_hand"]["sentence"]] if decision["open_hand"] else []),
        *(f"The record says: {comment}" for comment in frame["comments"]),
    ]
    return "\n  ".join(lines)


def _row(row: RankedAction) -> str:
    chances = "" if row["chances"] is None else f"  {percent(row['chances']):>3}% to win"
    figures = f"{row['points']:+.2f} points{chances}{'  tied' * row['tied']}"
    return f"  {row['label']:<22}{figures}  ({row['outlook']})"


def _summary(name: str, summary: CoachSummaryReply) -> str:
    flags = ", ".join(
        f"{kind} {summary[kind]}" for kind in ("inaccuracies", "mistakes", "blunders")
    )
    figures = f"accuracy {summary['accuracy']} over {summary['decisions']} decisions; {flags}"
    return f"{name}: {figures}\n  {summary['sentence']}"

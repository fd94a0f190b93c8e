"""Fills a browser with a history of any length, from a few real games and their real grades."""

import json
from functools import cache
from random import Random

from playwright.sync_api import expect

from euchre.bots import choose_action
from euchre.coach.reviewing import review_record
from euchre.coach.version import VERSION
from euchre.notation.egn import read_record
from tests.support.device import button
from tests.support.solo import Solo

_ANSWER = ("action", "points", "cost", "error", "outcomes")

_FILL = """(text) => new Promise((resolve, reject) => {
  const { samples, order, coach, graded } = JSON.parse(text);
  const now = Date.now();
  const gap = Math.min(3, 1000 / order.length) * 86_400_000;
  const opening = indexedDB.open("euchre");
  opening.onsuccess = () => {
    const transaction = opening.result.transaction(["history", "grades"], "readwrite");
    const [history, grades] = ["history", "grades"].map((name) => transaction.objectStore(name));
    for (const store of [history, grades]) store.clear();
    order.forEach((sample, number) => {
      const { game, grade } = samples[sample];
      const gameId = `game-${number}`;
      const finishedAt = Math.round(now - (order.length - number) * gap);
      const place = ["solo", "solo", "room", "solo", "tournament"][number % 5];
      const part = `${gameId}~${place === "solo" ? finishedAt : "seat0"}`;
      const names = ["Ana", "Ben", "Cy", "Dee"];
      const shared = { id: part, save: null, opponents: null, partner: null, names };
      const own = { version: 3, id: gameId, gameId, finishedAt, place };
      history.put({ ...game, ...own, ...(place === "solo" ? {} : shared) });
      const day = new Date(finishedAt).toISOString().slice(0, 10);
      const named = { kind: "grade", version: 1, id: `${part} ${coach}`, part, coach };
      if (graded) grades.put({ ...grade, ...named, gradedAt: now, day, replaces: "" });
    });
    transaction.onabort = () => reject(transaction.error);
    transaction.oncomplete = () => {
      opening.result.close();
      resolve();
    };
  };
})"""


@cache
def _sample(seed, level, target):
    """A solo game that a bot played in the player's seat, and its grade."""
    solo = Solo(seed, target=target)
    while not solo.state["summary"]:
        if solo.state["due_ms"] is None:
            solo.send("act", action=str(choose_action(level, solo.game.view(0), solo.rng)))
        else:
            solo.step()
    review = review_record(read_record(solo.state["summary"]["egn"]), [0])
    skills, mistakes = {}, []
    for number, grade in review.decisions:
        skill = skills.setdefault(grade["skill"], {"decisions": 0, "lost": 0})
        skill["decisions"] += 1
        skill["lost"] += grade["tally"]["loss"]
        if grade["flagged"]:
            mistakes.append(_mistake(review.game["hands"][number - 1]["record"], grade))
    game = {**solo.state["summary"], "save": solo.save}
    return {"game": game, "grade": {"skills": skills, "mistakes": mistakes}}


def _mistake(record, grade):
    answers = [
        {"right": not row["flagged"], **{key: row[key] for key in _ANSWER}}
        for row in grade["ranking"]
    ]
    return {
        "record": {**record, "actions": record["actions"][: grade["step"]]},
        "answers": answers,
        **{key: grade[key] for key in ("idea", "skill", "cost")},
    }


def fill_history(page, count, *, graded=True, target=10, samples=6):
    """From the statistics page. The player begins as the easy bot, and ends as the medium one.

    Of every five games, one is from a room and one from a tournament.
    """
    rng = Random(count)
    games = [_sample(seed, bot, target) for bot in ("easy", "medium") for seed in range(samples)]
    order = [
        rng.randrange(samples) + samples * (rng.random() < 2 * number / count - 0.3)
        for number in range(count)
    ]
    expect(button(page, "Export")).to_be_visible()
    filling = {"samples": games, "order": order, "coach": VERSION, "graded": graded}
    page.evaluate(_FILL, json.dumps(filling))

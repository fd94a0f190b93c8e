"""Explains a move: first the idea behind it is chosen, and then that idea gives the sentence.

An idea explains a move only by contrast: the move follows it, and the one that it is compared with
does not. Where no idea tells the two apart, the coach names none and describes the move plainly.

The network gives no reasons, so a sentence never claims to be its reason. It states facts that
follow from the seat's view, however the unseen cards lie, and only hopes that can come true.
"""

from typing import Any, NamedTuple

from euchre.coach.ideas import bidding, following, keeping, leading
from euchre.coach.ideas.facts import Facts, facts_of
from euchre.coach.ideas.idea import Idea, Skill, skill_of
from euchre.coach.ideas.plain import describe
from euchre.rules import Action, SeatView

__all__ = ["IDEAS", "Explanation", "Skill", "explain", "explain_by", "idea_behind", "skill_of"]

IDEAS: dict[str, Idea[Any]] = {
    idea.name: idea for idea in (*bidding.IDEAS, *leading.IDEAS, *following.IDEAS, *keeping.IDEAS)
}
"""Every idea by name. The more particular come first, and the first that fits is named."""


class Explanation(NamedTuple):
    """Why a move makes sense: the name of an idea, if one fits, and a sentence."""

    idea: str | None
    sentence: str


def explain(view: SeatView, best: Action, rather_than: Action | None = None) -> Explanation:
    """Explains `best` against one other move, or if none is given, against all the others."""
    facts = facts_of(view, best)
    if idea := _choose(facts, rather_than):
        return Explanation(idea.name, idea.sentence(facts))
    return Explanation(None, describe(facts))


def idea_behind(view: SeatView, best: Action, rather_than: Action | None = None) -> str | None:
    """The name of the idea that `explain` would give."""
    idea = _choose(facts_of(view, best), rather_than)
    return idea.name if idea else None


def explain_by(name: str | None, view: SeatView, best: Action) -> Explanation:
    """Explains by an idea that was chosen earlier, as a stored puzzle's was, if it still fits."""
    idea, facts = IDEAS.get(name or ""), facts_of(view, best)
    if idea and idea.fits(facts):
        return Explanation(idea.name, idea.sentence(facts))
    return Explanation(None, describe(facts))


def _choose(facts: Facts, rather_than: Action | None) -> Idea[Any] | None:
    view = facts.view
    against_all = rather_than is None or rather_than == facts.action
    rivals = [
        facts_of(view, one) for one in view.legal_actions if against_all or one == rather_than
    ]
    ruled_out = {
        idea: sum(not idea.is_followed(rival) for rival in rivals)
        for idea in IDEAS.values()
        if idea.is_followed(facts)
    }
    # An idea that rules out only one card of five is true, but is hardly the reason.
    in_order = sorted(ruled_out, key=lambda idea: 2 * ruled_out[idea] < len(rivals))
    return next((idea for idea in in_order if ruled_out[idea] and idea.fits(facts)), None)

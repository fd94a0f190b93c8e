"""Anyone's EGN, from version 1.0 on, as a checked `Record`."""

from euchre.notation.egn.cards import not_played
from euchre.notation.egn.deal import located, read_deal
from euchre.notation.egn.fields import Fields, folded, list_of, plain_text, whole_number
from euchre.notation.egn.file import parse_file
from euchre.notation.egn.terms import FILE_TYPE, MAX_DEALS, MAX_NAME, NO_LONERS
from euchre.notation.record import Record, RecordError
from euchre.rules import SEATS, TARGETS, BySide, LonerLead, Options, quoted

_MAX_TITLE = 128
_UNNAMED = ("South", "West", "North", "East")

_RULES_WE_LACK = {
    "defend_alone": "defending alone",
    "farmers": "the farmer's hand",
    "partners_best": "calling for partner's best",
    "go_under": "going under",
    "joker": "the joker",
    "allow_no_trump": "no-trump",
    "fast_break": "the fast break",
    "four_trick_tokens": "four-trick tokens",
}
_FIXED_NUMBERS = {"min_rank": 9, "num_players": 4, "loner_march_score": 4, "loner_euchred_score": 2}


def read_record(data: bytes | str) -> Record:
    """Raises `RecordError`, whose text names the deal, the trick or call, and the rule."""
    document = Fields(parse_file(data), "an EGN record")
    _check_kind(document)
    metadata = document.child("metadata")
    ruleset = metadata.child("ruleset")
    target, deal_limit = _length(ruleset)
    options = _options(ruleset, target, metadata.get("description") != NO_LONERS)
    hands = []
    for number, deal in enumerate(list_of(document.required("deals"), "deals", MAX_DEALS), 1):
        with located(f"deal {number}"):
            hands.append(read_deal(deal, options))
    title = plain_text(metadata.get("title"), _MAX_TITLE)
    return Record(title, _names(metadata), _score(metadata), target, deal_limit, tuple(hands))


def _check_kind(document: Fields) -> None:
    if folded(document.get("fileType")) != folded(FILE_TYPE):
        raise RecordError(f'this is not an EGN record: its fileType is not "{FILE_TYPE}"')
    version = document.get("version", "1")
    if folded(version).split(".")[0] != "1":
        raise RecordError(f"EGN version {quoted(version)} is not read, only versions 1.x")


def _length(ruleset: Fields) -> tuple[int | None, int | None]:
    deal_limit = ruleset.number("num_deals", 0)
    target = ruleset.number("winning_score", 0 if deal_limit else Options().target)
    if min(target, deal_limit) < 0:
        raise RecordError("winning_score and num_deals cannot be negative")
    return target or None, deal_limit or None


def _options(ruleset: Fields, target: int | None, going_alone: bool) -> Options:
    for key, rule in _RULES_WE_LACK.items():
        if ruleset.flag(key):
            raise not_played(f"{rule} ({key})")
    for key, ours in _FIXED_NUMBERS.items():
        if (theirs := ruleset.number(key, ours)) != ours:
            raise not_played(f"{key} {theirs}")
    written = ruleset.get("loner_lead", LonerLead.LEFT_OF_DEALER)
    lead = next((lead for lead in LonerLead if folded(lead) == folded(written)), None)
    if lead is None:
        raise not_played(f"loner_lead {quoted(written)}")
    canadian = ruleset.flag("canadian")
    return Options(
        target=target if target in TARGETS else max(TARGETS),
        stick_the_dealer=ruleset.flag("std", default=True),
        going_alone=going_alone or canadian,
        loner_lead=lead,
        canadian_loner=canadian,
    )


def _names(metadata: Fields) -> tuple[str, ...]:
    names = list(_UNNAMED)
    for seat, player in enumerate(metadata.items("players", len(SEATS))):
        name = Fields(player, "a player").get("name") if isinstance(player, dict) else player
        names[seat] = plain_text(name, MAX_NAME) or names[seat]
    return tuple(names)


def _score(metadata: Fields) -> BySide:
    score = [whole_number(points, "initialScore") for points in metadata.items("initialScore", 2)]
    if len(score) == 1:
        raise RecordError("initialScore must have a score for each side")
    return (score[0], score[1]) if score else (0, 0)

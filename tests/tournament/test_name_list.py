import pytest

from euchre.refusals import RefusalError
from euchre.tournament.name_list import read_names

CLEAN = ["Ana Diaz", "José Muñoz", "Cy O'Neil", "Dee Wu"]
SPLIT = [name.split() for name in CLEAN]


def lines(template, rows=SPLIT, end="\n"):
    return "".join(template.format(*row, n=n) + end for n, row in enumerate(rows, 1))


def read(text, known=(), pairs=False):
    people = read_names(text, known, pairs=pairs)["people"]
    return [(one["name"], one["partner"], one["doubt"], one["keep"]) for one in people]


@pytest.mark.parametrize(
    "text",
    [
        lines("{} {}"),
        lines("{} {}", end="\r"),
        "\ufeff" + lines('"{} {}"', end="\r\n\r\n") + "\x1a",
        lines("  {}\u00a0 {}  ,,,") + ",,,\n",
        lines("{n}. {} {}"),
        lines("- {} {}"),
        lines("{n};{} {};x@example.org;555-0100;yes"),
        ", ".join(CLEAN),
        "NAME\n" + lines("{} {}"),
        "Players:\n" + lines("{} {}"),
        "Spring euchre, 2026\n\nPlayer Name,Town,Paid\n" + lines("{} {},Lansing,yes"),
        "Spring euchre;;\n;;\nTown;first_name;LAST NAME\n" + lines("Lansing;{};{}"),
        "sep=;\r\nName;Notes\r\n" + lines('{} {};"one, two,\nthree"', end="\r\n"),
        "Surname\tGiven name\n" + lines("{1}\t{0}"),
        "Timestamp,Your name,Email\n" + lines("1/2/2026 9:00,{} {},a@example.org"),
        "Name|Town\n"
        + lines("{} {}|Flint", SPLIT[:2])
        + "Name|Town\n"
        + lines("{} {}|Flint", SPLIT[2:]),
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(text):
    assert read(text) == [(name, None, None, True) for name in CLEAN]


@pytest.mark.parametrize(
    "text",
    [
        "Ana & Ben\nCy and Dee",
        "Ana,Ben\nCy,Dee",
        "Team;Player 1;Player 2\nAces;Ana;Ben\nJacks;Cy;Dee",
        "Name\tPartner\nAna\tBen\nCy\tDee",
    ],
)
def test_two_on_a_line_are_partners_where_partners_are_fixed(text):
    assert read(text, pairs=True) == [("Ana", "Ben", None, True), ("Cy", "Dee", None, True)]


def test_whatever_is_in_doubt_is_marked_and_the_worst_is_left_out():
    text = "Ana\nana\nBen\nCy & Dee\nJos\ufffd\n=SUM(A1)\nTotal: 12\n" + "Long" * 9 + "\nEve,Park"
    assert [(name[:8], doubt, keep) for name, _, doubt, keep in read(text, known=["BEN"])] == [
        ("Ana", None, True),
        ("ana", "repeated", False),
        ("Ben", "known", False),
        ("Cy", "two", True),
        ("Dee", "two", True),
        ("Jos\ufffd", "unreadable", False),
        ("=SUM(A1)", "odd", False),
        ("Total: 1", "odd", False),
        ("LongLong", "too_long", False),
        ("Eve Park", "joined", True),
    ]


def test_a_title_over_plain_names_is_in_doubt_and_a_heading_is_named():
    assert read("Euchre night\n\nAna\nBen")[0] == ("Euchre night", None, "odd", False)
    assert read_names("Our night\nName\nAna", [], pairs=False)["skipped"] == ["Our night", "Name"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n,,\n", "no names"),
        ("Name,Town\n", "no names"),
        ("PK\x03\x04\x14\x00", "save it as CSV"),
        ("Ana\n" * 501, "more than 500"),
        ("A" * 200_001, "200,000 characters"),
    ],
    ids=["blank", "only a heading", "a workbook", "too many", "too long"],
)
def test_what_is_no_list_is_refused_by_its_cause(text, cause):
    with pytest.raises(RefusalError, match=cause):
        read(text)

"""The Python in today's manual and in each release's runs, and the links lead somewhere."""

import doctest
import re
from pathlib import Path

import pytest

from tests.support.releases import COMMITS, check_out

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, *languages):
    pattern = rf"^```({'|'.join(languages)})\n(.*?)^```"
    return re.findall(pattern, page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)


def run_examples(page, checker=None):
    names = {}
    for language, code in blocks(page, "python", "pycon"):
        if language == "python":
            exec(compile(code, str(page), "exec"), names)
        else:
            example = doctest.DocTestParser().get_doctest(code, names, page.name, str(page), 0)
            runner = doctest.DocTestRunner(checker, optionflags=doctest.ELLIPSIS)
            assert runner.run(example, clear_globs=False).failed == 0
            names = example.globs


class AllowingNewFields(doctest.OutputChecker):
    """A value that an older manual printed may have gained fields at its end."""

    def check_output(self, want, got, optionflags):
        return super().check_output(re.sub(r"\)$", "...)", want), got, optionflags)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "python", "pycon")], ids=lambda page: page.name
)
def test_the_python_examples_run(page):
    run_examples(page)


@pytest.mark.packaging
@pytest.mark.parametrize("release", COMMITS)
def test_the_python_examples_of_a_release_still_run(release, tmp_path):
    check_out(release, tmp_path, "README.md", "docs")
    pages = [page for page in tmp_path.rglob("*.md") if blocks(page, "python", "pycon")]
    assert pages
    for page in pages:
        run_examples(page, AllowingNewFields())


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings_that_exist(page):
    text = page.read_text(encoding="utf-8")
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"\s]+)', text):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            slugs = [re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings]
            assert anchor in slugs, link


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []

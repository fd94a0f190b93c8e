from scripts.rules_facts import OUTPUT, as_json


def test_the_rules_page_shows_what_the_engine_does():
    assert OUTPUT.read_text(encoding="utf-8") == as_json(), "run python -m scripts.rules_facts"

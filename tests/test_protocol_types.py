from scripts.protocol_types import OUTPUT, typescript


def test_the_clients_types_match_the_python_ones():
    assert OUTPUT.read_text(encoding="utf-8") == typescript(), (
        "run python -m scripts.protocol_types"
    )

"""The Open Graph tags from which a chat app draws a link. No room is looked up for them."""

from html import escape

from euchre.server.rooms.codes import read_code

_PICTURE = "icons/link-preview.png"
_GAME = "Play solo against strong bots, or on a TV with each hand on a phone."


def with_preview(page: str, path: str, origin: str | None) -> str:
    """`path` has no leading slash. Of what a visitor typed, only a code's letters are repeated."""
    title, description = "Euchre", _GAME
    if path.startswith("j/") and (code := read_code(f"/{path}")):
        title = "You are invited to a game of Euchre"
        description = f"Tap to take a seat in room {code}."
    tags = {"type": "website", "title": title, "description": f"{description} Free, no sign-up."}
    # There is no og:url, because some apps would link to it, and lose the room's id.
    if origin:
        tags |= {
            "image": f"{origin}/{_PICTURE}",
            "image:alt": "Two red jacks on a green card table",
        }
    lines = [f'<meta property="og:{name}" content="{escape(text)}">' for name, text in tags.items()]
    lines.append('<meta name="twitter:card" content="summary_large_image">')
    return page.replace("</head>", "\n".join([*lines, "</head>"]), 1)

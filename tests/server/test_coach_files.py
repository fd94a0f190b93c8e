import base64
import json

from tests.support.records import document
from tests.support.server import Server
from tests.support.sockets import http


def test_a_record_sent_as_bytes_keeps_its_names_in_any_encoding(tmp_path):
    text = json.dumps(document()).replace("Ana", "Zoë")
    with Server(tmp_path) as server, http(server) as client:
        for encoding in ("utf-8", "utf-16", "cp1252"):
            request = {"type": "open", "base64": base64.b64encode(text.encode(encoding)).decode()}
            reply = client.post("/api/coach", json=request)
            assert reply.json()["names"][0] == "Zoë"

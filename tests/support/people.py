"""A person's device, as the routes about people see it."""

from tests.support.sockets import http, new_token


class Device:
    def __init__(self, server, token=None, label="Phone", name="Ana"):
        self.server, self.token, self.label, self.name = server, token or new_token(), label, name

    def post(self, route, **body):
        with http(self.server) as client:
            return client.post(f"/api/{route}", json={"token": self.token, **body}).json()

    def person(self, kind="describe", **fields):
        return self.post("person", type=kind, **fields)

    def link(self, kind, secret=None):
        return self.post("link", type=kind, secret=secret, name=self.name, label=self.label)

    def offer(self):
        return self.link("offer")["offer"]["secret"]

    def add(self, other):
        """Both say yes. Gives the first refusal, or the finished link."""
        secret = self.offer()
        accepted = other.link("accept", secret)
        return accepted if accepted["type"] == "refused" else self.link("approve", secret)

    def remove(self, other):
        (device,) = (one["id"] for one in other.person()["devices"] if one["is_this"])
        return self.person("remove", device=device)

    def sync(self, *add, copy=None, after=0, drop=()):
        return self.post("copy", copy=copy, after=after, add=add, drop=drop)

    def records(self):
        """All that a wiped browser would be sent."""
        reply = self.sync()
        texts = [record["text"] for record in reply["records"]]
        while reply["more"]:
            reply = self.sync(copy=reply["copy"], after=reply["after"])
            texts += [record["text"] for record in reply["records"]]
        return sorted(texts)

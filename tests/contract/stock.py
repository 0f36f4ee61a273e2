"""What the mock holds before any case runs. Cases read it, and change only what is their own."""

import itertools

from contract.schemas import Json
from mock_harness import Mock, Sandbox, eventually

# Every secret that we send begins with this, so that a leak is easy to find.
SECRET = "s3cret"
# Each of these characters breaks a filter that is escaped too few times, or too many.
METADATA = {"a b": "x=y&z+%é", "k": "v"}
EVENT_TYPES = ["sandbox.lifecycle.created", "sandbox.lifecycle.checkpointed"]
TEMPLATE = "code-interpreter-v1"
STOCKED_NAME = "stocked"
STOCKED_TAG = "stable"

_ITEMS_PER_LISTING = 3
_NETWORK = {
    "allowPublicTraffic": False,
    "egressProxy": {"address": "proxy.example.com:1080", "username": "ada", "password": SECRET},
    "rules": {"example.com": [{"transform": {"headers": {"Authorization": SECRET}}}]},
}


class Stock:
    """Every listing has several pages of one item, even with all of its filters set."""

    def __init__(self, mock: Mock) -> None:
        self.mock = mock
        self._serials = itertools.count(1)
        self.team_id = mock.get("/_mock/state")["teamID"]
        self.webhook = self.new_webhook()
        self.volume = self.new_volume()
        for _ in range(_ITEMS_PER_LISTING):
            self.secret = self.new_secret()
            self.template = self.new_template(self.new_name(STOCKED_NAME))
            self.sandbox = self.new_sandbox()
        for _ in range(_ITEMS_PER_LISTING):
            self.new_template(self.template["aliases"][0])
            self._post(f"{self.sandbox.path}/snapshots", {"name": self.new_name()})

    def _post(self, path: str, body: Json) -> Json:
        answer = self.mock.api("POST", path, body)
        assert answer.status < 300, answer.body
        return answer.json if answer.body else {}

    def new_name(self, stem: str = "name") -> str:
        return f"{stem}-{next(self._serials)}"

    def new_sandbox(self) -> Sandbox:
        return self.mock.create(
            TEMPLATE, timeout=3600, metadata=METADATA, envVars={"GREETING": "é"}, network=_NETWORK
        )

    def new_waiting_build(self, name: str) -> Json:
        tags = ["default", STOCKED_TAG, self.new_name("version")]
        return self._post("/v3/templates", {"name": name, "tags": tags})

    def new_template(self, name: str) -> Json:
        build = self.new_waiting_build(name)
        path = "/templates/{templateID}/builds/{buildID}".format_map(build)
        self._post(f"/v2{path}", {"fromTemplate": "base"})
        eventually(lambda: self.mock.get(f"{path}/status")["status"] == "ready")
        return build

    def new_volume(self) -> Json:
        return self._post("/volumes", {"name": self.new_name()})

    def new_secret(self) -> Json:
        return self._post("/secrets", {"name": self.new_name(), "value": SECRET})

    def new_webhook(self) -> Json:
        settings = {"url": "https://example.com/", "events": EVENT_TYPES, "signatureSecret": SECRET}
        return self._post("/events/webhooks", {"name": self.new_name(), **settings})

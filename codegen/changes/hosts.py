"""Changes to where a host is, and to how its credential is sent."""

from collections.abc import Iterator

from codegen.changes.change import Change, Topic, Verb, became
from codegen.model import Host, Operation


def host_changes(new: list[Operation], old: list[Operation]) -> Iterator[Change]:
    before = {each.host.name: _facts(each.host) for each in old}
    for name, facts in {each.host.name: _facts(each.host) for each in new}.items():
        if name not in before:
            detail = "; ".join(f"{what}: {fact}" for what, fact in facts.items() if fact)
            yield Change(Topic.HOST, Verb.ADDED, name, detail)
            continue
        for what, fact in facts.items():
            if fact != before[name][what]:
                yield Change(Topic.HOST, Verb.CHANGED, name, became(what, before[name][what], fact))


def _facts(host: Host) -> dict[str, object]:
    header = host.own_header
    return {
        "kind": host.kind.value,
        "port": host.port,
        "URL": host.url,
        "variable": host.url_variable,
        "header": f"{header.name} {header.prefix}".strip() if header else "the usual",
    }

"""The checks on a sandbox's network settings that a schema cannot express."""

import ipaddress
import re
from collections.abc import Iterator
from typing import Any

from ..errors import HttpError

EGRESS_FIELDS = ("allowOut", "denyOut", "egressProxy", "rules", "dnsServers")

_EVERYWHERE = "0.0.0.0/0"


def check_network(network: dict[str, Any]) -> None:
    problems = (*_address_problems(network), *_rule_problems(network), *_proxy_problems(network))
    if problems:
        raise HttpError(400, problems[0])


def check_identity(iam: dict[str, Any]) -> None:
    tokens = iam.get("tokens", {})
    if len(tokens) > 5:
        raise HttpError(400, "there can be at most 5 identity tokens")
    if any(token["tokenType"] != "JWT-SVID" for token in tokens.values()):
        raise HttpError(400, "the only tokenType is JWT-SVID")


def without_password(network: dict[str, Any]) -> dict[str, Any]:
    if not network.get("egressProxy"):
        return network
    proxy = {name: value for name, value in network["egressProxy"].items() if name != "password"}
    return network | {"egressProxy": proxy}


def _address_problems(network: dict[str, Any]) -> Iterator[str]:
    denied = network.get("denyOut", [])
    for entry in denied:
        if not _ip_version(entry):
            yield f"denyOut takes addresses and CIDR blocks, not {entry!r}"
    if not all(map(_ip_version, network.get("allowOut", []))) and _EVERYWHERE not in denied:
        yield f"a domain in allowOut needs {_EVERYWHERE} in denyOut"
    for entry in network.get("dnsServers", []):
        if "/" in entry or _ip_version(entry) != 4:
            yield f"dnsServers takes IPv4 addresses, not {entry!r}"
    if 49983 in network.get("httpsPorts", []):
        yield "httpsPorts cannot hold envd's port"


def _rule_problems(network: dict[str, Any]) -> Iterator[str]:
    rules = network.get("rules", {})
    if len(rules) > 10 or any(len(domain_rules) > 1 for domain_rules in rules.values()):
        yield "rules allow 10 domains, with one rule each"
    for rule in (rule for domain_rules in rules.values() for rule in domain_rules):
        headers = rule.get("transform", {}).get("headers", {})
        if len(headers) > 20:
            yield "a rule allows 20 headers"
        if any(_size(name) > 64 or _size(value) > 2048 for name, value in headers.items()):
            yield "a header's name can have 64 bytes, and its value 2048"


def _proxy_problems(network: dict[str, Any]) -> Iterator[str]:
    if proxy := network.get("egressProxy"):
        if not re.fullmatch(r".+:[0-9]{1,5}", proxy["address"]):
            yield "the egress proxy's address must be host:port"
        tls = proxy.get("tls") or {}
        if not tls.get("enabled") and (tls.get("serverName") or tls.get("caCert")):
            yield "serverName and caCert need TLS to be enabled"


def _ip_version(text: str) -> int | None:
    try:
        return ipaddress.ip_network(text, strict=False).version
    except ValueError:
        return None


def _size(text: str) -> int:
    return len(text.encode(errors="replace"))

"""Words for the fuzzer to splice in: those of a target's seeds, and some that trouble parsers."""

import re

_WORD = re.compile(rb'"[\w./-]{2,40}":?|[A-Za-z][\w./-]{2,40}')
_AWKWARD = rb"""
    null true false -0 1e999 0.1e1 2147483648 9007199254740993 18446744073709551616 "NaN" "Infinity"
    \u0000 \ud800 \udc00 \" {} [] "" "encoding":"base64", ../ %2e 2026-02-29T23:59:60.5+14:00
""".split()
_DOCKERFILE = b"""
    EXPOSE HEALTHCHECK LABEL MAINTAINER ONBUILD SHELL STOPSIGNAL VOLUME scratch --from= --link
    https:// ${ :- :+ :? << <<- $$
""".split()
_OWN = {"dockerfile": _DOCKERFILE, "ignore": b"** **/ /** ! [! [^ ../ \\".split()}


def dictionary_of(target: str, seeds: list[bytes]) -> str:
    """In libFuzzer's format."""
    words = {*_OWN.get(target, _AWKWARD), *(word for seed in seeds for word in _WORD.findall(seed))}
    return "".join(
        '"' + "".join(f"\\x{byte:02x}" for byte in word) + '"\n' for word in sorted(words)
    )

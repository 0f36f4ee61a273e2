"""Descriptions name tools and JSON members. A C programmer is told of functions and members."""

import re
from collections import defaultdict

from codegen import graph, names
from codegen.model import ObjectType, Operation

# What is quoted or is part of a path is a value, and stays.
_WORD = re.compile(r"""(?<![\w"'/{-])[a-z]\w*(?![\w"/}-])""")


class Wording:
    def __init__(self, operations: list[Operation]) -> None:
        fields = [each.field for operation in operations for each in operation.parameters]
        for named in graph.named_types(operations):
            fields += named.fields if isinstance(named, ObjectType) else []
        members: dict[str, set[str]] = defaultdict(set)
        for field in fields:
            members[field.name].add(names.unreserved(field.member))
        # A name in lower case may be an ordinary word.
        self._in_c = {
            name: min(found)
            for name, found in members.items()
            if len(found) == 1
            if not name.islower()
        }
        for each in operations:
            self._in_c[names.snake(each.traits.id)] = names.function(each.traits.id)

    def in_c(self, text: str) -> str:
        return _WORD.sub(lambda word: self._in_c.get(word[0], word[0]), text)

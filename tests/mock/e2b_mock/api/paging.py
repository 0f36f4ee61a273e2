"""Pages that stay correct while the list changes: a cursor names the last item that was seen."""

import base64
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from ..clock import format_time, parse_time
from ..errors import HttpError
from ..web.call import Call
from ..web.reply import Reply, json_reply

T = TypeVar("T")
Key = tuple[float, str]  # A time, and an id that breaks ties.


@dataclass
class Page(Generic[T]):
    items: list[T]
    cursor: str | None

    @property
    def headers(self) -> dict[str, str]:
        return {"X-Next-Token": self.cursor} if self.cursor else {}

    def as_array(self, describe: Callable[[T], object]) -> Reply:
        return json_reply(list(map(describe, self.items)), headers=self.headers)

    def as_object(self, describe: Callable[[T], object], name: str = "data") -> Reply:
        return json_reply({name: list(map(describe, self.items)), "nextCursor": self.cursor})


def page(
    items: Iterable[T],
    key: Callable[[T], Key],
    cursor: str | None,
    limit: int,
    *,
    order: str = "",
    backwards: bool = False,
) -> Page[T]:
    """Sorts newest first with ties by id, or `backwards`. A cursor is good for one `order`."""

    def rank(position: Key) -> Key:
        return -position[0], position[1]

    ranked = sorted(items, key=lambda item: rank(key(item)), reverse=backwards)
    if cursor:
        seen = rank(_decode(cursor, order))
        ranks = ((rank(key(item)), item) for item in ranked)
        ranked = [item for at, item in ranks if (at < seen if backwards else at > seen)]
    more = len(ranked) > limit
    return Page(ranked[:limit], _encode(key(ranked[limit - 1]), order) if more else None)


def requested_page(call: Call, items: Iterable[T], key: Callable[[T], Key]) -> Page[T]:
    """Returns the page, newest first, that the usual parameters ask for."""
    cursor = call.parameters.get("nextToken") or call.parameters.get("cursor")
    return page(items, key, cursor, call.parameters["limit"])


def _encode(key: Key, order: str) -> str:
    text = f"{format_time(key[0])}__{key[1]}" + (f"__{order}" if order else "")
    return base64.urlsafe_b64encode(text.encode()).decode()


def _decode(cursor: str, order: str) -> Key:
    try:
        text = base64.urlsafe_b64decode(cursor).decode()
        time, _, rest = text.partition("__")
        name, _, found = rest.rpartition("__") if order or "__" in rest else (rest, "", "")
        if name and found == order:
            return parse_time(time), name
    except ValueError:
        pass
    raise HttpError(400, "the cursor is not valid for this listing")

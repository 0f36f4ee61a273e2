"""An agent at a desktop."""

import base64
import json
import struct
from dataclasses import dataclass
from typing import Any

import pytest

from mock_harness import Mock
from support.agent import Agent
from support.mcp import Json

FLAG = "--toolsets=agent,desktop"


def need_desktop(mock: Mock) -> None:
    if obstacle := mock.obstacle_to("desktop"):
        pytest.skip(obstacle)


@dataclass
class Screen:
    result: Json
    media_type: str
    image: bytes

    @property
    def size(self) -> tuple[int, int]:
        """By the image's own header, with which the result has to agree."""
        if self.media_type == "image/png":
            width, height = struct.unpack_from(">II", self.image, 16)
        else:
            at = 2
            while self.image[at + 1] != 0xC0:
                at += 2 + int.from_bytes(self.image[at + 2 : at + 4], "big")
            height, width = struct.unpack_from(">HH", self.image, at + 5)
        assert (self.result["width"], self.result["height"]) == (width, height)
        return width, height


class DesktopAgent(Agent):
    def _screen(self, tool: str, **arguments: Any) -> Screen:
        text, image = self.content(tool, **arguments)
        return Screen(json.loads(text["text"]), image["mimeType"], base64.b64decode(image["data"]))

    def look(self) -> Screen:
        return self._screen("screenshot")

    def act(self, action: str, **arguments: Any) -> Screen:
        return self._screen("desktop_action", action=action, **{"waitMs": 0} | arguments)

    def wait_for(self, condition: str) -> None:
        self.run(f"until {condition}; do sleep 0.05; done 2>/dev/null")

    def open_notepad(self) -> None:
        self.act("launch", application="notepad")
        self.wait_for("DISPLAY=:0 xdotool getwindowfocus getwindowname | grep -q Notepad")

    def typed(self, lines: int) -> str:
        self.wait_for(f'[ "$(wc -l <typed.txt)" = {lines} ]')
        return self.call("read_file", path="typed.txt")["content"]

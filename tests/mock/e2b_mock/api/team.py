"""The one team that the key belongs to."""

from ..errors import HttpError
from ..web.call import Call


def check_team(call: Call, team_id: str | None) -> None:
    if team_id and team_id not in (call.world.team_id, call.world.project_id):
        raise HttpError(403, f"the key does not belong to team '{team_id}'")

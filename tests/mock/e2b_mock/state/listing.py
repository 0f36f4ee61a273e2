"""Which sandboxes the list shows, and in which state. It can be behind the truth."""

from .sandbox import Sandbox
from .world import World


def listed_states(world: World) -> dict[Sandbox, str]:
    fleet, lag = world.fleet, world.settings.list_lag_ms / 1000
    if lag:
        moment = world.clock.now() - lag
        states = {one: _state_at(one, moment) for one in (fleet.live | fleet.killed).values()}
    else:
        states = {one: one.state for one in fleet.live.values()}
    shown = ("running", "paused")
    return {one: state for one, state in states.items() if state in shown and not one.is_copying}


def _state_at(sandbox: Sandbox, moment: float) -> str:
    """One that has paused since has left the running ones, and not yet reached the replica."""
    state = "unknown"
    for time, entered in sandbox.history:
        if time <= moment:
            state = entered
        elif entered == "paused":
            return "unknown"
    return state

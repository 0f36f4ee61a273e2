"""Templates with their builds and tags. A snapshot is a template too."""

import re
from dataclasses import dataclass, field

from ..clock import Clock
from ..errors import HttpError
from ..ids import is_uuid, new_uuid, short_id
from ..machine.image import Image, Kit
from .logs import LogLine

NAMESPACE = "mock"
DEFAULT_TAG = "default"

_REFERENCE = re.compile(r"(?:([a-z0-9_-]+)/)?([a-z0-9_-]+)(?::([a-z0-9._-]+))?")


@dataclass(frozen=True)
class Reference:
    namespace: str | None
    name: str
    tag: str | None

    @classmethod
    def parse(cls, text: str) -> "Reference":
        match = _REFERENCE.fullmatch(text.strip().lower())
        if not match:
            raise HttpError(400, f"invalid template reference: {text!r}")
        return cls(match[1], match[2], match[3])

    def require_own_namespace(self) -> None:
        if self.namespace not in (None, NAMESPACE):
            raise HttpError(400, f"the team's namespace is '{NAMESPACE}'")


def normal_tag(text: str) -> str:
    tag = text.strip().lower()
    if not re.fullmatch(r"[a-z0-9._-]+", tag) or is_uuid(tag):
        raise HttpError(400, f"invalid tag: {text!r}")
    return tag


@dataclass(frozen=True)
class Size:
    cpus: int
    memory_mb: int
    max_cpus: int | None = None
    max_memory_mb: int | None = None
    disk_mb: int = 10240

    def resized(self, cpus: int | None, memory_mb: int | None) -> "Size":
        """Returns the size that a sandbox asks for, if this is a size that can grow to it."""
        cpus, memory_mb = cpus or self.cpus, memory_mb or self.memory_mb
        most_cpus, most_memory_mb = self.max_cpus or self.cpus, self.max_memory_mb or self.memory_mb
        if cpus > most_cpus or (cpus != self.cpus and not self.max_cpus):
            raise HttpError(400, f"the template does not allow {cpus} CPUs")
        if memory_mb not in range(self.memory_mb, most_memory_mb + 1, 128):
            raise HttpError(400, f"the template does not allow {memory_mb} MiB of memory")
        return Size(cpus, memory_mb, self.max_cpus, self.max_memory_mb, self.disk_mb)


@dataclass(eq=False)
class Build:
    template: "Template"
    size: Size
    created_at: float
    updated_at: float
    id: str = field(default_factory=new_uuid)
    status: str = "waiting"
    finished_at: float | None = None
    image: Image = field(default_factory=Image)
    logs: list[LogLine] = field(default_factory=list)
    failure: LogLine | None = None

    def finish(self, status: str, now: float) -> None:
        self.status = status
        self.finished_at = self.updated_at = self.template.updated_at = now

    def forget_files(self) -> None:
        """The record of a killed sandbox keeps its build, but should not keep the disk space."""
        self.image = Image()


@dataclass(frozen=True)
class Assignment:
    tag: str
    build: Build
    time: float
    id: str = field(default_factory=new_uuid)


@dataclass(eq=False)
class Template:
    name: str | None
    created_at: float
    updated_at: float
    id: str = field(default_factory=short_id)
    public: bool = False
    description: str | None = None  # Only E2B's default templates have one.
    snapshot_of: str | None = None
    spawn_count: int = 0
    last_spawned_at: float | None = None
    builds: list[Build] = field(default_factory=list)
    assignments: list[Assignment] = field(default_factory=list)

    @property
    def is_default(self) -> bool:
        return self.description is not None

    @property
    def names(self) -> list[str]:
        if not self.name:
            return []
        return [self.name if self.is_default else f"{NAMESPACE}/{self.name}"]

    def add_build(self, size: Size, tags: list[str], now: float) -> Build:
        build = Build(self, size, now, now)
        self.builds.append(build)
        self.assign(tags, build, now)
        return build

    def assign(self, tags: list[str], build: Build, now: float) -> None:
        self.assignments += [Assignment(tag, build, now) for tag in tags]
        self.updated_at = now

    def ready_assignments(self) -> dict[str, list[Assignment]]:
        """Returns each tag's history, newest first."""
        history: dict[str, list[Assignment]] = {}
        for assignment in reversed(self.assignments):
            if assignment.build.status == "ready":
                history.setdefault(assignment.tag, []).append(assignment)
        return history

    def ready_build(self, tag_or_build_id: str = DEFAULT_TAG) -> Build | None:
        if history := self.ready_assignments().get(tag_or_build_id):
            return history[0].build
        ready = (build for build in self.builds if build.status == "ready")
        return next((build for build in ready if build.id == tag_or_build_id), None)


class Templates:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.by_id: dict[str, Template] = {}
        self._add_default("base", "The host's own programs, and an empty home.", 512, Image())
        self._add_default(
            "code-interpreter-v1",
            "The base template with the code interpreter on port 49999.",
            2048,
            Image(has_interpreter=True),
        )
        self._add_default("desktop", "An X display and its tools.", 8192, Image(kit=Kit.DESKTOP))
        self._add_default("mcp-gateway", "A gateway to MCP servers.", 2048, Image(kit=Kit.GATEWAY))

    def own(self) -> list[Template]:
        """Lists the team's templates, without its snapshots."""
        return [one for one in self.by_id.values() if not (one.is_default or one.snapshot_of)]

    def defaults(self) -> list[Template]:
        return [one for one in self.by_id.values() if one.is_default]

    def find(self, reference: Reference) -> Template | None:
        """A team's own name hides a default template's, which was added earlier."""
        if reference.namespace is None and reference.name in self.by_id:
            return self.by_id[reference.name]
        named = [one for one in self.by_id.values() if one.name == reference.name]
        if reference.namespace is not None:
            named = [
                one for one in named if reference.namespace == NAMESPACE and not one.is_default
            ]
        return named[-1] if named else None

    def get(self, text: str) -> Template:
        template = self.find(Reference.parse(text))
        if not template:
            raise HttpError(404, f"template '{text}' not found")
        return template

    def get_own(self, text: str, otherwise: int = 403) -> Template:
        template = self.get(text)
        if template.is_default:
            raise HttpError(otherwise, f"template '{text}' is not one of the team's")
        return template

    def get_build(self, text: str) -> Build:
        tag = Reference.parse(text).tag or DEFAULT_TAG
        build = self.get(text).ready_build(tag)
        if not build:
            raise HttpError(404, f"template '{text}' has no ready build with the tag '{tag}'")
        return build

    def claim(self, reference: Reference | None) -> Template:
        """Returns the team's template of that name, which is made if need be."""
        if reference:
            reference.require_own_namespace()
        found = self.find(reference) if reference else None
        if found and not found.is_default:
            return found
        return self._add(reference.name if reference else None)

    def _add(self, name: str | None) -> Template:
        now = self._clock.now()
        template = Template(name, now, now)
        self.by_id[template.id] = template
        return template

    def _add_default(self, name: str, description: str, memory_mb: int, image: Image) -> None:
        template = self._add(name)
        template.public, template.description = True, description
        size = Size(2, memory_mb, max_cpus=8, max_memory_mb=8192)
        build = template.add_build(size, [DEFAULT_TAG], template.created_at)
        build.image = image
        build.finish("ready", template.created_at)

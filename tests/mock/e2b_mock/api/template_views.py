"""The shapes in which the API describes templates and builds."""

from ..clock import format_optional_time, format_time
from ..state.templates import Build, Size, Template
from ..state.world import World
from ..web.reply import present


def listed(world: World, template: Template) -> dict[str, object]:
    build = template.ready_build() or template.builds[-1]
    names = {"buildID": build.id, "aliases": aliases(template)}
    return _summary(template) | names | _resources(world, build.size)


def detailed(world: World, template: Template) -> dict[str, object]:
    build = template.ready_build()
    return _summary(template) | present(defaultBuild=build and of_build(world, build))


def of_build(world: World, build: Build) -> dict[str, object]:
    return _resources(world, build.size) | present(
        buildID=build.id,
        status=build.status,
        createdAt=format_time(build.created_at),
        updatedAt=format_time(build.updated_at),
        finishedAt=format_optional_time(build.finished_at),
    )


def aliases(template: Template) -> list[str]:
    return [template.name] if template.name else []


def _summary(template: Template) -> dict[str, object]:
    return present(description=template.description) | {
        "templateID": template.id,
        "names": template.names,
        "public": template.public,
        "createdAt": format_time(template.created_at),
        "updatedAt": format_time(template.updated_at),
        "createdBy": None,  # A key is not a person.
        "lastSpawnedAt": format_optional_time(template.last_spawned_at),
        "spawnCount": template.spawn_count,
        "buildCount": len(template.builds),
        "buildStatus": template.builds[-1].status,
        "isDefault": template.is_default,
    }


def _resources(world: World, size: Size) -> dict[str, object]:
    return present(
        cpuCount=size.cpus,
        memoryMB=size.memory_mb,
        diskSizeMB=size.disk_mb,
        maxCpuCount=size.max_cpus,
        maxMemoryMB=size.max_memory_mb,
        envdVersion=world.settings.envd_version,
    )

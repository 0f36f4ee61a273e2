"""The tools: their arguments as they are listed, and their results as they come."""

import json
import re
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from compatibility.record import Facts
from mock_harness import Mock
from support.mcp import Json, McpServer

Call = Callable[..., Json]


def _arguments(schema: Json, path: str) -> Iterator[tuple[str, str]]:
    yield f"argument {path}", str(schema.get("type", "any"))
    if schema.get("type") == "object":
        yield f"required {path}", " ".join(sorted(schema.get("required", []))) or "-"
    elif schema.get("type") == "string" or "enum" in schema:
        yield f"values {path}", " ".join(map(str, schema.get("enum", "*")))
    for name, member in schema.get("properties", {}).items():
        yield from _arguments(member, f"{path}.{name}")
    if "items" in schema:
        yield from _arguments(schema["items"], f"{path}[]")


def listed(toolsets: str) -> dict[str, Json]:
    with (
        tempfile.TemporaryDirectory() as root,
        McpServer("--mode=open", f"--toolsets={toolsets}", "--root", root) as server,
    ):
        return server.tools()


def arguments(every_tool: dict[str, Json], by_default: dict[str, Json]) -> Facts:
    facts = {f"default tool {name}": "listed" for name in by_default}
    for name, tool in every_tool.items():
        facts |= _arguments(tool["inputSchema"], name)
    return facts


def generated_results(checkout: Path) -> Facts:
    """The JSON name under which a generated tool gives each member of a C result."""
    row = r'\{\.name = "([^"]+)",[^}]*?\.offset = offsetof\((\w+), ([\w.]+)\)([^}]*)\}'
    return {
        f"field {struct}.{member}": name
        for path in sorted((checkout / "generated" / "src").rglob("*.c"))
        for name, struct, member, rest in re.findall(row, path.read_text())
        if not re.search(r"_(params|request)$", struct) and "FIELD_SECRET" not in rest
    }


def fields(value: Any, path: str) -> Iterator[tuple[str, str]]:
    kinds = {dict: "object", list: "array", str: "string", bool: "boolean", type(None): "null"}
    yield f"result {path}", kinds.get(type(value), "number")
    if isinstance(value, list):
        for item in value:
            yield from fields(item, f"{path}[]")
    elif isinstance(value, dict) and not path.endswith(".inputSchema"):
        for name, member in value.items():
            yield from fields(member, f"{path}.{name}")


def _use_files(call: Call) -> None:
    call("write_file", path="d/a.txt", content="one two")
    call("edit_file", path="d/a.txt", old="one", new="three")
    call("read_file", path="d/a.txt", limit=2)
    call("read_file/lines", path="d/a.txt", startLine=1)
    image = r"printf '\211PNG\r\n\032\n\0\0\0\rIHDR' >a.png"
    call("exec", cmd=f"{image}; ln -s a.txt d/link; mkdir many; touch many/{{1..501}}")
    call("read_file/image", path="a.png")
    call("list_files", path="d")
    call("list_files/many", path="many")
    call("search_files", path="d", pattern="two")
    call("search_files/many", path="many")
    call("download", path="d", localPath="d")
    call("upload", path="e", localPath="d")
    call("exec/change", cmd="echo more >>e/a.txt")
    call("diff", path="e")
    call("pull", path="e", localPath="d")


def _use_jobs(call: Call) -> None:
    job = call("exec/long", cmd="yes | head -c 30M; yes | head -c 30M >&2")["job"]
    call("job_output/dropped", job=job, stdoutOffset=3 << 20, stderrOffset=3 << 20)
    job = call("exec/running", cmd="sleep 600", waitMs=0)["job"]
    call("job_output", job=job)
    call("job_kill", job=job)
    job = call("exec/interactive", cmd="echo ready; cat", interactive=True, until="ready")["job"]
    call("job_input", job=job, text="again\n", until="again")
    call("job_kill", job=job)
    call("job_output/list")
    for _ in range(50):
        call("exec", cmd="true")
    call("job_output/many")


def _use_code(call: Call) -> None:
    call("run_code", code="for n in range(11): display(n)\n6 * 7")
    call("run_code/image", code="display({'image/png': 'iVBORw0KGgo='}, raw=True)")
    call("run_code/error", code="1 / 0")


def _use_every_tool(call: Call, mock: Mock) -> None:
    call("create_sandbox", sandbox=None, label="box", template="code-interpreter-v1")
    _use_files(call)
    _use_jobs(call)
    _use_code(call)
    call("get_info")
    call("list_sandboxes", sandbox=None)
    call("host", port=8080)
    private = mock.create(network={"allowPublicTraffic": False})
    call("host/private", sandbox=private.id, port=8080)
    call("set_timeout", timeoutMs=600_000)
    call("file_url", path="d/a.txt", direction="download")
    call("snapshot", name="saved")
    call("pause")
    call("kill")
    call("create_sandbox/unlabelled", sandbox=None)
    for _ in range(25):
        mock.create()
    call("list_sandboxes/page", sandbox=None)
    if not mock.obstacle_to("desktop"):
        call("create_sandbox/desktop", sandbox=None, label="desk", template="desktop")
        call("screenshot", sandbox="desk")
        call("desktop_action", sandbox="desk", action="wait", waitMs=0)
    call("api_search", sandbox=None, query="volumes")
    call("api_call", sandbox=None, operation="volumes_list")


def results() -> Facts:
    """What the task tools answer. A name after a slash tells one case of a tool from another."""
    facts: Facts = {}

    def call(case: str, sandbox: str | None = "box", **given: Any) -> Json:
        given |= {"sandbox": sandbox} if sandbox else {}
        result = server.request("tools/call", name=case.split("/")[0], arguments=given)["result"]
        assert not result.get("isError"), f"{case} failed: {result}"
        outcome = json.loads(result["content"][0]["text"])
        facts.update(fields(outcome, case))
        facts[f"structured {case}"] = str(result.get("structuredContent") == outcome).lower()
        return outcome

    with (
        Mock() as mock,
        tempfile.TemporaryDirectory() as root,
        McpServer(
            "--mode=open", "--toolsets=agent,desktop", "--root", root, variables=mock.variables
        ) as server,
    ):
        _use_every_tool(call, mock)
    return {subject: value for subject, value in facts.items() if value != "false"}

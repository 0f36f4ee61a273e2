"""The code interpreter as a host."""

from collections.abc import AsyncIterator

from ..errors import HttpError, PlainError
from ..machine.context import Context
from ..machine.feed import Feed
from ..machine.host import CommandsRefusedError
from ..machine.kernel import Kernel, KernelError
from ..tasks import to_completion
from ..web.call import Call
from ..web.conformance import check_line
from ..web.reply import Reply, json_line, json_reply
from ..web.routes import Routes
from ..web.service import Service
from .lines import to_line

_routes = Routes()

_HOME = "/home/user"
_KEEPALIVE_SECONDS = 5
_SHORT_NAMES = {"js": "javascript", "ts": "typescript"}


@_routes("GET /health")
async def health(_: Call) -> Reply:
    return json_reply("OK")


@_routes("POST /execute")
async def execute(call: Call) -> Reply:
    context_id, language = call.body.get("context_id"), call.body.get("language")
    if context_id and language:
        raise PlainError(400, "give a context_id or a language, not both")
    context = _context(call, context_id) if context_id else _default(call, _language(language))
    kernel = await _start(call, context)
    feed = context.run(kernel, call.body["code"], call.body.get("env_vars") or {})
    call.cleanup.callback(feed.close)
    return Reply(200, {"Content-Type": ""}, _lines(call, feed))


@_routes("POST /contexts")
async def create_context(call: Call) -> Reply:
    context = _add(call, _language(call.body.get("language")), call.body.get("cwd") or _HOME)
    await _start(call, context)
    return json_reply(_describe(context))


@_routes("GET /contexts")
async def list_contexts(call: Call) -> Reply:
    return json_reply([_describe(one) for one in call.sandbox.memory.contexts.values()])


@_routes("POST /contexts/{contextID}/restart")
async def restart_context(call: Call, context_id: str) -> Reply:
    await _context(call, context_id).stop()
    return json_reply(None)


@_routes("DELETE /contexts/{contextID}")
async def remove_context(call: Call, context_id: str) -> Reply:
    context = _context(call, context_id)
    del call.sandbox.memory.contexts[context_id]
    await context.stop()
    return json_reply(None)


class Interpreter(Service):
    routes = _routes

    def admit(self, call: Call) -> None:
        """Anyone may call. Two contexts are there from the start, though their kernels are not."""
        if not call.sandbox.memory.default_contexts:
            _default(call, "python")
            if call.world.host.node:
                _default(call, "javascript")

    def refuse_invalid(self, problem: str) -> Reply:
        detail = [{"loc": ["body"], "msg": problem, "type": "value_error"}]
        return json_reply({"detail": detail}, 422)

    def no_route(self, status: int, message: str, headers: dict[str, str]) -> HttpError:
        return PlainError(status, message, headers=headers)


async def _lines(call: Call, feed: Feed) -> AsyncIterator[bytes]:
    clock = call.world.clock
    async for said in feed.events(clock, _KEEPALIVE_SECONDS, {"type": "keepalive"}):
        line = to_line(said, clock.now())
        check_line(call, line)
        yield json_line(line)


async def _start(call: Call, context: Context) -> Kernel:
    try:
        return await to_completion(context.start())
    except (KernelError, CommandsRefusedError, OSError) as error:
        call.sandbox.memory.contexts.pop(context.id, None)
        raise PlainError(500, f"the kernel failed to start: {error}") from None


def _language(name: str | None) -> str:
    name = (name or "python").strip().lower()
    return _SHORT_NAMES.get(name, name)


def _add(call: Call, language: str, cwd: str) -> Context:
    context = Context(call.sandbox.machine, language, cwd, call.sandbox.env)
    call.sandbox.memory.contexts[context.id] = context
    return context


def _default(call: Call, language: str) -> Context:
    memory = call.sandbox.memory
    context = memory.default_contexts.get(language)
    if not context or context.id not in memory.contexts:
        context = memory.default_contexts[language] = _add(call, language, _HOME)
    return context


def _context(call: Call, context_id: str) -> Context:
    if context_id not in call.sandbox.memory.contexts:
        raise PlainError(404, f"Context {context_id} not found")
    return call.sandbox.memory.contexts[context_id]


def _describe(context: Context) -> dict[str, str]:
    return {"id": context.id, "language": context.language, "cwd": context.cwd}

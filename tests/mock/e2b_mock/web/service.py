"""The steps that every one of E2B's hosts takes with a request."""

from ..errors import HttpError, PlainError
from ..spec.catalogue import Catalogue
from ..spec.operation import Operation
from ..spec.requests import InvalidRequestError
from . import conformance
from .call import Call
from .reply import Reply, json_reply, text_reply
from .routes import Handler, Routes


def error_reply(error: HttpError) -> Reply:
    if isinstance(error, PlainError):
        return text_reply(error.message + "\n", error.status, error.headers)
    body = {"code": error.status, "message": error.message, **error.fields}
    return json_reply(body, error.status, error.headers)


class Service:
    """A host. Each subclass says whom it admits, and how it words a refusal."""

    routes: Routes

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue

    async def answer(self, call: Call) -> Reply:
        operation = call.record.operation
        try:
            self.admit(call)
            if not operation or call.world.settings.lacks(operation.id):
                raise self._unserved(call)
            reply = await self.perform(call, operation)
        except InvalidRequestError as error:
            call.record.blame_request(str(error))
            reply = self.refuse_invalid(str(error))
        except HttpError as error:
            reply = self.refuse(error)
        if operation and not operation.rpc:
            conformance.check_reply(call.record, operation, reply)
        return reply

    def admit(self, call: Call) -> None:
        """Raises an HttpError if the caller lacks the host's credential."""

    async def perform(self, call: Call, operation: Operation) -> Reply:
        await conformance.read_request(call, operation)
        handler = self.routes.get(operation.route)
        if not handler:
            call.record.shape_only = True
            return conformance.shaped_reply(operation)
        return await self.invoke(call, operation, handler)

    async def invoke(self, call: Call, operation: Operation, handler: Handler) -> Reply:
        reply: Reply = await handler(call, *call.path_values.values())
        return reply

    def refuse(self, error: HttpError) -> Reply:
        return error_reply(error)

    def refuse_invalid(self, problem: str) -> Reply:
        return self.refuse(HttpError(400, f"validation error: {problem}"))

    def no_route(self, status: int, message: str, headers: dict[str, str]) -> HttpError:
        return HttpError(status, message, headers=headers)

    def _unserved(self, call: Call) -> HttpError:
        record = call.record
        if not record.operation:
            record.blame_request(f"no operation is {record.method} {record.path}")
            if methods := self._catalogue.methods(record.host, record.path):
                return self.no_route(405, "method not allowed", {"Allow": ", ".join(methods)})
        return self.no_route(404, "404 page not found", {})

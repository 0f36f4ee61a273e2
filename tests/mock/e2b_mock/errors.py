"""The ways in which a request is refused."""

from collections.abc import Mapping


class HttpError(Exception):
    """A refusal that each host words in its own shape."""

    def __init__(
        self,
        status: int,
        message: str,
        *,
        fields: Mapping[str, object] | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(message)
        self.status = status
        self.message = message
        self.fields = dict(fields or {})
        self.headers = dict(headers or {})


class PlainError(HttpError):
    """A refusal in plain text, whichever host gives it."""


class RpcError(Exception):
    """A refusal with one of Connect's codes."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message


class HangUpError(Exception):
    """The server drops the connection and says nothing."""


class StartupError(Exception):
    """The mock cannot start, for a reason that its user can mend."""

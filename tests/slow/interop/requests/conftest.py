from slow.interop.official.conftest import mock, node

__all__ = ["mock", "node"]

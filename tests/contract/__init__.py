"""Holds every operation's binding and tool to spec/, against the mock.

No case is written by hand. `operations` reads the spec, sharing nothing with the generator or the
mock, and `cases` fills each request from its schema and from the tables in `values`. If a new
operation fails here, it most likely needs a meaningful value in those tables.
"""

import pytest

pytest.register_assert_rewrite("contract.arrival")

"""Counts the operations that are covered, from the tests that ran and passed."""

from collections import defaultdict

import pytest

from contract.operations import OPERATIONS

# The name of a test property: the mock made up its reply from the schema.
SHAPE_ONLY = "shape only"

_ESSENTIAL_FILES = {"test_errors.py", "test_successes.py"}


class Tally:
    """An operation is covered when its successes and errors were tried, and all of it passed."""

    def __init__(self) -> None:
        self._tests: defaultdict[str, list[pytest.Item]] = defaultdict(list)

    def expect(self, item: pytest.Item) -> None:
        if hasattr(item, "callspec") and "case" in item.callspec.params:
            self._tests[item.callspec.params["case"].operation.id].append(item)

    def summary(self, reports: dict[str, list[pytest.TestReport]]) -> list[str]:
        passed = {report.nodeid for report in reports.get("passed", [])}
        passed -= {report.nodeid for report in reports.get("error", [])}
        covered = [
            operation
            for operation, tests in self._tests.items()
            if {test.path.name for test in tests} >= _ESSENTIAL_FILES
            and all(test.nodeid in passed for test in tests)
        ]
        lines = [f"{len(covered)} of {len(OPERATIONS)} operations covered"]
        return lines + [f"{one}: checked for shape only" for one in covered if self._is_hollow(one)]

    def _is_hollow(self, operation: str) -> bool:
        return any((SHAPE_ONLY, True) in test.user_properties for test in self._tests[operation])

import pytest

from support.choosing import Machine


@pytest.fixture(scope="module")
def judging_sandbox(lasting_mock):
    return lasting_mock.create(timeout=3600)


@pytest.fixture
def machine(mock, judging_sandbox, tmp_path):
    return Machine(tmp_path.resolve(), judging_sandbox.id, mock.variables)

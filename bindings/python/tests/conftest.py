import pytest

from pleat import Context


@pytest.fixture
def context():
    with Context(allow_unregistered_dialects=True) as context:
        yield context

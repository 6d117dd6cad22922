import pytest


@pytest.fixture
def template():
    """These tests begin before Dagster has made its tables."""
    return "riftcoach"

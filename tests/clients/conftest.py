import pytest

from proxy import WAYS, Way


@pytest.fixture(scope="module", params=WAYS, ids="-".join)
def way(request: pytest.FixtureRequest) -> Way:
    """Each way to reach the proxy."""
    return Way(*request.param)

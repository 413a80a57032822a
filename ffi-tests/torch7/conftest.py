import pytest

from support.library import using
from support.profiles import TORCH7


@pytest.fixture(autouse=True)
def library():
    with using(TORCH7) as loaded:
        yield loaded

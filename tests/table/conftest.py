from contextlib import contextmanager

import pytest

from euchre.refusals import RefusalError


@pytest.fixture
def refused():
    @contextmanager
    def expect(code, match=None):
        with pytest.raises(RefusalError, match=match) as caught:
            yield
        assert caught.value.code == code

    return expect

import faulthandler

import pytest

import gridgames as gg


@pytest.fixture(params=[gg.Game2048, gg.Mines, gg.Match3], ids=lambda kind: kind.__name__)
def kind(request):
    return request.param


@pytest.fixture(autouse=True)
def _no_deadlock():
    faulthandler.dump_traceback_later(300, exit=True)
    yield
    faulthandler.cancel_dump_traceback_later()

import shlex
import sys
import time

import psutil
import pytest

from euchre.arena import BotError, Entrant, Match, run_match

SLEEP = "import time; time.sleep(300)"


def python(code):
    return Entrant(shlex.join([sys.executable, "-c", code]))


def fault(entrant, jobs=1, timeout=60):
    sound = Entrant("random")
    match = Match(a=(sound, sound), b=(entrant, entrant), size=4, seed=1, timeout=timeout)
    with pytest.raises(BotError) as raised:
        run_match(match, jobs)
    assert f"`{entrant.name}`" in str(raised.value)
    return str(raised.value).replace(entrant.name, "")


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("input(); 1 / 0", "exited with status 1, saying 'ZeroDivisionError"),
        ("pass", "exited with status 0"),
        ("input(); print('hello')", "not JSON: 'hello'"),
        ("""input(); print('{"error": "lost"}')""", "reported the error 'lost'"),
        ("""input(); print('{"action": "fold"}')""", "'fold' is not an action"),
        ("""input(); print('{"action": "JH"}')""", "illegal move, JH"),
        ("input(); print('x' * 100_000)", "longer than"),
    ],
)
def test_a_faulty_command_is_reported_by_name_with_its_request(code, cause):
    message = fault(python(code))
    assert cause in message
    assert 'The request was: {"seat":' in message


def test_a_python_bot_that_raises_is_reported_by_name():
    assert "ZeroDivisionError" in fault(Entrant("clumsy", lambda view, rng: 1 / 0))


def test_a_hang_in_another_process_is_reported():
    assert "hung: no answer within 0.2 s" in fault(python(SLEEP), jobs=2, timeout=0.2)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no process groups")
@pytest.mark.parametrize("jobs", [1, 2])
def test_nothing_that_a_bot_started_outlives_the_match(tmp_path, jobs):
    code = f"""
import os, subprocess, sys
child = subprocess.Popen([sys.executable, "-c", {SLEEP!r}])
for pid in (os.getpid(), child.pid):
    open(os.path.join({str(tmp_path)!r}, str(pid)), "w").close()
print("ready", flush=True)
child.wait()
"""
    fault(python(code), jobs)
    pids = [int(file.name) for file in tmp_path.iterdir()]
    assert pids
    for _ in range(600):
        if not any(map(is_running, pids)):
            break
        time.sleep(0.05)
    assert not any(map(is_running, pids))


def is_running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False

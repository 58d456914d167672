"""Getting one daemon, and only one."""

import json
import os
import shutil
import socket

from support.home import eventually, is_alive


def test_many_clients_start_one_daemon_over_a_stale_socket(home):
    home.socket.parent.mkdir(mode=0o700)
    with socket.socket(socket.AF_UNIX) as stale:
        stale.bind(str(home.socket))
    clients = [home.start("daemon", "start", "--json") for _ in range(12)]
    assert len({json.loads(client.communicate()[0])["pid"] for client in clients}) == 1


def test_the_socket_and_the_jobs_are_private(home):
    assert home.shell("umask 0; ponder maze solve --example small").returncode == 0
    for path in (home.socket, home.socket.parent, home.state, home.state / "jobs/1"):
        assert path.stat().st_mode & 0o077 == 0


def test_the_daemon_listens_again_after_a_logout(home):
    pid = home.json("daemon", "start")["pid"]
    shutil.rmtree(home.socket.parent)
    assert home.json("daemon", "start")["pid"] == pid


def test_a_second_daemon_on_the_same_jobs_says_where_the_first_is(home):
    home.run("daemon", "start")
    done = home.shell("PONDER_SOCKET=$HOME/other ponder jobs")
    assert done.returncode == 4 and f"PONDER_SOCKET={home.socket}" in done.stderr
    assert "already answers" in home.shell("ponderd").stderr


def test_a_socket_path_that_is_too_long_says_what_to_do(home):
    done = home.shell(f"PONDER_SOCKET=$HOME/{'x' * 108} ponder jobs")
    assert done.returncode == 4 and "Set PONDER_SOCKET" in done.stderr


def test_it_runs_with_only_a_home(home):
    del home.env["XDG_RUNTIME_DIR"], home.env["XDG_STATE_HOME"]
    home.env["PATH"] = os.environ["PATH"]
    folder = home.json("maze", "solve", "--example", "small")["folder"]
    assert folder == f"{home.folder}/.local/state/ponder/jobs/1"


def test_a_daemon_in_the_foreground_stops_at_a_signal(home):
    daemon = home.start(program="ponderd")
    assert eventually(lambda: home.json("daemon", "status", status=None)["pid"]) == daemon.pid
    daemon.terminate()
    assert daemon.wait() == 0 and not is_alive(daemon.pid) and not home.socket.exists()


def test_a_daemon_that_has_been_upgraded_says_what_to_do(home):
    old = shutil.copy(home.programs / "ponderd", home.folder / "ponderd")
    home.shell(f"{old} --background")
    os.unlink(old)
    assert "ponder daemon stop" in home.run("maze", "solve", "--example", "small").stderr

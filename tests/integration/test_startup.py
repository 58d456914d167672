"""Getting one daemon, and only one."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys

import pytest

from support.home import eventually, is_alive


def test_many_clients_start_one_daemon_over_a_stale_socket(home):
    home.socket.parent.mkdir(mode=0o700)
    with socket.socket(socket.AF_UNIX) as stale:
        stale.bind(str(home.socket))
    clients = [home.start("daemon", "start", "--json") for _ in range(20)]
    assert len({json.loads(client.communicate()[0])["pid"] for client in clients}) == 1


def test_the_socket_and_the_jobs_are_private(home):
    assert home.shell("umask 0; ponder maze solve --example small").returncode == 0
    for path in (home.socket, home.socket.parent, home.state, home.state / "jobs/1"):
        assert path.stat().st_mode & 0o077 == 0


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can be another user")
def test_another_user_is_shut_out_even_where_the_modes_would_let_them_in(home):
    home.run("daemon", "start")
    for path in (home.socket, *home.socket.parents[:3]):
        path.chmod(0o777)
    script = f"""if True:
        import contextlib, socket
        client = socket.socket(socket.AF_UNIX)
        client.connect({str(home.socket)!r})
        with contextlib.suppress(ConnectionError):
            client.sendall(b'{{"jsonrpc": "2.0", "id": 1, "method": "daemon.info"}}\\n')
            print(client.recv(999).decode(), end="")"""
    ours, theirs = (
        subprocess.check_output([sys.executable, "-c", script], user=user, cwd="/", timeout=60)
        for user in (0, 65534)
    )
    assert b'"pid"' in ours and theirs == b""


def test_the_daemon_listens_again_after_a_logout(home):
    pid = home.json("daemon", "start")["pid"]
    for verb in ("start", "status", "stop"):
        shutil.rmtree(home.socket.parent)
        assert home.json("daemon", verb)["pid"] == pid
    eventually(lambda: not is_alive(pid))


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


def test_a_daemon_of_another_version_is_named_beside_its_refusal(home):
    home.socket.parent.mkdir()
    replies = {
        "daemon.info": {"result": {"version": "0.0.1"}},
        "job.submit": {"error": {"code": -32602, "message": "No maze", "data": {"code": "usage"}}},
    }
    with socket.socket(socket.AF_UNIX) as old:
        old.bind(str(home.socket))
        old.listen()
        client = home.start("maze", "solve", "--example", "small")
        old.settimeout(60)
        with old.accept()[0] as connection, connection.makefile() as lines:
            for request in map(json.loads, lines):
                reply = {"id": request["id"], **replies[request["method"]]}
                connection.sendall(json.dumps(reply).encode() + b"\n")
    message = client.communicate()[1]
    assert all(part in message for part in ("0.0.1", "ponder daemon stop", "No maze"))


def test_machines_that_share_a_home_have_a_daemon_each(probe):
    del probe.env["XDG_RUNTIME_DIR"]
    try:
        for host in ("ash", "birch"):
            probe.env["PROBE_SHARED_BY"] = host
            job = probe.detach("probe", "train", "--count", 10**8)
            assert probe.json("show", job)["folder"] == f"{probe.state}/{host}/jobs/1"
        probe.stop_daemon()
    finally:
        probe.env["PROBE_SHARED_BY"] = "ash"
    assert [job["state"] for job in probe.json("jobs")["jobs"]] == ["running"]


def test_a_reader_that_leaves_early_ends_the_command_in_silence(probe):
    done = probe.shell("ponder probe fill --count 90000 | head -1; echo ${PIPESTATUS[0]}")
    assert (done.stdout, done.stderr) == (f"ééé\n{128 + signal.SIGPIPE}\n", "")
    assert probe.json("show", 1)["state"] == "done"

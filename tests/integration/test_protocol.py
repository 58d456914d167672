"""JSON-RPC on the socket, as a script would speak it."""

import json
import socket
from pathlib import Path

import pytest

from support.home import eventually
from support.rpc import request

FILL = {"module": "probe", "action": "fill", "params": {}}


@pytest.mark.parametrize("number", [0, -7, 1.5, 2**53, "", "é\n\x1f", None])
def test_ids_come_back_unchanged(probe, number):
    reply = probe.connect().exchange({"jsonrpc": "2.0", "id": number, "method": "daemon.info"})
    assert reply["id"] == number and reply["result"]["protocol"] == 1


def test_bad_messages_get_the_standard_codes_and_the_connection_lives(probe):
    client = probe.connect()
    for message, code in [
        (b"{]", -32700), (b'{"a": 1} 2', -32700), (b"\xff\xfe", -32700), (b"[" * 100_000, -32700),
        (b'2{"jsonrpc": "2.0", "id": 1, "method": "daemon.info"}', -32700), (b'"a" 1', -32700),
        (42, -32600), ([], -32600), ({"id": 1, "method": "daemon.info"}, -32600),
        ({"jsonrpc": "2.0", "method": 7}, -32600),
        ({"jsonrpc": "2.0", "id": [], "method": "daemon.info"}, -32600),
        (request("job.polish", 1), -32601),
        ({"jsonrpc": "2.0", "id": 1, "method": "job.get", "params": [1]}, -32602),
        (request("job.get", 1), -32602), (request("job.get", 1, id=1.5), -32602),
        (request("job.list", 1, count="many"), -32602),
        (request("job.submit", 1, module=["probe"]), -32602),
        (request("job.submit", 1, **FILL, watch="yes"), -32602),
        (request("job.submit", 1, **{**FILL, "params": {"count": -1}}), -32602),
        (request("job.submit", 1, module="probe", action="read", params={"file": "a"}), -32602),
        *((request(f"job.{verb}", 1, id=99), -32001)
          for verb in "get watch pause resume cancel rerun remove metrics trace text".split()),
    ]:
        assert client.exchange(message)["error"]["code"] == code, message
    assert client.call("job.list")["jobs"] == []


def test_a_client_cannot_point_a_job_at_another_copy(probe):
    error = probe.connect().error(
        "job.submit", module="probe", action="read", params={"file": {"copy": "../1/record.json"}}
    )
    assert error["code"] == -32602


def test_batches_and_notifications(probe):
    client = probe.connect()
    client.send(request("job.submit", **FILL))
    client.send([request("daemon.info"), request("job.polish")])
    client.send([request("job.submit", "a", **FILL, watch=True), request("daemon.info"), 1,
                 request("job.get", "b", id=1)])
    replies = client.read()
    assert [reply["id"] for reply in replies] == ["a", None, "b"]
    assert [reply.get("result", {}).get("id") for reply in replies] == [2, None, 1]
    assert client.finish(replies[0]["result"])["state"] == "done"


def test_a_client_that_has_stopped_sending_still_hears_its_job_out(probe):
    client = probe.connect()
    submission = request(
        "job.submit", 1, module="probe", action="train", params={"count": "300"}, watch=True
    )
    client.socket.sendall(json.dumps(submission).encode())
    client.socket.shutdown(socket.SHUT_WR)
    reply, *news = iter(client.read, None)
    assert reply["result"]["state"] == "running"
    assert news[-1]["params"]["result"]["steps"] == 300
    times = [event["params"]["elapsed"] for event in news if event["method"] == "job.progress"]
    assert times and all(later - sooner >= 0.0499 for sooner, later in zip(times, times[1:]))


def test_the_list_pages_and_can_be_followed(probe):
    follower, client = probe.connect(), probe.connect()
    assert follower.call("job.list", watch=True) == {"jobs": [], "more": False}
    client.finish(client.submit("probe", "fill", {}, history=False))
    ids = [client.finish(client.submit("probe", "fill", {}))["id"] for _ in range(3)]
    client.call("job.remove", id=ids[0])

    news = [follower.read() for _ in range(7)]
    assert [event["params"]["id"] for event in news] == [*sorted(ids * 2), ids[0]]
    assert [event["params"].get("state") for event in news] == ["running", "done"] * 3 + [None]
    assert news[1]["params"]["result"] is None and news[-1]["method"] == "job.removed"
    first = client.call("job.list", count=1)
    assert ([job["id"] for job in first["jobs"]], first["more"]) == ([ids[2]], True)
    assert [job["id"] for job in client.call("job.list", before=ids[2])["jobs"]] == [ids[1]]


def test_a_trace_is_paged_and_a_torn_line_dropped(probe):
    client = probe.connect()
    record = client.finish(client.submit("probe", "fill", {"count": 2600, "trace": True}))
    for start, count, wanted in [(0, 5000, range(1000)), (249, 3, range(249, 252)),
                                 (2599, 9, [2599]), (2600, 9, []), (10**9, 1, []), (5, 0, [])]:
        page = client.call("job.trace", id=record["id"], count=count, **{"from": start})
        assert (page["from"], page["total"], page["capped"]) == (start, 2600, False)
        assert [step["item"] for step in page["items"]] == list(wanted)

    path = Path(record["folder"]) / "trace.jsonl"
    path.write_bytes(path.read_bytes()[:-1])
    assert client.call("job.trace", id=record["id"])["total"] == 2599


def test_a_trace_is_capped_at_a_million_steps(probe):
    client = probe.connect()
    record = client.finish(client.submit("probe", "fill", {"count": 1_000_005, "trace": True}))
    page = client.call("job.trace", id=record["id"], **{"from": 999_999})
    assert (page["total"], page["capped"], len(page["items"])) == (1_000_000, True, 1)


def test_an_endless_line_closes_the_connection(probe):
    client = probe.connect()
    with pytest.raises(ConnectionError):
        for _ in range(40):
            client.socket.sendall(b"x" * 2**20)
    probe.run("probe", "read")


def test_a_client_that_never_reads_delays_nobody_and_loses_no_reply(probe):
    deaf = probe.connect()
    deaf.send(b"\n".join(json.dumps(request("modules.list", n)).encode() for n in range(600)))
    probe.run("probe", "read")
    assert [deaf.read()["id"] for _ in range(600)] == list(range(600))


def test_a_watcher_that_falls_far_behind_is_disconnected(probe):
    deaf, client = probe.connect(), probe.connect()
    blocker = client.submit("probe", "train", {"count": 10**8}, background=True)
    params = {"file": {"text": "x" * (7 << 20)}}
    jobs = [client.submit("probe", "read", params, background=True, watch=False) for _ in range(4)]
    for job in jobs:
        deaf.call("job.watch", id=job["id"])
    client.call("job.cancel", id=blocker["id"])
    eventually(lambda: all(job["ended"] for job in client.call("job.list")["jobs"]))
    assert len(deaf.stream.read()) < 7 << 20


def test_no_submission_can_spoil_the_list_of_jobs(probe):
    client, nested = probe.connect(), []
    for _ in range(43):
        nested = [nested]
    client.finish(client.submit("probe", "read", {"model": {"text": "x", "note": nested}}))
    params = {"file": {"text": "x", "name": "x" * (9 << 20)}}
    error = client.error("job.submit", module="probe", action="read", params=params)
    assert "limited to 8 MiB" in error["message"]
    assert [job["state"] for job in probe.json("jobs")["jobs"]] == ["done"]


def test_clients_that_send_half_a_line_delay_nobody_and_lose_nothing(probe):
    line = json.dumps(request("daemon.info", 1)).encode()
    halting = [probe.connect() for _ in range(3)]
    for client in halting:
        client.socket.sendall(line[:20])
    probe.run("probe", "read")
    assert all(client.exchange(line[20:])["result"]["protocol"] == 1 for client in halting)

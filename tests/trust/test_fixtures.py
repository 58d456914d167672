"""What earlier releases stored still opens. A fixture is never changed, and never made again."""

import json

import pytest

from support.specimens import FIXTURES, unpack, use_model

EXPECTED = {path.parent: json.loads(path.read_text()) for path in FIXTURES.glob("*/expected.json")}


def each(kind):
    return pytest.mark.parametrize("release, name, expected", [
        pytest.param(release, name, expected, id=f"{release.name}-{name}")
        for release in sorted(EXPECTED) for name, expected in EXPECTED[release][kind].items()
    ])


def assert_has(found, expected):
    """Keys may have been added, and a processor may round differently."""
    if isinstance(expected, dict):
        for key, value in expected.items():
            assert_has(found[key], value)
    elif isinstance(expected, list):
        for pair in zip(found, expected, strict=True):
            assert_has(*pair)
    else:
        assert found == (pytest.approx(expected, 1e-4) if type(expected) is float else expected)


@each("models")
def test_a_model_gives_the_answer_that_it_gave(home, release, name, expected):
    path = unpack(release / "models", home.folder / "models") / name
    assert_has(use_model(home, expected["use"], path), expected["result"])


@each("jobs")
def test_a_job_is_shown_and_goes_on(home, release, name, expected):
    folder, job = unpack(release / "jobs" / name, home.state / "jobs" / name), int(name)
    stored = json.loads((folder / "record.json").read_text())
    del stored["result_md5"], stored["record_md5"]
    assert_has(home.json("show", job), {**stored, "state": expected})
    for text in folder.glob("answer.txt"):
        assert text.read_text().splitlines()[0] in home.run("show", job).stdout

    client = home.connect()
    if expected != "cancelled":
        again = client.finish(client.call("job.rerun", id=job, watch=True))
        assert_has(again, {key: stored[key] for key in ("state", "result", "error")})
        assert_has(client.series("job.trace", again["id"]), client.series("job.trace", job))
        return

    # A run that began afresh would have other times on its points, or in a sweep on its rows.
    series = next(folder.glob("rows.jsonl"), folder / "metrics.jsonl")
    first = series.read_text().splitlines()[0]
    client.call("job.resume", id=job, watch=True)
    while client.read()["params"].get("state") in ("queued", "running"):
        pass
    record = client.finish(client.call("job.cancel", id=job))
    assert record["state"] in ("cancelled", "done"), record
    assert series.read_text().splitlines()[0] == first

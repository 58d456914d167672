"""Hidden Markov models, against every path added up in exact fractions."""

import csv
import json
import math
from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest
from pytest import approx

from support.home import eventually

SWITCH = {
    "states": ["on", "off"], "symbols": ["a", "b"], "start": [1, 0],
    "transition": [[0.5, 0.5], [0, 1]], "emission": [[1, 0], [0, 1]],
}


def make_model(dice, size, ends):
    """Small whole weights make ties common, and some of the moves impossible."""
    def row(count, least):
        weights = [dice.randint(least, 2) for _ in range(count - 1)] + [dice.randint(1, 2)]
        return [Fraction(weight, sum(weights)) for weight in weights]

    model = {
        "states": [f"S{i}" for i in range(size)], "symbols": ["x", "yy", "1"],
        "start": row(size, 0), "transition": [row(size, 0) for _ in range(size)],
        "emission": [row(3, 1) for _ in range(size)],
    }
    if ends:
        model["end"] = [Fraction(1, dice.randint(2, 4)) for _ in range(size)]
        model["transition"] = [
            [move * (1 - end) for move in moves]
            for moves, end in zip(model["transition"], model["end"])
        ]
    return model


def uses(model, path, sequence):
    """The place of each factor in a path's probability."""
    yield "start", path[0]
    yield from (("transition", i, j) for i, j in zip(path, path[1:]))
    yield from (("emission", i, model["symbols"].index(s)) for i, s in zip(path, sequence))
    if "end" in model:
        yield "end", path[-1]


def entry(model, place):
    return model[place[0]][place[1]] if len(place) == 2 else model[place[0]][place[1]][place[2]]


def every_path(model, sequence):
    return {
        path: math.prod(entry(model, place) for place in uses(model, path, sequence))
        for path in product(range(len(model["states"])), repeat=len(sequence))
    }


def files(home, model, sequences):
    rolls = home.write("rolls.txt", "".join(" ".join(one) + "\n" for one in sequences))
    return rolls, "--model", home.write("model.json", json.dumps(model, default=str, indent=1))


@pytest.mark.parametrize("size, end", [
    (2, None), (3, "include"), (3, "ignore"), (4, "include"), (5, "renormalise"),
])
def test_paths_ties_and_posteriors_agree_with_every_path(home, dice, size, end):
    model = make_model(dice, size, end is not None)
    sequences = [dice.choices(model["symbols"], k=1 + i % (8 - size)) for i in range(20)]
    words = [*files(home, model, sequences), "--end", end or "include"]
    if end == "renormalise":
        model["transition"] = [[move / sum(row) for move in row] for row in model["transition"]]
    if end != "include":
        model.pop("end", None)

    decoded = home.result("hmm", "decode", *words)["sequences"]
    smoothed = home.result("hmm", "posterior", *words)["sequences"]
    for sequence, found, rows in zip(sequences, decoded, smoothed, strict=True):
        paths = every_path(model, sequence)
        best, total = max(paths.values()), sum(paths.values())
        winners = [path for path, chance in paths.items() if chance == best]
        assert found == {
            "length": len(sequence),
            "states": [f"S{i}" for i in min(winners, key=lambda path: path[::-1])],
            "log_probability": approx(math.log(best)), "log_likelihood": approx(math.log(total)),
            "path_posterior": approx(best / total), "tied": len(winners) > 1,
        }
        for t, row in enumerate(rows["posteriors"]):
            shares = [sum(c for path, c in paths.items() if path[t] == i) for i in range(size)]
            assert row == approx([float(share / total) for share in shares])


def test_an_iteration_is_the_expected_counts(home, dice):
    model = make_model(dice, 3, True)
    model["start"] = [Fraction(1, 3)] * 3
    sequences = [dice.choices(model["symbols"], k=length) for length in (1, 3, 5, 5)]
    counts, log_likelihood = Counter(), 0
    for sequence in sequences:
        paths = every_path(model, sequence)
        total = sum(paths.values())
        log_likelihood += math.log(total)
        for path, chance in paths.items():
            for place in uses(model, path, sequence):
                counts[place] += chance / total

    words = files(home, model, sequences)
    result = home.result("hmm", "train", *words, "--iterations", 1, "--output", "learnt.json")
    assert result["log_likelihoods"] == [approx(log_likelihood)]
    assert home.result("hmm", "show", "--model", "learnt.json")["model"] == result["model"]
    for place, count in counts.items():
        visits = sum(counts["emission", place[1], k] for k in range(3))
        share = count / (len(sequences) if place[0] == "start" else visits)
        assert entry(result["model"], place) == approx(float(share))
    again = home.result("hmm", "posterior", words[0], "--model", "learnt.json")
    assert again["log_likelihood"] == approx(result["log_likelihood"])


def test_random_starts_learn_the_files_own_symbols(home):
    path = home.write("tune.txt", "do mi do mi do mi\ndo mi do mi\n")
    result = home.result("hmm", "train", path, "--states", 2)
    curve = result["log_likelihoods"]
    assert result["model"]["symbols"] == ["do", "mi"] and result["converged"]
    assert all(after >= before - 1e-12 for before, after in zip(curve, curve[1:]))
    assert result["log_likelihood"] == approx(math.log(0.6**3 * 0.4**2), abs=1e-4)


def test_a_resumed_training_ends_as_an_unbroken_one(home, dice):
    path = home.write("rolls.txt", "".join(dice.choices("123", k=4000)))
    words = ["hmm", "train", path, "--states", 3, "--starts", 2, "--iterations", 600]
    client = home.connect()
    job = home.detach(*words, "--trace")
    eventually(lambda: client.series("job.metrics", job))
    client.call("job.cancel", id=job)
    stopped = home.await_state(job, "cancelled")
    assert 0 < stopped["result"]["iterations"] and not stopped["result"]["solved"]
    home.run("resume", job)
    assert home.result("wait", job) == home.result(*words)
    assert client.series("job.trace", job)[0]["iteration"] >= stopped["result"]["iterations"]


def test_a_state_that_falls_far_behind_can_still_win(home):
    """Neither state can become the other, and the second is e^-1099 behind after 500 symbols."""
    model = {**SWITCH, "start": [0.5, 0.5], "transition": [[1, 0], [0, 1]],
             "emission": [[0.9, 0.1], [0.1, 0.9]]}
    words = files(home, model, ["a" * 500 + "b" * 1500 + "a" * 500])
    expected = approx(math.log(0.5) + 1000 * math.log(0.1) + 1500 * math.log(0.9), rel=1e-12)
    (found,) = home.result("hmm", "decode", *words)["sequences"]
    assert (found["log_probability"], found["log_likelihood"]) == (expected, expected)
    (found,) = home.result("hmm", "posterior", *words)["sequences"]
    assert all(row == approx([0, 1]) for row in found["posteriors"])
    learnt = home.result("hmm", "train", *words, "--iterations", 1)
    assert learnt["log_likelihoods"] == [expected]
    assert learnt["model"]["emission"][1] == approx([0.4, 0.6])


def test_long_answers_go_to_files_and_the_figures_stay(home):
    length = 120_000
    path = home.write("long.txt", "2" * length)
    result = home.result("hmm", "decode", path)
    best = math.log(1 / 3 * 2 * 0.25) + length * math.log(0.3)
    assert result["sequences"][0]["log_probability"] == approx(best, rel=1e-12)
    assert Path(result["output"]).read_text().split() == ["D2"] * length
    assert f"e{math.floor(best / math.log(10))} " in home.run("hmm", "decode", path).stdout

    with open(home.result("hmm", "posterior", path)["output"]) as file:
        heading, *rows = csv.reader(file)
    assert heading == ["sequence", "position", "symbol", "D1", "D2", "D3"]
    assert len(rows) == length and rows[-1][:3] == ["1", str(length), "2"]
    short = home.result("hmm", "posterior", "-", stdin="2" * 60)["sequences"][0]["posteriors"]
    assert list(map(float, rows[-1][3:])) == approx(short[-1], abs=1e-9)


@pytest.mark.parametrize("action", ["decode", "posterior", "train"])
def test_an_impossible_sequence_is_placed(home, action):
    words = files(home, SWITCH, ["ab", "a" * 70 + "bba", "b"])
    result = home.result("hmm", action, *words, status=1)
    assert result["proved"]
    assert "Sequence 2 (line 2) is impossible at position 73" in result["reason"]
    if action != "train":
        assert [one.get("impossible_at") for one in result["sequences"]] == [None, 73, 1]

    ending = {**SWITCH, "transition": [[0.5, 0.5], [0, 0.5]], "end": [0, 0.5]}
    reason = home.result("hmm", action, *files(home, ending, ["aaa"]), status=1)["reason"]
    assert "position 3: no path can end" in reason


@pytest.mark.parametrize("length", [None, 3])
def test_generated_sequences_have_their_probabilities(home, dice, length):
    model = make_model(dice, 2, True)
    model.update(transition=[[0.5, 0.45], [0.25, 0.05]], end=[0.05, 0.7])
    count = 8000
    home.run("hmm", "generate", *files(home, model, [])[1:], "--count", count, "--seed", 3,
             *(["--length", length] if length else []), "--output", "drawn.txt")
    lines = (home.folder / "drawn.txt").read_text().splitlines()
    seen = Counter(tuple(line.split()) for line in lines)
    chances = {
        sequence: sum(every_path(model, sequence).values())
        for k in ([length] if length else [1, 2])
        for sequence in product(model["symbols"], repeat=k)
    }
    assert len(lines) == count and (length is None or set(seen) <= set(chances))
    for sequence, chance in chances.items():
        expected = count * chance / (sum(chances.values()) if length else 1)
        assert abs(seen[sequence] - expected) < 4.5 * math.sqrt(expected)


def test_generate_says_when_a_model_cannot_oblige(home):
    words = ["hmm", "generate", *files(home, SWITCH, [])[1:]]
    assert "--length is needed" in home.refusal(*words)
    files(home, {**SWITCH, "transition": [[0.5, 0.25], [0, 1]], "end": [0.25, 0]}, [])
    assert "“off” never ends" in home.refusal(*words)
    assert home.result("hmm", "generate", "--example", "machine", "--length", 2, status=1)["proved"]


def test_the_trace_reads_as_worked_by_hand(home):
    text = home.run("hmm", "decode", "--example", "doctor", "--trace").stdout
    assert "δ(2, Fever) = max(0.3 × 0.3, 0.04 × 0.6) × 0.3 to show cold = 0.027." in text
    assert "States: Healthy Healthy Fever" in text and "0.01512 " in text
    text = home.run("hmm", "posterior", "--example", "doctor", "--trace").stdout
    assert "β(2, Fever) = (1 × 0.4 × 0.1 + 1 × 0.6 × 0.6) = 0.4." in text


def test_observations_read_the_same_however_they_are_saved(home):
    clean = home.result("hmm", "decode", "-", stdin="3 2 1\n1 1\n")
    assert home.result("hmm", "decode", "-", stdin="3.0,2.0,1.0\n1.00e+00 1") == clean
    for text in ['\ufeff"3";"2";"1"\r\n"1";"1";""\r\n;;', "Rolls\n321 # one\n\n,1,\t1,,"]:
        assert home.result("hmm", "decode", home.write("rolls.csv", text)) == clean
    shouted = home.result("hmm", "decode", *files(home, SWITCH, ["AaB"]))
    assert shouted["sequences"][0]["states"] == ["on", "on", "off"]


@pytest.mark.parametrize("text, message", [
    ("1 2\n# none\n3 1271", "rolls.txt:3:5: “7” is not one of"),
    ("1,,2", "rolls.txt:1:3: a symbol is missing"),
    ("NaN,2\n1,2", "rolls.txt:1:1: “N” is not one of"),
    ("1.2", "rolls.txt:1:2: “.” is not one of"),
    ("one two", "rolls.txt:1:1: “o” is not one of"),
    ("# nothing", "no sequence"),
    (json.dumps(SWITCH), "Give it as --model"),
])
def test_bad_observations_are_refused(home, text, message):
    assert message in home.refusal("hmm", "decode", home.write("rolls.txt", text))


@pytest.mark.parametrize("change, message", [
    ({"end": [0, 0.1]}, "json:19:3: the row of “transition” for the state “off”, with its “end”"),
    ({"emission": [[1, 0], [0.5, 0.499998]]}, "“off” adds up to 0.999998"),
    ({"start": [1.5, -0.5]}, "the item for “on” must be a probability"),
    ({"start": [1]}, "must be a list of 2 numbers"),
    ({"transition": [[1, 0]]}, "a row for each of the 2 states"),
    ({"states": ["on", "on"]}, "two states are called “on”"),
    ({"symbols": ["a b", "c"]}, "cannot name a symbol"),
    ({"symbols": None}, "needs “symbols”"),
    ({"format": 2}, "newer version"),
])
def test_bad_models_are_refused(home, change, message):
    assert message in home.refusal("hmm", "show", *files(home, {**SWITCH, **change}, [])[1:])

"""`ponder network`, against a forward pass and backpropagation written with NumPy."""

import json
import math

import numpy as np
import pytest

from support.home import eventually

XOR = "0,0,0\n0,1,1\n1,0,1\n1,1,0\n"
TYPES = {"F32": "<f4", "F64": "<f8"}
ACTIVATIONS = {
    "relu": lambda x: np.maximum(x, 0), "tanh": np.tanh, "sigmoid": lambda x: 1 / (1 + np.exp(-x)),
}


def csv(rows):
    return "".join(",".join(map(str, row)) + "\n" for row in rows)


def load(path):
    data = path.read_bytes()
    start = 8 + int.from_bytes(data[:8], "little")
    header = json.loads(data[8:start])
    settings = header.pop("__metadata__")
    return settings, {
        name: np.frombuffer(
            data[start:][slice(*tensor["data_offsets"])], TYPES[tensor["dtype"]]
        ).reshape(tensor["shape"]).astype(float)
        for name, tensor in header.items()
    }


def answers(path, rows):
    """By the recipe in the docs."""
    settings, tensors = load(path)
    columns = json.loads(settings["columns"])[: -int(settings["targets"])]
    x = np.array([
        [unit for cell, column in zip(row, columns)
         for unit in ([cell == word for word in column["words"]] if "words" in column else [cell])]
        for row in rows
    ], float)
    x = (x - tensors["input.shift"]) / tensors["input.scale"]
    for i in range(settings["layers"].count(",")):
        x = ACTIVATIONS[settings["activation"]](x) if i > 0 else x
        x = x @ tensors[f"{2 * i}.weight"].T + tensors[f"{2 * i}.bias"]
    if settings["heads"].startswith("softmax"):
        return np.exp(x) / np.exp(x).sum(1, keepdims=True)
    return x * tensors["output.scale"] + tensors["output.shift"]


def train(home, text, *words, action="train", **how):
    home.write("data.csv", text)
    return home.result("network", action, "data.csv", "--output", "net", *words, **how)


def predict(home, text, **how):
    return home.result("network", "predict", home.write("new.csv", text), "--model", "net", **how)


def waves(dice, count):
    points = [(dice.uniform(-2, 2), dice.uniform(-2, 2)) for _ in range(count)]
    return [[5e4 + 100 * x, y, 300 + 40 * math.sin(x + y), x * y / 100] for x, y in points]


@pytest.mark.parametrize("activation", ACTIVATIONS)
def test_numpy_gives_the_same_numbers_and_each_target_is_learnt(home, dice, activation):
    rows = waves(dice, 200)
    result = train(home, csv(rows), "--targets", 2, "--hidden", "20,9", "--activation", activation,
                   "--epochs", 150, "--learning-rate", 0.02)
    expected, targets = answers(home.folder / "net", rows), np.array(rows)[:, 2:]
    assert np.allclose(predict(home, csv(row[:2] for row in rows))["outputs"], expected, atol=1e-3)
    errors = ((expected - targets) ** 2).mean(0)
    assert result["loss"] == pytest.approx(errors.mean(), rel=1e-3)
    assert result["r_squared"] == pytest.approx(1 - errors.sum() / targets.var(0).sum(), abs=1e-4)
    assert result["accuracy"] is None and (errors < 0.1 * targets.var(0)).all()


@pytest.mark.parametrize("with_numbers", [False, True])
def test_words_classes_and_confusion(home, dice, with_numbers):
    """Words alone take the one-hot path, and with a column of numbers the dense one."""
    letters = [[dice.choice("abcdef"), dice.choice("pqrst")] for _ in range(120)]
    rows = [[*pair, *[dice.random()] * with_numbers, "xyz"[sum(map(ord, pair)) % 3]]
            for pair in letters]
    header = ["first", "second", *["noise"] * with_numbers, "kind"]
    result = train(home, csv([header, *rows]), "--hidden", 40, "--epochs", 8)
    expected, found = answers(home.folder / "net", rows), predict(home, csv(rows))
    assert np.allclose(found["outputs"], expected, atol=1e-5)
    assert found["classes"] == ["xyz"[i] for i in expected.argmax(1)]

    pairs = [(row[-1], name) for row, name in zip(rows, found["classes"])]
    assert result["labels"] == list("xyz") and result["samples"] == 120
    assert result["confusion"] == [[pairs.count((a, b)) for b in "xyz"] for a in "xyz"]
    rights = [row["xyz".index(true)] for row, (true, _) in zip(expected, pairs)]
    assert result["loss"] == pytest.approx(-np.log(rights).mean(), rel=1e-4)
    assert result["accuracy"] == found["accuracy"] == np.trace(result["confusion"]) / 120


def test_updates_are_those_of_backpropagation_by_hand(home):
    def weights(iterations):
        train(home, XOR, "--hidden", 3, "--activation", "sigmoid", "--optimizer", "sgd",
              "--momentum", 0, "--learning-rate", 0.1, "--iterations", iterations)
        return load(home.folder / "net")[1]

    w, after = weights(1), weights(2)
    x, target = np.hsplit(np.array([line.split(",") for line in XOR.split()], float), [2])
    hidden = ACTIVATIONS["sigmoid"](x @ w["0.weight"].T + w["0.bias"])
    upper = 2 * (hidden @ w["2.weight"].T + w["2.bias"] - target) / 4
    lower = upper @ w["2.weight"] * hidden * (1 - hidden)
    for name, gradient in {"2.weight": upper.T @ hidden, "2.bias": upper.sum(0),
                           "0.weight": lower.T @ x, "0.bias": lower.sum(0)}.items():
        assert np.allclose((w[name] - after[name]) / 0.1, gradient, atol=1e-5)


def test_validation_rows_are_not_learnt_and_choose_the_model(home, dice):
    noise = [[*(dice.random() for _ in range(8)), dice.choice("ab")] for _ in range(80)]
    home.write("noise.csv", csv(noise))
    result = home.result("network", "train", "noise.csv", "--validation", 0.25, "--epochs", 150)
    last = home.connect().series("job.metrics", 1)[-1]["metrics"]
    assert (result["samples"], result["validation_samples"]) == (60, 20)
    assert np.sum(result["confusion"]) == 20
    assert last["loss"] < 0.1 and last["validation_loss"] > 1 > result["validation_loss"]
    assert load(home.state / "jobs/1/model.safetensors")[0]["layers"] == "8,36,36,2"


def test_the_defaults_learn_xor(home):
    evolved = [train(home, XOR, "--seed", seed, action="evolve")["loss"]
               for seed in range(901, 921)]
    assert sum(4 * loss < 0.1**2 for loss in evolved) >= 19  # Then no output is off by 0.1.
    assert np.allclose(predict(home, XOR)["outputs"], [[0], [1], [1], [0]], atol=0.1)
    assert train(home, XOR)["loss"] < 1e-4
    assert train(home, XOR, "--optimizer", "sgd", "--batch", 1)["loss"] < 1e-4
    assert train(home, XOR, "--hidden", 0)["loss"] == pytest.approx(0.25, abs=0.01)


def test_fitness_is_the_loss_and_never_rises(home, dice):
    rows = [row[:3] for row in waves(dice, 30)]
    result = train(home, csv(rows), "--generations", 40, action="evolve")
    points = [point["metrics"] for point in home.connect().series("job.metrics", 1)]
    best = [point["best"] for point in points]
    assert best == sorted(best, reverse=True) and best[-1] < best[0] / 2
    assert (points[-1]["generation"], best[-1]) == (40, pytest.approx(result["loss"], rel=1e-4))


@pytest.mark.parametrize("action, budget, metric", [
    ("train", ["--epochs", 1500], "epoch"), ("evolve", ["--generations", 400], "generation"),
])
def test_a_resumed_job_ends_as_one_that_never_stopped(home, dice, action, budget, metric):
    home.write("data.csv", csv(waves(dice, 150)))
    words = ["network", action, "data.csv", "--hidden", 8, *budget]
    whole = home.result(*words, "--output", "net")
    (home.folder / "net").unlink()
    job, client = home.detach(*words, "--output", "net"), home.connect()
    eventually(lambda: client.call("job.metrics", id=job)["total"] > 3)
    client.call("job.cancel", id=job)
    assert home.result("wait", job, status=3)["loss"] > whole["loss"]
    assert load(home.folder / "net")[0]["layers"] == "3,8,1"
    home.run("resume", job)
    assert home.result("wait", job) == whole
    counts = [point["metrics"][metric] for point in client.series("job.metrics", job)]
    assert counts == sorted(counts) and counts[0] < 2


def test_divergence_fails_and_keeps_a_model(home, dice):
    home.write("data.csv", csv(waves(dice, 50)))
    record = home.json("network", "train", "data.csv", "--optimizer", "sgd", "--learning-rate", 50,
                       "--output", "net", status=3)
    assert (record["state"], record["error"]["code"]) == ("failed", "diverged")
    kept = predict(home, (home.folder / "data.csv").read_text())
    assert kept["loss"] == pytest.approx(record["result"]["loss"])


def test_a_table_reads_the_same_however_it_is_written(home):
    def outcome(text, *words):
        result = train(home, text, "--epochs", 2, "--hidden", 2, *words)
        return result["samples"], result["layers"], result["loss"]

    rows = [[0.5, 1, 0, 1], [1.5, 0, 1, 1], [2.5, 3, 1, 0], [4.5, 2, 0, 0]]
    clean = outcome(csv(rows), "--targets", 2)
    assert clean[:2] == (4, [2, 2, 2])
    for text in (
        "".join("{},{}|{},{}\n".format(*row) for row in rows),
        "a b | c d\n" + "".join("{} {} | {} {}\n".format(*row) for row in rows),
    ):
        assert outcome(text) == clean
    for text in (
        "My data, 2024\n\nw,x,y,z\n" + csv(rows),
        "\ufeffw;x;y;z;\r\n" + csv(rows).replace(",", ";").replace(".", ",").replace("\n", ";\r\n"),
    ):
        assert outcome(text, "--targets", 2) == clean

    words = "sun,walk\nrain,read\nsun,walk\n"
    assert outcome("sky,plan\n" + words) == outcome(words)
    accented = words.replace("sun", "s\u00fcn", 1).replace("sun", "su\u0308n")
    assert outcome(accented) == outcome(words)
    home.write("slip.csv", words + "Sun,walk\n")
    slip = home.json("network", "train", "slip.csv", "--epochs", 1)
    assert "“Sun” and “sun” in column 1" in slip["warnings"][0]
    assert outcome("1,2,3\n" + XOR, "--header", "yes") == outcome(XOR)
    cards = train(home, "1,10\n2,9.0\n3,9\n4,K\n", "--classes", "--epochs", 1)
    assert cards["labels"] == ["9", "10", "K"]


@pytest.mark.parametrize("text, words, message", [
    (XOR + "1,1\n", [], "data.csv:5:1: this row has 2 cells"),
    (XOR + "1,,1\n", [], "data.csv:5:3: a cell is empty"),
    (XOR + "1,one,1\n", [], "data.csv:5:3: column 2 mixes numbers and words"),
    ("1,?,1\n" + XOR, [], "“0” here, and “?” on line 1"),
    (XOR + "1,NaN,1\n", [], "data.csv:5:3: “NaN” is not a finite number"),
    (XOR + "1,1e20,1\n", [], "too large"),
    ("0,0|0\n0|1,1\n", [], "data.csv:2:1: the “|” is not in the same place"),
    ("0,a,b\n1,a,b\n", ["--targets", 2], "classes can only be the one target"),
    ("a,x\nb,y\n", [], "--header"),
    ("a,b,c\n", [], "--header"),
    ("x,kind\nn/a,cat\n2,dog\n", [], "“2” here, and “n/a” on line 2"),
    ("0,1,label\n5,6,cat\n7,8,cat\n", [], "--header"),
    (XOR, ["--targets", 3], "no input is left"),
    (XOR, ["--validation", 0.95], "no row to learn from"),
    (XOR, ["--hidden", "9000,9000"], "the limit is 50,000,000"),
    (XOR, ["--hidden", "4,0"], "--hidden"),
])
def test_bad_tables_are_refused_with_their_place(home, text, words, message):
    home.write("data.csv", text)
    assert message in home.refusal("network", "train", "data.csv", "--output", "net", *words)
    assert not (home.folder / "net").exists()


def test_rows_that_do_not_fit_the_model(home):
    def refusal(text):
        return home.refusal("network", "predict", home.write("new.csv", text), "--model", "net")

    train(home, "sky,heat,plan\nsun,30,swim\nrain,10,read\n", "--epochs", 50)
    assert "new.csv:1:1: the model takes rows of 2 cells" in refusal("sun,1,2,3\n")
    assert "new.csv:2:6: the model takes a number" in refusal("sun,30\nrain,cold\n")
    assert "“heat” is column 1 here, but column 2" in refusal("heat,sky\n30,sun\n")
    record = home.json("network", "predict", home.write("new.csv", "fog,31\n"), "--model", "net",
                       "--output", "out.csv")
    assert "never met “fog”" in record["warnings"][0]
    assert (home.folder / "out.csv").read_text().startswith("class,read,swim\nswim,")


def test_export_prints_every_weight(home):
    train(home, XOR, "--hidden", 3, "--epochs", 5)
    tensors = load(home.folder / "net")[1]
    lines = home.run("network", "export", "--model", "net").stdout
    for prefix, layer in (("h1_", 0), ("y1", 2)):
        printed = [line.split()[1:] for line in lines.splitlines() if line.startswith(prefix)]
        expected = np.column_stack([tensors[f"{layer}.bias"], tensors[f"{layer}.weight"]])
        assert np.allclose(np.array(printed, float), expected, atol=1e-5)


def test_a_memory_limit_stops_cleanly(home):
    home.write("data.csv", XOR)
    for action in ("train", "evolve"):
        record = home.json("network", action, "data.csv", "--hidden", "2000,2000",
                           "--memory-limit", 40, "--output", "net", status=3)
        assert record["state"] == "out_of_memory" and not (home.folder / "net").exists()

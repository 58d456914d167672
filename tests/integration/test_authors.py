"""`ponder authors`, against the same models written plainly."""

import csv
import hashlib
import json
import math
import unicodedata
from collections import Counter

import numpy as np
import pytest

from support.authorship import KneserNey, course_score, mark, svm_scores

NAMES = ["ada", "bo", "cy", "di", "ed"]
METHODS = ["unigram", "bigram", "backoff", "kneser-ney", "linear", "combined"]


@pytest.fixture
def corpus(home, dice):
    """Five authors, so that the SVM needs two groups of four, each with favourite words."""
    words = ["".join(dice.choices("abcdeé", k=dice.randint(1, 5))) for _ in range(90)]
    lines = {}
    for index, name in enumerate(NAMES):
        pool = words + words[6 * index:6 * index + 6] * 15
        lengths = dice.choices(range(1, 8), k=12 + index)
        lines[name] = [" ".join(dice.choices(pool, k=length)) for length in lengths]
        home.write(f"{name}.txt", "\n".join(lines[name]))
    return lines


@pytest.fixture
def tried(home, corpus):
    lines = [f"{own[0]} {own[1]}" for own in corpus.values()]
    lines += ["zz", f"{corpus['bo'][2]} zz {corpus['cy'][3]}"]
    home.write("tried.txt", "\n".join(lines))
    return lines


def train(home, *options):
    return home.result("authors", "train", *(f"{n}.txt" for n in NAMES), *options, "--output", "m")


def classify(home, *words):
    return home.result("authors", "classify", *words, "--model", "m")["predictions"]


def steps(home, kind):
    job = home.json("authors", "classify", "tried.txt", "--model", "m", "--trace")["id"]
    return [step for step in home.connect().series("job.trace", job) if step["kind"] == kind]


def scores(home):
    return np.array([step["scores"] for step in steps(home, "verdict")])


def prior(corpus, name):
    return math.log(len(corpus[name]) / sum(map(len, corpus.values())))


def count_words(corpus):
    return Counter(w for own in corpus.values() for line in own for w in mark(line.split()))


def read_model(home):
    whole = (home.folder / "m").read_bytes()
    start = 8 + int.from_bytes(whole[:8], "little")
    return whole, json.loads(whole[8:start]), start


def read_blend(home):
    whole, header, start = read_model(home)
    return np.frombuffer(whole[start:][slice(*header["blend"]["data_offsets"])])


@pytest.mark.parametrize("method, weights", [
    ("unigram", (0, 0.9)), ("bigram", (0.9, 0)), ("backoff", (0.6, 0.3)),
])
def test_the_course_models_follow_their_formula(home, corpus, tried, method, weights):
    train(home, "--method", method, "--lambdas", "0.6,0.3,0.1", "--epsilon", 1e-3, "--min-count", 3)
    known = {word for word, count in count_words(corpus).items() if count >= 3}
    assert scores(home) == pytest.approx(np.array([
        [prior(corpus, n) + course_score(corpus[n], known, line, (*weights, 1e-4)) for n in NAMES]
        for line in tried
    ]), abs=1e-4)


@pytest.mark.parametrize("order", [1, 2, 4])
def test_kneser_ney_follows_its_formula_and_so_does_its_arpa_file(home, corpus, tried, order):
    train(home, "--method", "kneser-ney", "--order", order)
    size = len(count_words(corpus))
    models = {n: KneserNey([s.split() for s in corpus[n]], order, size, 0) for n in NAMES}
    assert scores(home) == pytest.approx(np.array([
        [prior(corpus, n) + models[n].score(line.split()) for n in NAMES] for line in tried
    ]), abs=1e-4)

    made = home.result("authors", "export", "--model", "m", "--author", "BO", "--output", "arpa")
    rows = [line.split("\t") for line in (home.folder / "arpa").read_text().splitlines()]
    table = {tuple(r[1].split()): (float(r[0]), sum(map(float, r[2:]))) for r in rows if r[1:]}
    assert len(table) == made["grams"]

    def look_up(gram):
        if gram in table or len(gram) == 1:
            return table.get(gram, table["<unk>",])[0]
        return table.get(gram[:-1], (0, 0))[1] + look_up(gram[1:])

    for gram in (gram for line in tried for gram in models["bo"].grams(line.split())):
        assert 10 ** look_up(gram) == pytest.approx(models["bo"].chance(gram), rel=1e-4)


def test_linear_nears_the_optimum_and_combined_adds_a_character_model(home, corpus, tried):
    train(home, "--method", "linear")
    svm = scores(home) / read_blend(home)[0]
    lines = [line for own in corpus.values() for line in own]
    owners = [name for name in NAMES for _ in corpus[name]]
    exact = [svm_scores(lines, [owner == name for owner in owners], tried) for name in NAMES]
    assert svm == pytest.approx(np.transpose(exact), abs=0.1)  # as near as six epochs come

    train(home)
    w1, w2, *own = read_blend(home)
    assert min(w1, w2) > 0
    models = [KneserNey(corpus[n], 6, len(set("".join(lines))) + 2, 3) for n in NAMES]
    lm = np.array([[model.score(line) for model in models] for line in tried])
    rest = np.outer([len(line) / 100 for line in tried], own[1::2]) + own[::2]
    assert scores(home) == pytest.approx(w1 * svm + w2 * lm + rest, abs=1e-3)


def test_a_model_is_a_safetensors_file_with_a_checksum(home, corpus):
    result = train(home, "--method", "backoff")
    assert (result["authors"], result["lines"]) == (NAMES, 70)
    whole, header, start = read_model(home)
    settings = header.pop("__metadata__")
    assert all(isinstance(value, str) for value in settings.values()) and start % 8 == 0
    edges = sorted(tensor["data_offsets"] for tensor in header.values())
    assert [first for first, _ in edges] + [len(whole) - start] == [0] + [last for _, last in edges]
    blank = whole.replace(settings["checksum"].encode(), b"0" * 32)
    assert hashlib.md5(blank).hexdigest() == settings["checksum"]

    def refusal(contents):
        home.write("other", contents)
        return home.refusal("authors", "classify", "--line", "a", "--model", "other")

    assert "other is damaged" in refusal(whole[:-1] + b"?")
    newer = whole.replace(b'"version":"1"', b'"version":"2"')
    assert "other was written by a newer" in refusal(newer)
    misfit = blank.replace(b'"gram_rows"', b'"gram_cows"')
    checksum = hashlib.md5(misfit).hexdigest().encode()
    assert "damaged" in refusal(misfit.replace(b"0" * 32, checksum, 1))


def test_evaluate_counts_what_classify_says(home, corpus, tried):
    train(home, "--method", "unigram")
    truths = [0, 1, 2, 3, 4, 0, 0]
    named = [NAMES.index(p["author"]) for p in classify(home, "tried.txt")]
    labels = ["ada", "2", '"Cy"', " di ", "۵", "1", "ADA"]
    home.write("test.tsv", "\ufeff" + "".join(f"{a}\t{b}\t\r\n\r\n" for a, b in zip(labels, tried)))
    report = home.result("authors", "evaluate", "test.tsv", "--model", "m")
    pairs = Counter(zip(truths, named))
    assert report["confusion"] == [[pairs[a, b] for b in range(5)] for a in range(5)]
    assert report["accuracy"] == sum(pairs[a, a] for a in range(5)) / 7 < 1
    for a, name in enumerate(NAMES):
        assert report["recall"][name] == pairs[a, a] / truths.count(a)
        assert report["precision"][name] == (pairs[a, a] / named.count(a) if a in named else None)
    assert [sample["text"] for sample in report["samples"]] == tried

    for bad, cause in [
        ("6\ta", "“6”"), ("eda\ta", "Did you mean"), ("ada a", "a tab"), ("1\ta\tb", "third"),
    ]:
        home.write("bad.tsv", f"1\ta\n{bad}")
        message = home.refusal("authors", "evaluate", "bad.tsv", "--model", "m")
        assert "bad.tsv:2" in message and cause in message


def test_validate_is_training_without_a_fifth(home, corpus):
    files = [f"{name}.txt" for name in NAMES]
    report = home.result("authors", "validate", *files, "--fold", 2, "--all-methods")
    assert [each["method"] for each in report["methods"]] == METHODS
    held = []
    for name, own in corpus.items():
        held += [f"{name}\t{s}" for i, s in enumerate(own) if i * 5 // len(own) == 1]
        home.write(f"{name}.txt", "\n".join(s for i, s in enumerate(own) if i * 5 // len(own) != 1))
    home.write("held.tsv", "\n".join(held))
    for method in ("backoff", "combined"):
        train(home, "--method", method)
        direct = home.result("authors", "evaluate", "held.tsv", "--model", "m")
        assert direct["samples"] == report["methods"][METHODS.index(method)]["samples"]


def test_a_document_adds_up_its_sentences(home, corpus, tried):
    train(home)
    sentences = [" ".join(own[:5]) + "." for own in corpus.values()]
    home.write("essays/b.txt", " ".join(sentences))
    home.write("essays/a.txt", "\n".join(sentences))
    each = classify(home, "essays/a.txt")
    logs = np.log([list(p["probabilities"].values()) for p in each]).sum(0)
    for prediction in classify(home, "essays", "--document") + classify(home, "essays/b.txt"):
        assert np.log(list(prediction["probabilities"].values())) == pytest.approx(
            logs - np.logaddexp.reduce(logs), abs=1e-4
        )
    result = home.result("authors", "train", "essays/", "x=ada.txt", "x=bo.txt", "--output", "m")
    assert result["lines_by_author"] == {"essays": 10, "x": 25}


def test_words_are_explained_as_typed(home):
    line = "Butter, — tenant's gales"
    (prediction,) = home.result(
        "authors", "classify", "--example", "voices", "--line", line, "--explain",
        "--method", "kneser-ney",
    )["predictions"]
    assert [(word["text"], word["author"]) for word in prediction["words"]] == list(
        zip(line.split(), ["Cook", None, "Lawyer", "Forecaster"])
    )


def test_untidy_files_give_the_same_model(home, corpus):
    train(home)
    clean = (home.folder / "m").read_bytes()
    for name, own in corpus.items():
        text = "\r\n * * *\r\n\r\n".join(own).upper().replace(" ", ",\u00a0 ")
        home.write(f"{name}.txt", "\ufeff" + unicodedata.normalize("NFD", text))
    train(home)
    assert (home.folder / "m").read_bytes() == clean


@pytest.mark.parametrize("method", METHODS)
def test_one_line_each_and_nothing_known(home, method):
    home.write("a.txt", "rain rain <s>")
    home.write("b.txt", "sun sun")
    home.write("lines.txt", "rain\nsun\n未知\n?!\n" + "zq " * 3000)
    home.run(*f"authors train a.txt b.txt --method {method} --epsilon 0 --output m".split())
    predictions = classify(home, "lines.txt")
    assert [p["author"] for p in predictions[:2]] == ["a", "b"]
    sums = [sum(p["probabilities"].values()) for p in predictions]
    assert sums == pytest.approx([1] * 5, abs=1e-5)


def test_csv_and_results_too_large_for_the_record(home, corpus):
    train(home, "--method", "unigram")
    home.write("lines.txt", '\n=1+1\nsay "a, b"\n' + "a\n" * 17000)
    result = home.result("authors", "classify", "lines.txt", "--model", "m")
    assert "predictions" not in result and result["total"] == 17002
    with open(result["output"], newline="") as stream:
        rows = list(csv.DictReader(stream))
    assert [(r["line"], r["text"]) for r in rows[:2]] == [("2", "'=1+1"), ("3", 'say "a, b"')]
    assert Counter(row["author"] for row in rows) == +Counter(result["counts"])
    assert sum(float(rows[0][f"P({name})"]) for name in NAMES) == pytest.approx(1, abs=1e-5)


def test_refusals_and_limits_leave_the_model_alone(home, corpus):
    train(home, "--method", "linear")
    before = (home.folder / "m").read_bytes()
    home.write("empty.txt", "\n")
    home.write("dots.txt", "...")
    (home.folder / "hollow").mkdir()
    for words, cause in [
        (["ada.txt"], "One author"), (["ada.txt", "empty.txt"], "empty.txt: the file is empty"),
        (["ada.txt", "dots.txt"], "dots.txt: the file has no words"),
        (["ada.txt", "hollow"], "hollow: the folder holds no files"),
        (["ada.txt", "bo.txt", "--lambdas", "1,1,1"], "add up to 3"),
    ]:
        assert cause in home.refusal("authors", "train", *words, "--output", "m")
    assert "ARPA" in home.refusal(*"authors export --model m --author 1 --output x".split())
    assert "--model" in home.refusal("authors", "classify", "--line", "a")
    assert "--line" in home.refusal("authors", "classify", "--model", "m")
    stopped = home.json(
        "authors", "train", "--example", "voices", "--memory-limit", 1, "--output", "m", status=3
    )
    assert stopped["state"] == "out_of_memory"
    assert (home.folder / "m").read_bytes() == before


def test_a_long_file_is_classified_as_its_lines_are(home):
    lines = "The wind rose again.\nStir the soup slowly.\n"
    few, many = (
        home.result("authors", "classify", "--example", "voices", home.write("in.txt", lines * n))
        for n in (1, 4000)
    )
    assert many["predictions"] == few["predictions"] * 4000

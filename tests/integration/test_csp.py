"""`ponder csp`, against trying every assignment."""

import itertools
import operator

import pytest

SIGNS = {
    "=": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt,
    ">=": operator.ge,
}
INFERENCES = ("none", "forward-checking", "arc-consistency")


def ask(home, action, text, *options, status=0):
    return home.result("csp", action, "-", "--no-history", *options, stdin=text, status=status)


def draw_problem(dice):
    """The text, the domains, and each arc's set of allowed pairs."""
    domains = {name: dice.sample(range(-2, 4), 4) for name in "ABCDE"}
    for name in dice.sample("ABCDE", 3):
        domains[name].sort()
    lines = [f"var {name} : {' '.join(map(str, values))}" for name, values in domains.items()]
    arcs = []
    for sign in dice.choices([*SIGNS, "!=", "allow", "allow"], k=5):
        a, b = dice.sample("ABCDE", 2)
        pairs = list(itertools.product(domains[a], domains[b]))
        if sign == "allow":
            pairs = dice.sample(pairs, 8)
            lines.append(f"allow {a} {b} : " + " ".join(f"{x},{y}" for x, y in pairs))
        else:
            pairs = [pair for pair in pairs if SIGNS[sign](*pair)]
            lines.append(f"{a} {sign} {b}")
        arcs.append((a, b, set(pairs)))
    sign = dice.choice(["!=", "<=", ">"])
    domains["C"] = [value for value in domains["C"] if SIGNS[sign](value, 0)]
    return "\n".join([f"C {sign} 0", *lines]), domains, arcs


@pytest.mark.parametrize("inference", INFERENCES)
def test_counts_and_first_solutions(home, dice, inference):
    for order, values in itertools.product(("static", "mrv", "mrv-degree"), ("file", "lcv")):
        text, domains, arcs = draw_problem(dice)
        every = (dict(zip(domains, chosen)) for chosen in itertools.product(*domains.values()))
        solutions = [one for one in every if all((one[a], one[b]) in ok for a, b, ok in arcs)]
        options = ["--inference", inference, "--order", order, "--values", values]
        assert ask(home, "count", text, *options)["count"] == len(solutions), text
        found = ask(home, "solve", text, *options, status=not solutions).get("assignment")
        is_plain = (order, values) == ("static", "file")
        assert found in ((solutions[:1] if is_plain else solutions) or [None]), text


def test_propagation(home, dice):
    for _ in range(25):
        text, domains, arcs = draw_problem(dice)
        for a, b, pairs in arcs * 20:
            domains[a] = [x for x in domains[a] if any((x, y) in pairs for y in domains[b])]
            domains[b] = [y for y in domains[b] if any((x, y) in pairs for x in domains[a])]
        result = ask(home, "propagate", text, status=not all(domains.values()))
        if result["solved"]:
            assert result["domains"] == domains, text
        else:
            assert result["domains"][result["emptied"]] == []


@pytest.mark.parametrize("inference", INFERENCES)
def test_the_textbooks_least_constraining_value(home, inference):
    """With WA red and NT green, blue for Q would leave SA nothing."""
    text = "var WA : red\nvar NT : green\nvar Q SA : blue red green\n"
    text += "alldiff WA NT SA\nalldiff NT SA Q"
    options = ["--order", "static", "--values", "lcv", "--inference", inference]
    result = ask(home, "solve", text, *options)
    assert (result["assignment"]["Q"], result["backtracks"]) == ("red", 0)


def test_australia(home):
    assert home.result("csp", "count", "--example", "australia")["count"] == 18
    some = home.result("csp", "count", "--example", "australia", "--limit", 2)
    assert (some["count"], some["complete"]) == (2, False)
    trace = home.run("csp", "solve", "--example", "australia", "--trace").stdout
    assert "Choose SA" in trace and "WA {green blue}  NT {green blue}  SA = red" in trace


def test_a_long_chain_needs_no_deep_recursion(home):
    names = [f"x{i}" for i in range(30_000)]
    text = f"var {' '.join(names)} : 0 1\n" + "".join(map("{} != {}\n".format, names, names[1:]))
    assert ask(home, "count", text)["count"] == 2


@pytest.mark.parametrize("text", [
    "\ufeffVAR A,B: {1, 2, 3}\r\nA<B # rising\r\n3>B",
    "var A B : 1..3\nallow A B : (1, 2), (3, 3)\nA ≠ 03\n",
])
def test_files_as_people_type_them(home, text):
    assert ask(home, "propagate", text)["domains"] == {"A": [1], "B": [2]}


def test_any_word_or_number_is_a_name(home):
    text = "var var 1 a A : 9:00 Red\nvar = Red\n1 != var\na = 1\nA != a\n"
    assignment = ask(home, "solve", text)["assignment"]
    assert assignment == {"var": "Red", "1": "9:00", "a": "9:00", "A": "Red"}


@pytest.mark.parametrize("text, message", [
    ("var Left : 1\nLeft != Lfet\n", ":2:9: no “var” line has the variable “Lfet”"),
    ("var A : 1\nvar A : 2\n", "declared twice"),
    ("var A : 1 2 1\n", "listed twice"),
    ("var A B 1 2\n", "var A B : 1 2 3"),
    ("var A B : mon tue\nA < B\n", "whole numbers"),
    ("var A B : 1 2\nallow A B : 1,2 2\n", "a pair is"),
    ("var A B : 1 2\nallow A B : 1,2,2,1\n", "a pair is"),
    ("var A B : 1 2\nA + 1 = B\n", "one comparison"),
    ("var A B : 1 2\nalldiff A B A\n", "listed twice"),
    ("var A : 1..999999999999\n", "at most 100,000 values"),
])
def test_bad_files(home, text, message):
    assert message in home.refusal("csp", "solve", "-", stdin=text)

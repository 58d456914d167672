"""`ponder mdp`, against every policy of small processes, in exact fractions."""

import itertools
import math
from fractions import Fraction

import pytest

ALGORITHMS = ("value-iteration", "policy-iteration")


def solve(home, text, *options, status=0):
    return home.result("mdp", "solve", "-", "--no-history", *options, stdin=text, status=status)


def as_text(process):
    return "".join(
        f"{state} {action} {after} {chance} {reward}\n"
        for state, actions in process.items() for action, outcomes in actions.items()
        for after, chance, reward in outcomes
    )


def draw_process(dice, rewards):
    states, shares = "abcd", [[1], [1], [Fraction(1, 3), Fraction(2, 3)]]
    return {
        state: {
            action: [(dice.choice([*states, "end"]), p, reward) for p in dice.choice(shares)]
            for action, reward in zip("xyz", dice.choices(rewards, k=dice.randint(1, 3)))
        }
        for state in states
    }


def evaluate(process, policy, discount):
    """Gauss-Jordan elimination."""
    states, rows = list(process), []
    for state in states:
        outcomes = process[state][policy[state]]
        rows.append([
            (state == other) - discount * sum(p for after, p, _ in outcomes if after == other)
            for other in states
        ] + [sum(p * reward for _, p, reward in outcomes)])
    for i, pivot in enumerate(rows):
        pivot[:] = [Fraction(entry) / pivot[i] for entry in pivot]
        for row in rows:
            if row is not pivot:
                row[:] = [entry - row[i] * other for entry, other in zip(row, pivot)]
    return {state: row[-1] for state, row in zip(states, rows)}


def policies(process):
    return [dict(zip(process, actions)) for actions in itertools.product(*process.values())]


def optimum(process, discount):
    worths = [evaluate(process, policy, discount) for policy in policies(process)]
    return {state: max(worth[state] for worth in worths) for state in process}


def assert_optimal(process, result, discount):
    best, achieved = optimum(process, discount), evaluate(process, result["policy"], discount)
    for state, actions in process.items():
        assert result["values"][state] == pytest.approx(best[state], abs=2e-6), as_text(process)
        assert float(achieved[state]) == pytest.approx(best[state], abs=1e-5), as_text(process)
        for action, outcomes in actions.items():
            q = sum(p * (reward + discount * best.get(after, 0)) for after, p, reward in outcomes)
            assert result["q"][state][action] == pytest.approx(q, abs=2e-6)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_discounted_processes(home, dice, algorithm):
    for discount in (Fraction(0), Fraction(1, 2), Fraction(19, 20)) * 2:
        process = draw_process(dice, range(-5, 6))
        options = ["--algorithm", algorithm, "--discount", float(discount)]
        result = solve(home, as_text(process), *options)
        assert_optimal(process, result, discount)
        assert result["error_bound"] <= 1e-6


def test_undiscounted_processes_with_free_loops_gains_and_traps(home, dice):
    """The limit of a discount that tends to 1. No loop of these rewards cancels out."""
    almost, seen = 1 - Fraction(1, 10**15), set()
    for _ in range(30):
        process = draw_process(dice, [0, 0, 0, 101, -103, -211])
        best = optimum(process, almost)
        endless = {state for state, value in best.items() if abs(value) > 1e9}
        seen.add(bool(endless))
        for algorithm in ALGORITHMS:
            result = solve(home, as_text(process), "--algorithm", algorithm, status=bool(endless))
            if endless:
                assert result["state"] in endless and result["proved"], as_text(process)
            else:
                assert_optimal(process, result, almost)
    assert seen == {False, True}


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.parametrize("text, value, action", [
    ("a wait a 1 0\na go b 1 1\nb pay end 1 -2\n", 0, "wait"),
    ("a wait a 1 0\na go end 1 5\n", 5, "go"),
    ("a on b 1 1\nb back a 1 -1\nb out end 1 -3\n", -2, "on"),
    ("a bet a 1/3 0.2\na bet a 2/3 -0.1\na leave end 1 -1\n", 0, "bet"),
    ("a try a 0.999999999 -1\na try end 0.000000001 -1\n", -1e9, "try"),
    ("a wait a 1 -1e-9\na go end 1 -5\n", -5, "go"),
])
def test_processes_that_mislead_sweeps(home, algorithm, text, value, action):
    result = solve(home, text, "--algorithm", algorithm)
    assert (result["values"]["a"], result["policy"]["a"]) == (pytest.approx(value), action)


def test_the_racing_car_after_two_sweeps(home):
    words = ["mdp", "solve", "--example", "racing", "--discount", 1, "--iterations", 2]
    result = home.result(*words)
    assert result["values"] == {"cool": 3.5, "warm": 2.5, "overheated": 0}
    assert result["q"]["cool"] == {"slow": 4.5, "fast": 5}
    assert "Q slow 3, [fast 3.5]" in home.run(*words, "--trace").stdout


def test_a_long_fair_walk_is_evaluated_exactly(home):
    text = "".join(
        f"{n} bet {n - 1} 1/2 0\n{n} bet {n + 1} 1/2 {int(n == 2999)}\n" for n in range(1, 3000)
    )
    values = solve(home, text, "--algorithm", "policy-iteration")["values"]
    assert all(math.isclose(values[str(n)], n / 3000) for n in range(3000))


@pytest.mark.parametrize("discount", [0.9, 1])
def test_a_large_tangle_is_evaluated_by_sweeps(home, dice, discount):
    text = "".join(
        f"s{n} {action} {after} {chance} {dice.randint(-9, 9)}\n"
        for n in range(1500) for action in "xy"
        for after, chance in [("end", 0.1), *((f"s{dice.randrange(1500)}", 0.3) for _ in range(3))]
    )
    first, second = (
        solve(home, text, "--algorithm", name, "--discount", discount) for name in ALGORITHMS
    )
    assert first["values"] == pytest.approx(second["values"], abs=2e-6)


@pytest.mark.parametrize("text", [
    "\ufeffIn  stay In 50% 4 # again\r\n\r\nIn\tstay end .5 +4",
    "In,stay,In,1/2,4\nIn,stay,end,1/2,4,,\n",
    "In, stay, In, 1/4, 4\nIn, stay, end, 1/2, 4\nIn, stay, In, 1/4, 4\n",
])
def test_files_as_people_save_them(home, text):
    assert solve(home, text)["values"] == {"In": pytest.approx(8), "end": 0}


@pytest.mark.parametrize("text, message", [
    ("a go b 1 0\n\nb sail c 0.333 0\nb sail a 0.666 0\n", ":3:1: the probabilities of “sail”"),
    ("a go b 1\n", "five words"),
    ("a go b 1/0 1\n", "“1/0”"),
    ("a go b -0.5 1\na go c 1.5 1\n", "“-0.5”"),
    ("a go b 1 nan\n", "“nan”"),
    ("# only this\n", "no states"),
])
def test_bad_files(home, text, message):
    assert message in home.refusal("mdp", "solve", "-", stdin=text)

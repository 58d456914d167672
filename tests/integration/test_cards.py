"""`ponder cards`, against the rules played out on lists of names."""

import itertools

import pytest

ALGORITHMS = ["bfs", "ids", "astar", "idastar"]
CROSSED = "4 2 3\n1r 3g 2r\n1g 3r 2g\n#\n#\n"


def columns_of(text):
    return [line.replace("#", "").split() for line in text.splitlines()[1:]]


def as_file(columns, colours, cards):
    lines = [f"{len(columns)} {colours} {cards}", *(" ".join(column) or "#" for column in columns)]
    return "\n".join(lines) + "\n"


def after(columns, source, target):
    """None where the rules forbid the move."""
    giver, taker = columns[source - 1], columns[target - 1]
    if not giver or (taker and int(taker[-1][:-1]) <= int(giver[-1][:-1])):
        return None
    changed = {source: giver[:-1], target: [*taker, giver[-1]]}
    return [changed.get(number, column) for number, column in enumerate(columns, 1)]


def is_sorted(columns, goal):
    used = [column for column in columns if column]
    colours = {card[-1] for column in used for card in column}
    return (goal == "split" or len(used) == len(colours)) and all(
        len({card[-1] for card in column}) == 1
        and column == sorted(column, key=lambda card: -int(card[:-1]))
        for column in used
    )


def shortest(columns, goal):
    queue, seen = [(columns, 0)], set()
    for position, depth in queue:
        if is_sorted(position, goal):
            return depth
        for move in itertools.permutations(range(1, len(columns) + 1), 2):
            child = after(position, *move)
            if child and (key := frozenset(map(tuple, child))) not in seen:
                seen.add(key)
                queue.append((child, depth + 1))
    return None


def check_solution(columns, result, goal="split"):
    """Gives the number of moves."""
    for move in result["actions"]:
        columns = after(columns, *move)
        assert columns, move
    assert columns == result["goal"] and is_sorted(columns, goal)
    assert result["depth"] == result["cost"] == len(result["actions"])
    return result["depth"]


def solve(home, text, *options, **how):
    return home.json("cards", "solve", "-", "--no-history", *options, stdin=text, **how)


def test_every_algorithm_agrees_with_brute_force(home, dice):
    answers = set()
    for count, colours, cards in [(3, 2, 3), (3, 3, 2), (4, 2, 4), (4, 3, 3), (3, 2, 4), (4, 4, 2)]:
        deck = [f"{number + 8}{colour}" for number in range(cards) for colour in "rgby"[:colours]]
        dice.shuffle(deck)
        columns = [deck[i::count - 1] for i in range(count - 1)] + [[]]
        for goal in ("split", "whole"):
            answers.add(fewest := shortest(columns, goal))
            for algorithm in ALGORITHMS:
                result = solve(home, as_file(columns, colours, cards), "--goal", goal,
                               "--algorithm", algorithm, status=int(fewest is None))["result"]
                if fewest is None:
                    assert result["proved"] and not result["solved"]
                else:
                    assert check_solution(columns, result, goal) == fewest
    assert None in answers and len(answers) > 4


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_a_tower_of_hanoi_takes_its_known_number_of_moves(home, algorithm):
    """Six cards leave a card of another colour, by way of one spare column."""
    text = "3 2 7\n9g 6r 5r 4r 3r 2r 1r\n7r\n#\n"
    result = solve(home, text, "--algorithm", algorithm, "--goal", "whole")["result"]
    assert check_solution(columns_of(text), result, "whole") == 2**6 - 1


def test_a_first_limit_above_the_optimum_may_give_more_moves(home):
    fewest = shortest(columns_of(CROSSED), "split")
    results = [solve(home, CROSSED, "--algorithm", "ids", "--start-depth", depth)["result"]
               for depth in (0, fewest, 40)]
    depths = [check_solution(columns_of(CROSSED), result) for result in results]
    assert depths[0] == depths[1] == fewest < depths[2] <= 40
    assert results[1]["expanded"] < results[0]["expanded"]


def test_the_database_saves_work_and_gives_way_when_it_has_no_room(home):
    best, plain = (home.result("cards", "solve", "--example", "shuffled", "--heuristic", name)
                   for name in ("best", "misplaced"))
    assert best["depth"] == plain["depth"] and 2 * best["expanded"] < plain["expanded"]
    assert best["patterns"] > 0 == plain["patterns"]

    columns = [[f"{n}{colour}" for n in range(9, 0, -1)] for colour in "rgbyp"] + [[], []]
    columns[2].append(columns[3].pop())
    result = solve(home, as_file(columns, 5, 9))["result"]
    assert (check_solution(columns, result), result["patterns"]) == (1, 0)


def test_limits_stop_a_search_that_keeps_its_counts(home):
    text = home.run("cards", "generate", "--columns", 8, "--colours", 5, "--cards", 9, "--seed", 1)
    for state, limit in [("out_of_memory", ["--memory-limit", 16, "--algorithm", "bfs"]),
                         ("out_of_time", ["--time-limit", 0.3, "--algorithm", "ids"])]:
        record = solve(home, text.stdout, *limit, status=3)
        assert record["state"] == state and record["result"]["expanded"] > 0
        assert (record["result"]["proved"], record["result"]["depth"]) == (False, None)


def test_the_text_and_the_trace(home):
    path = home.write("deal.txt", "3 2 2\n2r 1g\n2g 1r\n#\n")
    answer = ("2r 1r\n2g\n1g\n========\nDepth: 2\nCreated nodes: 5\nExpanded nodes: 2\n========\n"
              "Actions:\n1 => 3\n2 => 1\n")
    assert home.run("cards", "solve", path, "--algorithm", "bfs").stdout == answer
    moves = home.run("cards", "solve", path, "--algorithm", "bfs", "--trace", "--steps", "moves")
    assert moves.stdout == (
        "1. From the deal, the solution takes 2 moves.\n    2r 1g | 2g 1r | #\n"
        "2. Move 1 of 2 takes 1g from column 1 to the empty column 3.\n    2r | 2g 1r | 1g\n"
        "3. Move 2 of 2 takes 1r from column 2 onto 2r in column 1. The cards are sorted.\n"
        "    2r 1r | 2g | 1g\n\n" + answer
    )


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_a_trace_and_the_metrics_add_up_to_the_counts(home, algorithm):
    record = home.json("cards", "solve", "-", "--algorithm", algorithm, "--trace", stdin=CROSSED)
    client, result = home.connect(), record["result"]
    steps = client.series("job.trace", record["id"])
    expansions = [step for step in steps if step["kind"] == "expand"]
    assert len(expansions) == result["expanded"]
    assert 1 + sum(step["children"] for step in expansions) == result["created"]
    assert all(step["g"] + step.get("h", 0) <= step["bound"] for step in expansions)
    assert [[s["from"], s["to"]] for s in steps if s["kind"] == "move"] == result["actions"]

    last = client.series("job.metrics", record["id"])[-1]["metrics"]
    assert (last["expanded"], last["created"]) == (result["expanded"], result["created"])
    assert last["frontier"] <= result["max_frontier"]
    assert last["bound"] == result["depth"] - (algorithm == "bfs")


@pytest.mark.parametrize("text, warning", [
    ("\ufeff4  2 3 \r\n\r\n1R 3G\t2r\r\n1g 3r 2G\r\n#\r\n#", None),
    ("4 2 3\nr1 g3 r2\ng1 r3 g2\n#\n#\n", None),
    ("4,2,3\n1r,3g,2r\n1g,3r,2g\n#,,\n#,,\n", None),
    ("4 2 3\n1r, 3g, 2r\n1g, 3r, 2g\n#\n#\n", None),
    ("Exercise one\n" + CROSSED, "title"),
    (CROSSED.replace("4 2 3", "4 5 3"), ":1:3: the first line gives the colours as 5, but"),
    (CROSSED.replace("4 2 3", "4 2 6"), "cards of each colour as 6, but “r” has 3"),
])
def test_a_deal_as_people_type_it(home, text, warning):
    record = solve(home, text)
    columns = columns_of(CROSSED)
    assert check_solution(columns, record["result"]) == shortest(columns, "split")
    assert [warning in each for each in record["warnings"]] == [True] * bool(warning)


@pytest.mark.parametrize("text, message", [
    ("3 2 2\n2r 1g\n\n2g 2R\n#\n", ":4:4: the card 2r stands twice: here, and on line 2"),
    ("2 2 2\n2r 1g\n2g 1r\n#\n", ":4:1: this is column 3, but"),
    ("4 2 2\n2r 1g\n\n2g 1r\n#\n", ":1:1: the first line gives the columns as 4, but the file"),
    ("2r 1g\n2g 1r\n#\n", ":1:1: the first line should be three numbers"),
    ("2 1 2\n2r 1\n#\n", ":2:4: “1” is not a card"),
    ("2 1 2\n2r1r\n#\n", ":2:1: “2r1r” is not a card"),
    ("2 1 2\n# 2r\n1000r\n", ":2:1: “#” is not a card"),
    ("2 1 2\n#\n1000r\n", ":3:1: “1000r” is not a card"),
    ("33 1 1\n1r\n", ":1:1: the number of columns must be a whole number from 1 to 32"),
    ("1 1 251\n" + " ".join(f"{n}r" for n in range(251)), "at most 250 cards"),
], ids=lambda value: value[-24:])
def test_a_bad_deal_is_refused_with_its_place(home, text, message):
    assert message in home.refusal("cards", "solve", home.write("deal.txt", text))


def test_more_colours_than_columns_needs_no_search(home):
    result = solve(home, "2 3 1\n1r 1g 1b\n#\n", "--algorithm", "ids", status=1)["result"]
    assert (result["proved"], result["expanded"]) == (True, 0) and "colours (3)" in result["reason"]


def test_a_generated_deal_is_a_whole_deck_that_can_be_solved(home):
    shape = ["--columns", 4, "--colors", 3, "--cards", 3]
    records = [home.json("cards", "generate", *shape, "--output", f"{n}.txt") for n in range(2)]
    text = (home.folder / "0.txt").read_text()
    assert text == as_file(records[0]["result"]["deal"], 3, 3)
    assert sorted(text.split()[3:] + ["#"] * 4)[-9:] == [n + c for n in "123" for c in "bgr"]
    assert shortest(columns_of(text), "whole") >= records[0]["result"]["misplaced"] > 0
    assert records[0]["params"]["seed"] != records[1]["params"]["seed"]
    again = home.run("cards", "generate", *shape, "--seed", records[0]["params"]["seed"])
    assert again.stdout == text

    assert "--columns" in home.refusal("cards", "generate", "--columns", 2, "--colours", 3)
    assert "250" in home.refusal("cards", "generate", "--cards", 84)

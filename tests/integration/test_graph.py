"""`ponder graph`, against a search that sorts a list at every step."""

import pytest

ALGORITHMS = ("dfs", "bfs", "ucs", "greedy", "astar")


def solve(home, text, *options, status=0):
    return home.result("graph", "solve", "-", "--no-history", *options, stdin=text, status=status)


def search_by_hand(edges, h, algorithm, keeps):
    """From "0" to "9": the path or None, the order, and the frontier after each removal."""
    keys = {
        "dfs": lambda arrival, g, path: -arrival, "bfs": lambda arrival, g, path: 0,
        "ucs": lambda arrival, g, path: g, "greedy": lambda arrival, g, path: h[path[-1]],
        "astar": lambda arrival, g, path: g + h[path[-1]],
    }
    waiting, order, frontiers, arrivals = [(0, 0, ["0"])], [], [], 0
    while waiting and waiting[0][2][-1] != "9":
        _, g, path = waiting.pop(0)
        if keeps or path[-1] not in order:
            order.append(path[-1])
            for head, cost in [edge[1:] for edge in edges if edge[0] == path[-1]]:
                arrivals += 1
                waiting.append((arrivals, g + cost, [*path, head]))
        waiting.sort(key=lambda entry: (keys[algorithm](*entry), entry[0]))
        frontiers.append([path[-1] for _, _, path in waiting])
    return waiting[0][2] if waiting else None, order, frontiers


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_the_order_and_the_traced_frontier(home, dice, algorithm):
    """Costs are typed in tenths, whose sums must tie as those of whole numbers do."""
    client = home.connect()
    for keeps, ties in [(False, "file"), (False, "name"), (True, "file"), (True, "name")]:
        pairs = [dice.sample("0123456789", 2) for _ in range(22)]
        edges = [(*(sorted(pair) if keeps else pair), dice.randint(0, 4)) for pair in pairs]
        h = {node: dice.randint(0, 4) for node in "0123456789"}
        text = "start 0\ngoal 9\n" + "".join(f"{a} -> {b} 0.{cost}\n" for a, b, cost in edges)
        text += "".join(f"h {node} 0.{value}\n" for node, value in h.items())
        if ties == "name":
            edges.sort(key=lambda edge: edge[1])
        path, order, frontiers = search_by_hand(edges, h, algorithm, keeps)

        record = home.json(
            "graph", "solve", "-", "--algorithm", algorithm, "--ties", ties, "--trace",
            "--duplicates", "keep" if keeps else "skip", stdin=text, status=path is None,
        )
        assert (record["result"].get("path"), record["result"]["order"]) == (path, order), text
        steps = client.series("job.trace", record["id"])
        assert [step["frontier"] for step in steps[1:-1]] == [nodes[:30] for nodes in frontiers]


def test_romania(home):
    for algorithm, cost, expanded in [("astar", 418, 5), ("ucs", 418, 12), ("greedy", 450, 3)]:
        result = home.result("graph", "solve", "--example", "romania", "--algorithm", algorithm)
        assert (result["cost"], result["expanded"]) == (cost, expanded)
        assert result["admissible"] and result["consistent"]


def test_deepening_starts_afresh_and_ends(home):
    assert home.result("graph", "solve", "--example", "tree")["order"] == list("AABCABDECF")
    for duplicates in ("skip", "keep"):
        options = ["--algorithm", "ids", "--duplicates", duplicates]
        cut_off = "start A\ngoal G\nA -- B\nB -- C\nG -> A\n"
        assert solve(home, cut_off, *options, status=1)["proved"]
        shortcut = "start S\ngoal G\nS -> B\nS -> A\nA -> B\nB -> C\nC -> G\n"
        assert solve(home, shortcut, *options)["path"] == list("SBCG")


def test_an_endless_tree_search_stops_at_the_limit(home):
    options = ["--algorithm", "dfs", "--duplicates", "keep", "--memory-limit", 4]
    result = solve(home, "start A\ngoal G\nA -> G\nA -- B\n", *options, status=3)
    assert result["order"][:4] == list("ABAB") and result["expanded"] > len(result["order"])


def test_the_heuristic_is_judged(home):
    result = home.result("graph", "solve", "--example", "inconsistent")
    assert result["admissible"] and result["inconsistent_edge"] == ["A", "C"]
    chain = "start A\ngoal C\nA -> B 0.7\nB -> C 0.1\nC -> D\nh B 0.1\nh D 99\n"
    exact = solve(home, chain + "h A 0.8\n")
    assert exact["admissible"] and exact["consistent"] and exact["cost"] == 0.8
    assert solve(home, chain + "h A 0.81\n")["inadmissible_node"] == "A"
    assert solve(home, chain + "h C 0.1\n")["inadmissible_node"] == "C"


@pytest.mark.parametrize("text", [
    "\ufeffSTART h\r\nGoal x, (0,1)\r\nh->Iași 2#one way\r\nIași--(0,1)\r\nH Iași 1",
    "h → Iași 2\n(0,1) – Iași\nstart h\ngoal (0,1)\n",
])
def test_files_as_people_type_them(home, text):
    result = solve(home, text)
    assert (result["path"], result["cost"]) == (["h", "Iași", "(0,1)"], 3)


@pytest.mark.parametrize("text, options, message", [
    ("start A\ngoal B\nA -> B -1\n", [], ":3:8: the edge from A to B has a negative cost"),
    ("start A\ngoal B\nA -> B -> C\n", [], "one edge"),
    ("start A\ngoal B\nA -> Rimnicu Vilcea\n", [], "“Vilcea”"),
    ("start A\nstart B\n", [], "already A"),
    ("h A 1\nh A 2\n", [], "already 1"),
    ("A B 1\n", [], ":1:1: expected"),
    ("A -> B\n", ["--to", "B"], "no start"),
    ("A -> B\n", ["--from", "A"], "no goal"),
    ("Arad -> Sibiu\n", ["--from", "arad"], "Did you mean “Arad”"),
    (f"A -> {'B' * 201}\n", [], "200 bytes"),
])
def test_bad_files(home, text, options, message):
    assert message in home.refusal("graph", "solve", "-", *options, stdin=text)

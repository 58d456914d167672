"""`ponder tictactoe`: the rules, the textbook searches, matches and the game in the terminal."""

import functools
import json
import re

import pytest

WIN = 1_000_000
EVERY_CELL = "".join(f"{row},{column}\n" for row in range(3) for column in range(3))


def ask(home, action, *words):
    return home.result("tictactoe", action, *words, "--no-history")


def winner(marks, win):
    """Of a dictionary from cells to marks."""
    for (row, column), mark in marks.items():
        for down, right in (0, 1), (1, 0), (1, 1), (1, -1):
            if all(marks.get((row + i * down, column + i * right)) == mark for i in range(win)):
                return mark
    return None


@functools.cache
def values(cells):
    """What each cell of a classic board, given as nine letters, is worth to the side to move."""
    def rate(index):
        after = cells[:index] + "OX"[cells.count(".") % 2] + cells[index + 1:]
        if winner({divmod(i, 3): mark for i, mark in enumerate(after) if mark != "."}, 3):
            return WIN - 1
        reply = max((value for value in values(after) if value is not None), default=0)
        return -reply + (reply > 0) - (reply < 0)

    return [rate(index) if mark == "." else None for index, mark in enumerate(cells)]


def test_status_and_the_winning_line(home):
    assert ask(home, "status", "--board", "xo./ox./..x") == {
        "status": "X", "turn": None, "line": [[0, 0], [1, 1], [2, 2]]
    }
    assert ask(home, "status", "--board", "XOX/XOO/OXX")["status"] == "draw"
    four = ["--board", "XXXX/OO../O..."]
    assert len(ask(home, "status", *four)["line"]) == 4
    assert ask(home, "status", *four, "--exact") == {"status": "open", "turn": "O", "line": []}
    for size, win in ("6x32", 3), ("7", 5):
        assert home.json("tictactoe", "status", "--size", size)["params"]["win"] == win


@pytest.mark.parametrize("words, cause", [
    ("status --board XX./X../O..", "3 X and 1 O"),
    ("status --board XXX/OOO/...", "both"),
    ("status --board XXX/OO./..O", "O moved after X"),
    ("status --board XXX.XXX/OO.OO.O", "already had 3"),
    ("status --board X../../...", "row 1 has 2"),
    ("status --board X0./.../...", "“0”"),
    ("status --board .../.../... --size 4", "--size is 4x4"),
    ("status --board " + "." * 33, "at most 32"),
    ("status --size 3x33", "--size"),
    ("move --board XXX/OO./...", "X has already won"),
    ("match --x alpha-beta:0", "--x.*depth"),
    ("match --o kasparov", "--o.*kasparov"),
    ("play --board O../.../...", "X moves first"),
])
def test_refusals_name_the_cause(home, words, cause):
    assert re.search(cause, home.refusal("tictactoe", *words.split()))


def test_files_as_people_save_them(home):
    expected = ask(home, "status", "--board", "XXXX/OO../O...", "--win", 4, "--exact")
    for text in (
        "win 4\nexact\nXXXX\nOO..\nO...\n",
        "\ufeffWin: 4, Exact\r\nx;x;x;x\r\no;o;.;.\r\no;.;.;.",
        "win 4 exact\nXXXX/OO__/O---",
    ):
        assert ask(home, "status", home.write("board.txt", text)) == expected
    slip = home.write("slip.txt", "XO.\n.Q.\n...\n")
    assert "slip.txt:2:2" in home.refusal("tictactoe", "status", slip)


def test_published_node_counts(home):
    minimax, pruned = (ask(home, "move", "--algorithm", name) for name in ("minimax", "alpha-beta"))
    assert (minimax["nodes"], minimax["outcome"], minimax["depth"]) == (549_946, "draw", 9)
    assert pruned["line"] == minimax["line"] and len(pruned["line"]) == 9
    strict = ask(home, "move", "--algorithm", "alpha-beta", "--prune", "strict")
    assert pruned["nodes"] < strict["nodes"] < minimax["nodes"]


@pytest.mark.parametrize("algorithm", ["minimax", "alpha-beta", "engine"])
def test_every_cell_is_rated_as_by_brute_force(home, algorithm):
    for board in ".X./.O./OXX", "XO./.X./..O", "XX./.../O..", "X../.../...", ".O./.X./...":
        expected = values(board.replace("/", ""))
        best = max(value for value in expected if value is not None)
        result = ask(home, "move", "--board", board, "--algorithm", algorithm, "--values")
        assert [value for row in result["values"] for value in row] == expected, board
        assert result["proved"] and result["value"] == best
        assert expected[3 * result["move"][0] + result["move"][1]] == best


def test_a_depth_limit_gives_an_estimate(home):
    centre = ask(home, "move", "--algorithm", "minimax", "--depth", 1, "--values")
    assert centre["values"] == [[3, 2, 3], [2, 4, 2], [3, 2, 3]]
    assert (centre["move"], centre["proved"], centre["outcome"]) == ([1, 1], False, None)
    win = ask(home, "move", "--board", "XX./OO./...", "--algorithm", "alpha-beta", "--depth", 2)
    assert (win["value"], win["proved"]) == (WIN - 1, True)


def test_an_endless_search_stops_at_its_limit(home):
    words = ["--size", 32, "--algorithm", "minimax", "--time-limit", 0.2, "--win", 32]
    record = home.json("tictactoe", "move", *words, status=3)
    assert (record["result"]["move"], record["result"]["proved"]) == (None, False)
    assert "Give a depth" in record["warnings"][0]


def test_the_trace_names_positions_by_their_moves(home):
    text = home.run("tictactoe", "move", "--example", "endgame", "--trace").stdout
    assert "2. Enter O(0,2), where Min chooses." in text
    assert re.search(r"Cut off at O\(\d,\d\).*, since α = .* ≥ β = ", text)
    assert "The root is worth 0. Max chooses O(0,2)." in text


def test_proofs_name_the_winner(home):
    for board, ending in (".O./.X./...", "X"), (".X./.O./OXX", "O"), ("XXX/OO./...", "X"):
        assert ask(home, "solve", "--board", board)["winner"] == ending
    assert ask(home, "solve")["winner"] == "draw"


def test_the_games_of_a_match_replay_under_the_rules(home):
    words = ["--size", "6x7", "--win", 4, "--x", "alpha-beta:1", "--o", "engine:2", "--games", 8]
    result = ask(home, "match", *words, "--threads", 1)
    assert result == ask(home, "match", *words, "--threads", 3)
    assert result != ask(home, "match", *words, "--seed", 2)
    for game in result["games"]:
        marks = {}
        for number, cell in enumerate(game["moves"]):
            assert not winner(marks, 4) and tuple(cell) not in marks
            marks[tuple(cell)] = "XO"[number % 2]
        assert game["winner"] == (winner(marks, 4) or (len(marks) == 42 and "draw"))
    endings = [game["winner"] for game in result["games"]]
    assert [result[key] for key in ("x_wins", "o_wins", "draws")] == [
        endings.count(ending) for ending in ("X", "O", "draw")
    ]
    assert len({json.dumps(game) for game in result["games"]}) > 5


def test_perfect_players_draw_every_game(home):
    assert ask(home, "match", "--x", "alpha-beta", "--o", "engine", "--games", 20)["draws"] == 20


def test_a_game_in_the_terminal(home):
    typed = "what\n3,0\n" + EVERY_CELL
    done = home.run("tictactoe", "play", "--algorithm", "alpha-beta", stdin=typed)
    for words in "such as 0,2", "off the board", "O plays 1,1.", "0,2 is taken":
        assert words in done.stdout
    assert done.stdout.endswith("O wins: you lose.\n")
    assert home.json("jobs")["jobs"] == []

    fork = ["tictactoe", "play", "--board", "XO./.X./..O"]
    record = home.json(*fork, stdin="(1, 0)\n1 2\n2,0\n")
    assert (record["result"]["outcome"], record["result"]["moves"][0]) == ("win", [1, 0])
    assert home.run("tictactoe", "play", "--as", "none").stdout.endswith("It is a draw.\n")


def test_leaving_a_game(home):
    for typed in "1,1\n", "1,1\nq\n0,1\n":
        record = home.json("tictactoe", "play", stdin=typed, status=3)
        assert (record["state"], len(record["result"]["moves"])) == ("cancelled", 2)
    words = ["--as", "o", "--size", 9, "--algorithm", "minimax", "--time-limit", 0.1]
    assert home.json("tictactoe", "play", *words, status=3)["state"] == "out_of_time"

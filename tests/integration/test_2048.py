"""`ponder 2048`, judged by rules that are written here afresh."""

import itertools
import json
import statistics
import struct

import pytest

from support.home import eventually

MOVES = ("left", "right", "up", "down")
OPENING = "2,0,0,2/0,4,0,0/0,0,0,0/0,0,0,0"
CROWDED = "2,4,2,0/8,32,16,8/64,128,32,16/1024,512,256,4"
DEAD = "2,4,2,4/4,2,4,2/2,4,2,4/4,2,4,131072"
SMALL = ("2048", "train", "--network", "small")


def rows(typed):
    return [[int(tile) for tile in row.split(",")] for row in typed.split("/")]


def typed(board):
    return "/".join(",".join(map(str, row)) for row in board)


def slide(board, move):
    if move in ("up", "down"):
        slid, score = slide(list(zip(*board)), "left" if move == "up" else "right")
        return [list(row) for row in zip(*slid)], score
    way, slid, score = 1 if move == "left" else -1, [], 0
    for row in board:
        line = []
        for tile, run in itertools.groupby(filter(None, row[::way])):
            pairs, odd = divmod(len(list(run)), 2)
            line += [2 * tile] * pairs + [tile] * odd
            score += 2 * tile * pairs
        slid.append((line + [0] * 4)[:4][::way])
    return slid, score


def replay(game):
    board, score = game["start"], 0
    for move, row, column, tile in game["history"]:
        slid, gained = slide(board, move)
        assert slid != board and slid[row][column] == 0 and tile in (2, 4)
        slid[row][column] = tile
        board, score = slid, score + gained
    assert all(slide(board, move)[0] == board for move in MOVES)
    assert game["score"] == score and game["moves"] == len(game["history"])
    assert game["max_tile"] == max(map(max, board))


def test_slides_up_to_the_largest_tiles(home, dice):
    for move, tiles in zip(MOVES * 3, itertools.cycle([(0, 2, 4), (2, 8), (0, 32768, 65536)])):
        board = [dice.choices(tiles, k=4) for _ in range(4)]
        slid, score = slide(board, move)
        result = home.result("2048", "apply", "--board", typed(board), "--move", move)
        assert result == {"board": slid, "score": score, "moved": slid != board}
    assert not home.result("2048", "apply", "--board", DEAD, "--move", "up")["moved"]


def test_a_board_reads_the_same_however_it_is_written(home):
    forms = [
        "2 0 0 2 0 4 0 0 0 0 0 0 0 0 0 0", "[[2,0,0,2],[0,4,0,0],[0,0,0,0],[0,0,0,0]]",
        "2 . . 2 / . 4 . . / . . . . / . . . .",
    ]
    files = ["\ufeffScore: 8\r\n2;0;0;2;\r\n0;4;0;0;\r\n0;0;0;0;\r\n0;0;0;0;", OPENING, *forms]
    for words in [*(("--board", form) for form in forms), *(("-",) for _ in files)]:
        text = files.pop() if words == ("-",) else ""
        result = home.result("2048", "apply", *words, "--move", "down", stdin=text)
        assert result["board"] == slide(rows(OPENING), "down")[0]


def test_bad_boards_are_refused_with_the_cause(home):
    for board, cause in [
        ("96" + OPENING[1:], "96 is no tile"), ("1" + OPENING[1:], "1 is no tile"),
        ("262144" + OPENING[1:], "largest tile"), ("two" + OPENING[1:], "not a number"),
        ("2,0,0/2,0,4,0,0/0,0,0,0/0,0,0,0", "row 1 has 3"), ("2 " * 15, "has 15"),
    ]:
        assert cause in home.refusal("2048", "move", "--board", board)
    bad = home.write("bad.txt", "2 0 0 0\n0 6 0 0\n0 0 0 0\n0 0 0 0\n")
    assert "bad.txt:2:3: 6 is no tile" in home.refusal("2048", "move", bad)
    assert "--board" in home.refusal("2048", "place")
    assert "three" in home.refusal("2048", "move", "--board", OPENING, "--weights", "1,2")


def test_the_course_heuristic_and_its_weights(home):
    options = ("--player", "minimax", "--heuristic", "course", "--depth", 1, "--weights", "7,3,2")
    values = home.result("2048", "move", "--board", CROWDED, *options)["values"]
    assert set(values) == {"right", "up"}
    for move, value in values.items():
        tiles = sum(slide(rows(CROWDED), move)[0], [])
        corner = sum((i // 4 - i % 4) * tile for i, tile in enumerate(tiles))
        assert value == 7 * tiles.count(0) + 3 * sum(sorted(tiles)[-4:]) + 2 * corner


def test_losses(home):
    result = home.result("2048", "move", "--board", CROWDED, "--player", "minimax", "--depth", 2)
    assert result["move"] == "up" and result["values"]["right"] is None
    trap = typed(slide(rows(CROWDED), "right")[0])
    result = home.result("2048", "place", "--board", trap)
    assert (result["cell"], result["tile"], result["value"]) == ([0, 0], 4, None)
    assert home.result("2048", "place", "--board", trap, "--tile", 2)["tile"] == 2
    for action in ("move", "place"):
        assert home.result("2048", action, "--board", DEAD, status=1)["proved"]


def test_a_trace_adds_up_to_the_values(home):
    record = home.json("2048", "move", "--board", CROWDED, "--cutoff", 0, "--trace")
    mean, found = 0, {}
    for step in home.connect().series("job.trace", record["id"]):
        mean += step["chance"] * step["value"] if step["kind"] == "tile" else 0
        if step["kind"] == "value":
            found[step["move"]], mean = mean, 0
    assert found == pytest.approx(record["result"]["values"])


def test_a_search_that_is_stopped_still_answers(home):
    endless = ("--board", OPENING, "--time-limit", 0.3)
    for player in ("expectimax", "minimax"):
        words = ("--player", player, "--depth", 30, "--cutoff", 0)
        result = home.result("2048", "move", *endless, *words, status=3)
        assert result["move"] in MOVES and result["depth"] < 30
    assert home.result("2048", "place", *endless, "--placer-depth", 30, status=3)["tile"] in (2, 4)
    assert not home.result("2048", "play", *endless, "--depth", 9, status=3)["complete"]
    assert home.result("2048", "move", "--board", OPENING, "--think-ms", 50)["depth"] > 1


@pytest.mark.parametrize("options, least, most", [
    ("--player random", 500, 2000),
    ("--depth 1", 3000, 50000),
    ("--player minimax --heuristic course --depth 2", 2000, 20000),
    ("--depth 2 --placer minimax", 100, 1500),
    ("--depth 2 --placer minimax --placer-heuristic course --placer-depth 1", 1500, 50000),
    ("--depth 2 --placer cell --placer-depth 2", 500, 10000),
])
def test_games_replay_under_the_rules(home, options, least, most):
    result = home.result("2048", "play", "--games", 6, "--record", *options.split())
    for game in result["games"]:
        replay(game)
    scores = [game["score"] for game in result["games"]]
    assert least < result["mean_score"] < most
    assert result["mean_score"] == pytest.approx(statistics.mean(scores))
    assert result["median_score"] == statistics.median(scores)
    assert result["standard_error"] == pytest.approx(statistics.stdev(scores) / 6**0.5)
    for tile, rate in result["tile_rates"].items():
        assert rate == sum(game["max_tile"] >= int(tile) for game in result["games"]) / 6
    bins = [score // result["histogram"]["width"] for score in scores]
    assert result["histogram"]["counts"] == [bins.count(i) for i in range(max(bins) + 1)]


def test_a_game_goes_on_through_131072_and_its_trace_changes_nothing(home):
    words = ("2048", "play", "--board", "0,0,0,2/0,0,0,0/0,0,0,0/65536,32768,16384,16384")
    words += ("--player", "minimax", "--heuristic", "course", "--depth", 2, "--record")
    record = home.json(*words, "--trace")
    game, = record["result"]["games"]
    replay(game)
    assert game["max_tile"] == 131072 and [game] == home.result(*words)["games"]
    steps = home.connect().series("job.trace", record["id"])
    assert [[s["move"], *s["cell"], s["tile"]] for s in steps[1:-1]] == game["history"]
    assert steps[-1]["score"] == game["score"]


def metadata(path):
    contents = path.read_bytes()
    return json.loads(contents[8:8 + struct.unpack_from("<Q", contents)[0]])["__metadata__"]


def await_games(home, job):
    client = home.connect()
    eventually(lambda: client.series("job.metrics", job))


def test_cancelled_training_resumes_to_the_very_same_model(home):
    whole = home.result(*SMALL, "--games", 900, "--output", "whole")
    assert whole["score"] == int(metadata(home.folder / "whole")["score"]) > 6000

    job = home.detach(*SMALL, "--games", 900)
    await_games(home, job)
    home.run("cancel", job)
    part = home.result("wait", job, status=None)
    home.run("2048", "play", "--player", "ntuple", "--depth", 2)
    if part["games"] < 900:
        home.run("resume", job)
    assert home.result("wait", job) == {**whole, "output": part["output"]}
    model, = (home.folder / ".local/share/ponder/models/2048").iterdir()
    assert model.read_bytes() == (home.folder / "whole").read_bytes()


def test_seconds_span_all_runs_and_a_kill_loses_only_the_last(home):
    job = home.detach(*SMALL, "--seconds", 2, "--threads", 2, "--output", "net")
    await_games(home, job)
    home.run("cancel", job)
    part = home.result("wait", job, status=3)
    home.run("resume", job)
    home.await_state(job, "running")
    home.stop_daemon(kill=True)
    home.run("resume", job)
    assert home.result("wait", job)["games"] > part["games"]
    points = home.connect().series("job.metrics", job)
    games = [point["metrics"]["games"] for point in points]
    assert games == sorted(games) and games[0] <= part["games"] and points[-1]["elapsed"] >= 2


def test_the_library_gives_its_best_sound_model(home):
    ntuple = ("2048", "move", "--board", OPENING, "--player", "ntuple")
    assert "2048 train" in home.refusal(*ntuple)
    assert "not kept" in home.run(*SMALL, "--games", 1, "--no-history").stderr
    assert "library has none" in home.refusal(*ntuple)

    weak, strong, middling = (home.result(*SMALL, "--games", games) for games in (1, 300, 60))
    assert weak["score"] < middling["score"] < strong["score"]
    assert home.result(*ntuple)["model"] == strong["output"]
    with open(strong["output"], "r+b") as model:
        model.seek(-4, 2)
        model.write(b"oops")
    home.write(".local/share/ponder/models/2048/notes.txt", "no model")
    record = home.json(*ntuple)
    assert record["result"]["model"] == middling["output"]
    assert strong["output"] in record["warnings"][0] and "notes.txt" in record["warnings"][1]
    assert "damaged" in home.refusal(*ntuple, "--model", strong["output"])


def test_training_without_the_memory_leaves_the_output_alone(home):
    kept = home.write("net", "kept")
    record = home.json("2048", "train", "--memory-limit", 100, "--output", kept, status=3)
    assert record["state"] == "out_of_memory" and kept.read_text() == "kept"

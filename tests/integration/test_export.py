"""`ponder-workbench --job ID --export FILE`, where there is no display."""

import re
import subprocess
import zlib

import pytest

from support.pictures import SVG, Picture, export, read_rows, try_export

RING = "0 0 0\n0 1 0\n0 0 0\n"

# A job of each page, words that its picture must have, and the heading or first row of its data.
JOBS = [
    ("maze solve --example small --trace", {"S", "G", "Frontier"}, "step,row,column"),
    ("maze generate --rows 9 --columns 9", {"S", "G"}, None),
    ("graph solve --example romania", {"Arad", "Bucharest", "140"}, "step,node"),
    ("cards solve --example tiny", {"1", "2"}, "move,from,to"),
    ("cube solve --scramble R", {"R'"}, "cube,moves,length,optimal,expanded"),
    ("tiles solve --board 1,2,3/4,5,6/0,7,8", {"7", "8"}, "move,tile"),
    ("queens solve --size 6", {"0 pairs of queens in conflict"}, "column,row"),
    ("sudoku solve --example three", {"Priority"}, None),
    ("csp solve --example australia", {"WA", "NSW"}, "variable,value"),
    ("tictactoe move --example endgame --values", {"0", "2"}, None),
    ("2048 play --games 3 --player random", set(), "game,score,max_tile,moves"),
    ("2048 move --example middle", set(), "move,value"),
    ("tree solve --example textbook", {"MAX", "12", "#8"}, "leaf,value,pruned"),
    ("gridworld solve --example textbook", {"+1"}, None),
    ("mdp solve --example racing", set(), "state,value,action"),
    ("hmm decode --example casino", {"D1", "D3"}, "sequence,position,symbol,state"),
    ("hmm show", {"D2"}, ",D1,D2,D3"),
    ("cube count --depth 2", {"States"}, "distance,states"),
    ("authors validate --example voices --method bigram", {"Lawyer", "Cook"}, None),
    ("network train --example xor", set(), None),
]


@pytest.mark.parametrize("command, words, heading", JOBS, ids=[job[0] for job in JOBS])
def test_each_page_has_a_picture_and_data(home, command, words, heading):
    job = home.json(*command.split())["id"]
    picture = Picture(export(home, job, "picture.svg"))
    assert picture.words and words <= set(picture.words)
    width, height = map(float, picture.root.get("viewBox").split()[2:])
    assert all(0 < text.x < width and 0 < text.y < height for text in picture.texts)
    rows = read_rows(export(home, job, "data.csv"))
    assert len(rows) > 1 and len({len(row) for row in rows}) == 1
    assert heading in (None, ",".join(rows[0]))


def test_the_formats_show_the_same_maze(home):
    ring = home.write("ring.txt", RING)
    record = home.json("maze", "solve", ring, "--from", "0,0", "--to", "2,2")
    picture = Picture(export(home, record["id"], "ring.svg"))
    start, goal = picture.find("S"), picture.find("G")
    assert not list(picture.root.iter(f"{SVG}image")), "the cells are shapes"

    def brightness(x, y):
        spot = f"%[fx:p{{{round(2 * x)},{round(2 * y)}}}.g]"
        return float(subprocess.check_output(["convert", png, "-format", spot, "info:"]))

    png = export(home, record["id"], "ring.PNG")
    assert brightness((start.x + goal.x) / 2, (start.y + goal.y) / 2) < 0.3, "the wall"
    by_the_top = record["result"]["path"][2] == [0, 2]
    corners = brightness(goal.x, start.y), brightness(start.x, goal.y)
    assert corners[by_the_top] == 1 and corners[not by_the_top] < 0.9

    pdf = export(home, record["id"], "ring.pdf").read_bytes()
    streams = re.findall(rb"stream\n(x.*?)endstream", pdf, re.DOTALL)
    assert pdf.startswith(b"%PDF") and any(b"(S)" in zlib.decompress(each) for each in streams)
    path = [[str(i), *map(str, cell)] for i, cell in enumerate(record["result"]["path"])]
    assert read_rows(export(home, record["id"], "ring.csv"))[1:] == path


def test_users_text_stays_text(home):
    names = ["=SUM(A1)", "a&amp", "تهران", "@me", "x\"y'"]
    edges = "".join(f"{tail} -> {head} 1\n" for tail, head in zip(names, names[1:]))
    graph = home.write("graph.txt", f"start {names[0]}\ngoal {names[-1]}\n{edges}")
    job = home.json("graph", "solve", graph)["id"]
    assert set(names) <= set(Picture(export(home, job, "graph.svg")).words)
    cells = [row[1] for row in read_rows(export(home, job, "graph.csv"))[1:]]
    assert cells == ["'=SUM(A1)", "a&amp", "تهران", "'@me", "x\"y'"]

    vary = "label=</text><script>,bell\a"
    job = home.json("sweep", "--vary", vary, "--", "queens", "count", "--size", 4,
                    "--output", "{label.stem}.txt")["id"]
    assert {"</text><script>", "bell "} <= set(Picture(export(home, job, "sweep.svg")).words)


def test_a_covered_text_stays_covered(home):
    job = home.json("cards", "solve", "--example", "tiny")["id"]
    kinds = [each.tag for each in Picture(export(home, job, "cards.svg")).root.iter()]
    assert kinds.index(f"{SVG}text") < len(kinds) - 1 - kinds[::-1].index(f"{SVG}path")


def test_a_step_is_exported(home):
    job = home.json("tree", "solve", "--tree", "[[3,12],[2,4]]", "--trace")["id"]
    assert "α ≥ β" in Picture(export(home, job, "end.svg")).words
    assert "α ≥ β" not in Picture(export(home, job, "start.svg", "--step", 1)).words
    assert try_export(home, job, "late.svg", "--step", 99)[1].count("last step is") == 1
    assert read_rows(export(home, job, "leaves.csv"))[-1] == ["3", "4", "true"]


def test_a_chart_is_exported_with_its_points(home):
    job = home.json("network", "train", "--example", "xor")["id"]
    rows = read_rows(export(home, job, "loss.csv", "--chart", "loss"))
    stored = home.connect().call("job.metrics", id=job)["items"]
    losses = [point["metrics"]["loss"] for point in stored if "loss" in point["metrics"]]
    assert rows[0][1] == "loss" and [float(row[1]) for row in rows[1:]] == losses != []
    assert "Loss" in Picture(export(home, job, "loss.svg", "--chart", "loss")).words
    status, message = try_export(home, job, "typo.svg", "--chart", "lose")
    assert status == 2 and "“loss”" in message


def test_a_sweep_gives_its_chart_its_table_and_its_means(home):
    sweep = ["--vary", "size=5..8", "--repeat", 2, "--output", "table.csv", "--", "queens", "count"]
    home.run("sweep", *sweep)
    assert export(home, 1, "all.csv").read_text() == (home.folder / "table.csv").read_text()
    means = read_rows(export(home, 1, "means.csv", "--chart", "count"))
    assert means[1:] == [[str(size), str(n), "0", "2"] for size, n in enumerate([10, 4, 40, 92], 5)]
    assert {"size", "count"} <= set(Picture(export(home, 1, "c.svg", "--chart", "count")).words)
    assert "no column of numbers “state”" in try_export(home, 1, "c.svg", "--chart", "state")[1]


def test_what_cannot_be_exported_is_refused_and_spoils_no_file(home):
    kept = home.write("kept.svg", "mine")
    home.run("queens", "count", "--size", 5)
    home.run("maze", "solve", home.write("bad.txt", "0 0\n0\n"), status=2)
    home.run("queens", "solve", "--size", 200000)
    for job, name, words, cause in [
        (9, "kept.svg", [], "no job"),
        (1, "kept.jpg", [], "must end in .svg, .pdf, .png or .csv"),
        (1, "kept.svg", ["--step", 1], "--trace"),
        (1, "kept.svg", [], "no picture"),
        (1, "no/folder.csv", [], "no/folder.csv"),
        (2, "kept.svg", [], "bad.txt:2"),
        (3, "kept.csv", [], "too large"),
    ]:
        status, message = try_export(home, job, name, *words)
        assert status in (2, 4) and cause in message, message
    assert kept.read_text() == "mine" and list(home.folder.glob("kept*")) == [kept]

"""pbrain-ponder, as a manager of the Gomocup protocol drives it."""

import re

import pytest

QUICK = "INFO max_node 300"


@pytest.fixture
def talk(home):
    """The answers to some lines, without the messages."""

    def run(*lines, end="\n"):
        brain = home.start(program="pbrain-ponder", errors="surrogateescape")
        out, err = brain.communicate("".join(line + end for line in lines), timeout=120)
        assert (brain.returncode, err) == (0, "")
        assert not home.socket.exists()
        return [line for line in out.splitlines() if not line.startswith("MESSAGE ")]

    return run


def board(own, theirs):
    stones = [f"{x},{y},{side}" for side, cells in ((1, own), (2, theirs)) for x, y in cells]
    return ["BOARD", *sorted(stones), "DONE"]


def kinds(answers):
    return ["move" if re.fullmatch(r"\d+,\d+", line) else line.split()[0] for line in answers]


def has_five(cells):
    return any(
        all((x + i * right, y + i * down) in cells for i in range(5))
        for x, y in cells for right, down in ((1, 0), (0, 1), (1, 1), (1, -1))
    )


def test_whole_games_in_one_process(home, dice):
    brain = home.start(program="pbrain-ponder")

    def ask(line):
        print(line, file=brain.stdin, flush=True)
        return next(answer for answer in brain.stdout if not answer.startswith("MESSAGE")).strip()

    print(QUICK, file=brain.stdin)
    games = ("START 20", 20, 20), ("RESTART", 20, 20), ("RECTSTART 32,9", 32, 9), ("START 9", 9, 9)
    for start, width, height in games:
        assert ask(start) == "OK"
        free = {(x, y) for x in range(width) for y in range(height)}
        own, line = set(), "BEGIN"
        while not has_five(own):
            cell = tuple(map(int, ask(line).split(",")))
            free.remove(cell)
            own.add(cell)
            reply = dice.choice(sorted(free))
            free.remove(reply)
            line = f"TURN {reply[0]},{reply[1]}"
        assert len(own) < 12
    print("END", file=brain.stdin, flush=True)
    assert brain.wait(60) == 0


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_x_is_the_column_and_stones_come_in_any_order(talk, end):
    blocked = board([(14, 2)], [(x, 2) for x in range(15, 19)])
    answers = talk(
        QUICK, "RECTSTART 20,7", *blocked, "TAKEBACK 19,2", "TAKEBACK 18,2", "TURN 19,2", end=end
    )
    assert answers == ["OK", "19,2", "OK", "OK", "18,2"]


@pytest.mark.parametrize("spare", [[], [(14, 14)]])
def test_the_rule_decides_whether_six_wins(talk, spare):
    stones = board(
        [(0, 0), (1, 0), (2, 0), (4, 0), (5, 0), (0, 9)], [(1, 9), (2, 9), (3, 9), (4, 9), *spare]
    )
    answers = talk(QUICK, "INFO rule 1", "START 15", *stones, "INFO rule 0", *stones)
    assert answers == ["OK", "5,9", "3,0"]


@pytest.mark.parametrize("rule", [2, 4, 5, 8, -1])
def test_other_rules_are_refused_at_the_next_move(talk, rule):
    answers = talk(QUICK, f"INFO rule {rule}", "START 15", "TURN 7,7", "INFO rule 1", "TURN 7,7")
    assert kinds(answers) == ["OK", "ERROR", "move"]


def test_case_spaces_and_blank_lines_do_not_matter(talk):
    clean = talk(QUICK, "ABOUT", "START 15", "TURN 7,7", "BOARD", "1,2,2", "DONE")
    loose = "about", "\tstart  15", "Turn 7 , 7", "board", " ", "1, 2, 2", "done"
    assert clean == talk("info MAX_NODE  300 ", "", *loose)
    assert clean[0].startswith('name="Ponder", version="')


def test_info_is_never_answered(talk):
    lines = "INFO folder C:\\My Brains", "INFO rule", "INFO", "INFO timeout_turn soon", "INFO x 1"
    assert talk(*lines, "START 15", "END", "ABOUT") == ["OK"]


@pytest.mark.parametrize("lines", [
    ["INFO timeout_turn 0"],
    ["INFO timeout_turn 99999999999999999999", "INFO time_left -5"],
    ["INFO timeout_turn 1000000", "INFO timeout_match 300"],
    ["INFO timeout_turn 1000000", "INFO timeout_match 0", "INFO max_depth 2"],
    ["INFO max_memory 16000000", QUICK],
])
def test_each_limit_ends_the_search(talk, lines):
    assert kinds(talk(*lines, "START 15", "TURN 7,7")) == ["OK", "move"]


@pytest.mark.parametrize("lines, cause", [
    (["START 4"], "from 5 to 32"),
    (["START 33"], "from 5 to 32"),
    (["RECTSTART 15,0"], "from 5 to 32"),
    (["START"], "numbers"),
    (["TURN 1"], "numbers"),
    (["TURN 1,2,3"], "numbers"),
    (["TURN 15,0"], "off the board"),
    (["TURN -1,4294967296"], "off the board"),
    (["TURN 7,7"], "7,7 is taken"),
    (["TAKEBACK 1,2"], "1,2 is empty"),
    (["BOARD", "1,1,1", "1,1,2", "2,2,2", "DONE"], "1,1 is taken"),
    (["BOARD", "1,1,3", "DONE"], "x,y,1"),
    (["BOARD", "ABOUT", "DONE"], "x,y,1"),
    (board([], [(x, y) for x in range(15) for y in range(15)]), "full"),
    (["INFO max_memory 1000", "TURN 1,1"], "memory"),
])
def test_a_fault_has_one_answer_and_leaves_the_game(talk, lines, cause):
    answers = talk(QUICK, "START 15", "BEGIN", *lines, "TAKEBACK 7,7", "TAKEBACK 1,1")
    assert kinds(answers) == ["OK", "move", "ERROR", "OK", "ERROR"]
    assert cause in answers[2]


def test_moves_before_start_and_unknown_lines(talk):
    early = talk("BEGIN", "TURN 1,1", "RESTART", "TAKEBACK 1,1", "BOARD", "1,1,1", "DONE")
    assert early == ["ERROR There has been no START"] * 5
    unknown = "DANCE 3", "DONE", "1,1,1", "STARTLE 15", "\udcff\udcfe", "x" * 100_000
    assert kinds(talk(*unknown)) == ["UNKNOWN"] * len(unknown)

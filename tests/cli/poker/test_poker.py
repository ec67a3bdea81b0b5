import json
import subprocess
import sys
from subprocess import PIPE

import pytest

from tests.helpers import ROOT


@pytest.mark.parametrize("hand", [["7c 8c 9h Ts Jd"], ["7c", "8c", "9h", "10s", "Jd"]])
def test_one_hand_quoted_or_not(soft17, hand):
    answer = soft17.json("poker", *hand)
    wanted = {"best": ["Jd", "Ts", "9h", "8c", "7c"], "category": 4, "high_card": 11}
    assert answer["hands"][0].items() >= (wanted | {"name": "Straight"}).items()
    assert answer["winners"] == [0]


def test_a_board_is_shared(soft17):
    lines = soft17.text("poker", "AhKh", "QsQd", "--board", "Qh 7h 2c 9h 3s").splitlines()
    assert "Flush" in lines[0]
    assert [line.endswith("wins") for line in lines] == [True, False]


def test_hands_may_share_a_card_only_without_a_board(soft17):
    assert soft17.json("poker", "As Kd Th 7c 2s", "As Kh Td 7s 2c")["winners"] == [0, 1]
    assert "As is there twice" in soft17.error("poker", "As Kd", "As Qd", "--board", "2c 3c 9h")


def test_with_no_hand_it_deals_one(soft17):
    assert len(set(soft17.json("poker")["hands"][0]["best"])) == 5


def test_an_empty_hand_is_an_error(soft17):
    assert "no cards" in soft17.error("poker", "")


CLEAN = "As Kd Th 7c 2s\n2c 3d 4h 5s 6c | Ac 2d 3h 4s 5c\n"
SAVED_AS = {
    "notepad": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "old mac, no last line end": CLEAN.replace("\n", "\r").encode()[:-1],
    "utf-16": CLEAN.replace("\n", "\r\n").replace(" ", "\t").encode("utf-16"),
    "utf-16 le, no mark": CLEAN.encode("utf-16-le"),
    "utf-16 be, no mark": CLEAN.replace("As", "A♠").encode("utf-16-be"),
    "spreadsheet": b'sep=;\n"As";"Kd";"10h";"7c";"2s";;;\n;;;;\n"# two";;\n'
    b"2c;3d;4h;5s;6c;|;Ac;2d;3h;4s;5c\n",
    "windows-1252": CLEAN.replace("As Kd", "“As”\u00a0Kd").encode("cp1252"),
    "by hand": f"# mine\n\n  {CLEAN.lower()}   \n\n".encode(),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_file_gives_the_same_answers_however_it_was_saved(soft17, tmp_path, form):
    (tmp_path / "hands").write_bytes(SAVED_AS[form])
    answers = soft17.text("poker", "--file", tmp_path / "hands", "--json").splitlines()
    assert list(map(json.loads, answers)) == [
        soft17.json("poker", *line.split("|")) for line in CLEAN.splitlines()
    ]


def test_bad_lines_are_numbered_and_the_rest_still_answered(soft17, tmp_path):
    longest = "As Kd Th 7c 2s".ljust(4096)
    (tmp_path / "hands").write_text(f"As Kd\n{longest}\n{longest * 50}\n{longest} \n\0\n{CLEAN}")
    status, out, err = soft17.run("poker", "--file", tmp_path / "hands")
    assert (status, len(out.splitlines())) == (2, 3)
    assert [line.split(": ")[1] for line in err.splitlines()] == [f"line {n}" for n in (1, 3, 4, 5)]


def test_standard_input_is_answered_line_by_line():
    command = [sys.executable, "-m", "game", "poker", "--file", "-"]
    with subprocess.Popen(command, cwd=ROOT, stdin=PIPE, stdout=PIPE, text=True) as process:
        print("As Ad Th 7c 2s", file=process.stdin, flush=True)
        assert "Pair" in process.stdout.readline()


def test_a_missing_file(soft17, tmp_path):
    assert "no such file" in soft17.error("poker", "--file", tmp_path / "nothing")


def test_equity(soft17):
    answer = soft17.json("equity", "Ah Kh", "Qs Qd", "--board", "Qh 7h 2c")
    assert answer["boards"] == 990
    assert answer["players"][0].items() >= {"wins": 253, "ties": 0, "equity": 253 / 990}.items()


def test_hold(soft17):
    found = soft17.json("hold", "Ah Kh Qh Jh 5h")["holds"]
    assert (len(found), found[0]) == (32, {"keep": ["Ah", "Kh", "Qh", "Jh"], "payback": 866 / 47})
    assert soft17.json("hold", "Ah Kh Qh Jh 5h", "--bet", 1)["holds"][0]["payback"] == 316 / 47

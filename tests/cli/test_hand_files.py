"""`poker --file` on files with more in them than hands."""

import os
import subprocess
import sys

import pytest

from tests.helpers import DATA, ROOT

FILES = DATA / "poker-files"
STRAIGHT, PAIR = "As Kd Qh Jc Ts", "2c 2d 7h 8s 9c"


@pytest.fixture
def ask(soft17, tmp_path):
    def run(file, *flags):
        if isinstance(file, str):
            (tmp_path / "hands").write_text(file, encoding="utf-8")
            file = tmp_path / "hands"
        status, out, err = soft17.run("poker", "--file", file, *flags)
        return status, out, err.splitlines()

    return run


@pytest.fixture
def both(soft17):
    return soft17.text("poker", STRAIGHT) + soft17.text("poker", PAIR)


def test_a_header_is_skipped_with_a_note(ask, both):
    note = "soft17: line 1: 'card1,card2,card3,card4,card5' is skipped as a heading"
    assert ask(FILES / "header.csv") == (0, both, [note])


@pytest.mark.parametrize("top", ["Hands as played, 2026\n\nhand", "c1,c2,c3,c4,c5", "Руки"])
def test_so_is_a_title(ask, both, top):
    status, out, notes = ask(f"{top}\n{STRAIGHT}\n{PAIR}")
    assert (status, out, len(notes)) == (0, both, len(top.split("\n\n")))


@pytest.mark.parametrize(
    "text",
    [
        *(f"{top}\n{PAIR}" for top in ("As Kd Qh Jc joker", "AsKdQhJcTx", "AKs", "A K Q J T")),
        f"ace of spades, king of harts\n{PAIR}",
        f"{PAIR}\nhand",
        "nothing but words",
    ],
)
def test_a_bad_hand_never_passes_for_a_heading(ask, text):
    status, _, (error,) = ask(text)
    assert status == 2
    assert "skipped" not in error


def test_other_columns_name_the_mend_and_it_works(ask, both):
    status, out, (_, *errors) = ask(FILES / "extra-columns.csv")
    assert (status, out, ["--column NAME" in error for error in errors]) == (2, "", [True, True])
    assert ask(FILES / "extra-columns.csv", "--column", "hand") == (0, both, [])


@pytest.mark.parametrize(
    "text",
    [
        f'sep=;\nMy hands;;\n"Id";" Hand ";\n1;"{STRAIGHT}";\n;;\n# note\n2;{PAIR};\n',
        f"#\thand\tnote\n#1\t{STRAIGHT}\twon, just\n#2\t{PAIR}\n",
        f'id, hand\n1, "{STRAIGHT.replace(" ", ",")}"\n2, {PAIR}',
        f"hand\n{STRAIGHT.replace(' ', ',')}\n{PAIR}",
    ],
)
def test_a_column_is_found_however_it_was_saved(ask, both, text):
    assert ask(text, "--column", "HAND") == (0, both, [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("id,cards,result\n", "it has 'id, cards, result'"),
        (PAIR, "put one on its first line"),
        ("hand,hand\n", "two columns"),
        (f"id,hand\n1,{PAIR},Ah", "more cells than the header"),
        ("id,hand\n1", "no cards"),
    ],
)
def test_a_column_that_cannot_be_read(ask, text, cause):
    status, out, (error,) = ask(text, "--column", "hand")
    assert (status, out) == (2, "")
    assert cause in error


def test_a_column_needs_a_file(soft17):
    assert "--file" in soft17.error("poker", PAIR, "--column", "hand")


def test_a_merge_warns_once_and_columns_avoid_it(ask, soft17):
    file = FILES / "hero-villain-flop.csv"
    status, out, (_, warning) = ask(file.read_text() + "2c 2d,3c 3d,4h 5h 9s\n")
    assert (status, len(out.splitlines())) == (0, 2)
    assert "line 2: its cells are read as one hand" in warning
    hero = soft17.text("poker", "Ah Kh Qh 7h 2c")
    assert ask(file, "--column", "hero", "--column", "flop") == (0, hero, [])
    assert "one hand" in ask("hero1,hero2,villain1,villain2,flop1\nAh,Kh,Qs,Qd,2c")[2][-1]


def test_ten_cards_get_a_hint(ask):
    assert ask(FILES / "ten-cards.txt")[2][0].endswith("put | between hands")


def test_omaha_gets_the_same_answer_and_a_warning(ask, soft17):
    hands, board = ["Ah Kh Qh Jh", "9s 9d 3c 4c"], ["--board", "Th 9c 2d"]
    status, out, err = soft17.run("poker", *hands, *board)
    assert (status, "Royal flush" in out, "any five cards may play" in err) == (0, True, True)
    status, _, (warning,) = ask(f"{'|'.join(hands)}\n" * 3, *board)
    assert (status, "Omaha" in warning) == (0, True)
    assert "Omaha" in soft17.error("poker", *hands, "--board", "Th 9c 2d 5s 6s")


@pytest.mark.parametrize("line", ["1,10,1,11,1,13,1,12,1,1,9", "Seat one folds"])
def test_only_twenty_errors_are_listed(ask, line):
    status, out, errors = ask(f"{line}\n" * 1025 + PAIR)
    assert (status, len(out.splitlines()), len(errors)) == (2, 1, 21)
    assert "1,005 more" in errors[-1]


def test_the_answers_go_on_when_nobody_reads_the_errors(tmp_path, both):
    (tmp_path / "hands").write_text(f"As\n{STRAIGHT}\nKd\n{PAIR}")
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "game", "poker", "--file", tmp_path / "hands"]
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=writer, text=True)
    os.close(writer)
    assert (done.returncode, done.stdout) == (2, both)

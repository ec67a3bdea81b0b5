"""`poker --file` on files with more in them than hands."""

import os
import subprocess
import sys
import zipfile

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


def test_columns_that_are_different_things_are_refused_by_name(ask, soft17):
    file = FILES / "hero-villain-flop.csv"
    status, out, (_, error) = ask(file)
    assert (status, out) == (2, "")
    assert "'hero, villain, flop'" in error and "--column" in error
    hero = soft17.text("poker", "Ah Kh Qh 7h 2c")
    assert ask(file, "--column", "hero", "--column", "flop") == (0, hero, [])
    assert ask("hero1,hero2,villain1,villain2,flop1\nAh,Kh,Qs,Qd,2c")[:2] == (2, "")


def test_a_row_that_begins_with_a_hash_is_not_lost(ask, both):
    text = f"id,hand\n#A17,{STRAIGHT}\n# a comment\n#hero,{PAIR}"
    assert ask(text, "--column", "hand") == (0, both, [])
    assert len(ask(text)[2]) == 3
    assert ask(f"{STRAIGHT}\n#N/A\n#{STRAIGHT}\n{PAIR}")[:2] == (2, both)


def test_a_record_has_one_answer_whatever_lines_its_cells_span(ask, both):
    text = f'hand,note\n{STRAIGHT},"beat\n3c 3d 3h 3s 9c,\n#2"\n"2c 2d\n7h 8s 9c",'
    assert ask(text, "--column", "hand") == (0, both, [])
    assert ask(f'{STRAIGHT}\n"2c 2d\n7h 8s 9c"') == (0, both, [])


def test_a_stray_quote_costs_only_its_own_line(ask, both):
    status, out, (error,) = ask(
        f'hand,note\n{PAIR},"oops\n{STRAIGHT},\n{PAIR},', "--column", "hand"
    )
    assert (status, out, error) == (2, both, "soft17: line 2: a quote is not closed")


def test_a_workbook_or_an_empty_file_gets_one_line(ask, tmp_path):
    with zipfile.ZipFile(book := tmp_path / "hands.xlsx", "w", zipfile.ZIP_DEFLATED) as parts:
        parts.writestr("xl/worksheets/sheet1.xml", f"<c>{STRAIGHT}</c>")
    for file, cause in ((book, "as CSV"), ("", "is empty"), ("\n# none\n", "is empty")):
        status, out, (error,) = ask(file)
        assert (status, out, cause in error) == (2, "", True)


def test_ten_cards_get_a_hint(ask):
    assert ask(FILES / "ten-cards.txt")[2][0].endswith("put | between hands")


def test_omaha_is_scored_when_asked_for_and_never_guessed(ask, soft17):
    hands, board = ["Ah Kh Qh Jh", "9s 9d 3c 4c"], ["--board", "Th 9c 2d"]
    omaha, any_five = (soft17.json("poker", *hands, *board, "--game", g) for g in ("omaha", "any"))
    assert ([h["name"] for h in omaha["hands"]], omaha["winners"]) == (
        ["High card", "Three of a kind"],
        [1],
    )
    assert any_five["winners"] == [0]
    assert "--game omaha" in soft17.error("poker", *hands, *board)
    assert ask("|".join(hands), *board)[:2] == (2, "")
    assert "three nines" in soft17.text("poker", "9s 9d 3c 4c", "--board", "9c Th Jd")
    river = "poker", *hands, "--board", "Th 9h 2h 5s 6s"
    assert soft17.json(*river, "--game", "omaha")["hands"][0]["name"] == "Flush"
    assert "--game omaha" in soft17.error(*river)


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


def test_omaha_with_no_board_names_the_flag(soft17):
    assert "needs --board" in soft17.error("poker", "--game", "omaha", "Ah Kh Qh Jh")

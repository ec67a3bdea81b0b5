import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from game.core.blackjack import CLASSIC
from game.core.odds import basic_strategy
from game.play.coach.chart_page import chart_page


def rows_of(page):
    """Each row's heading and cells, from top to bottom."""
    rows = map(ElementTree.fromstring, re.findall(r'<tr><th scope="row">.*?</tr>', page))
    return [[cell.text for cell in row] for row in rows]


def test_the_text_the_json_and_the_page_give_one_chart(soft17, tmp_path):
    flags, file = ("chart", "--table", "classic"), tmp_path / "my chart.html"
    chart, lines = soft17.json(*flags), soft17.text(*flags).splitlines()
    assert str(file) in soft17.text(*flags, "--html", file)
    page = file.read_text("utf-8")
    plays = [row for kind in ("hard", "soft", "pair") for row in chart[kind].values()]
    assert [row[1:] for row in rows_of(page)] == plays
    assert [line.split()[-10:] for line in lines if re.match(r" +[0-9A]", line)] == plays
    assert (chart["pair"]["A"], chart["hard"]["11"]) == (["P"] * 10, ["Dh"] * 10)
    assert set(chart["key"]) == {code for row in plays for code in row}
    assert all(meaning in page for meaning in chart["key"].values())
    assert all(fact in page for fact in ("Classic", "1 deck", "stands on soft 17", "3 to 2"))
    assert not re.search(r"src=|href=|url\(|@import|<script", page)


def test_a_tables_name_stays_text():
    name = '</title><script>alert("é & ♠")</script>'
    page = chart_page(replace(CLASSIC, name=name), basic_strategy(CLASSIC))
    for tag in ("title", "h1"):
        element = ElementTree.fromstring(re.search(f"<{tag}>.*?</{tag}>", page)[0])
        assert element.text == f"{name}: basic strategy"
    assert "<script" not in page


@pytest.mark.parametrize("file", ["nowhere/chart.html", "."])
def test_a_file_that_cannot_be_written_is_named(soft17, tmp_path, file):
    error = soft17.error("chart", "--table", "classic", "--html", tmp_path / file)
    assert f"cannot write {str(tmp_path / file)!r}: " in error


def test_open_house_has_no_chart_and_leaves_the_file_alone(soft17, tmp_path):
    (file := tmp_path / "chart.html").write_text("mine")
    assert "no chart" in soft17.error("chart", "--table", "open-house", "--html", file)
    assert file.read_text() == "mine"


def test_the_worlds_rules_change_the_chart(soft17):
    europe, reno, macau = (
        soft17.json("chart", "--table", key) for key in ("europe", "reno", "macau")
    )
    assert europe["hard"]["11"][-2:] == europe["pair"]["8"][-2:] == ["H", "H"]
    assert not any(
        "D" in code for row in [reno["hard"]["9"], *reno["soft"].values()] for code in row
    )
    assert (macau["hard"]["14"][-2:], macau["hard"]["11"][-2]) == (["Rh", "H"], "Dh")


def test_the_list_the_chart_and_the_page_give_the_same_indices(soft17, tmp_path):
    plays = soft17.json("indices", "--top")["plays"]
    assert soft17.json("chart", "--indices", "--html", tmp_path / "it.html")["plays"] == plays
    listed = soft17.text("indices", "--top")
    assert re.search(r"hard 16 +10 +0 +stand +hit", listed)
    page = (tmp_path / "it.html").read_text("utf-8")
    assert page.count("</small></td>") + page.count("</small><small>") == len(plays) - 1
    assert ">Rh<small>H&lt;0</small><small>S≥4*</small></td>" in page
    assert "Take insurance at a true count of +3" in page
    assert "Never take" not in page


def test_tables_with_nothing_to_count_say_so(soft17):
    assert soft17.json("indices", "--table", "macau") == {"plays": []}
    assert "continuous shuffler has no indices" in soft17.text("indices", "--table", "macau")
    assert "Open House has no indices" in soft17.error("indices", "--table", "open-house")


def test_a_page_replaces_only_a_page_of_ours(soft17, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    notes, page = tmp_path / "notes.txt", tmp_path / "chart.html"
    notes.write_text("my notes")
    assert "will not replace" in soft17.error("chart", "--html", notes)
    assert notes.read_text() == "my notes"
    for table in ("reno", "classic"):
        soft17.text("chart", "--table", table, "--html", page)
    assert soft17.text("chart", "--table", "classic", "--html", "-") == page.read_text()
    assert not (tmp_path / "-").exists()


def test_the_header_says_whether_a_split_hand_may_double(soft17):
    assert "; Double after split" in soft17.text("chart", "--table", "classic").splitlines()[0]


def test_the_range_of_indices_fits_the_systems_tags(soft17):
    plays = soft17.json("indices", "--table", "double-deck", "--system", "zen", "--top")["plays"]
    assert ("hard 16", "9") in [(play["hand"], play["dealer"]) for play in plays]
    plays = soft17.json("indices", "--decks", 2, "--no-surrender", "--system", "zen")["plays"]
    assert 10 < max(abs(play["index"]) for play in plays) <= 20


@pytest.mark.parametrize(("table", "has_stars"), [("casino", True), ("reno", False)])
def test_the_page_explains_a_star_only_if_it_has_one(soft17, tmp_path, table, has_stars):
    soft17.text("chart", "--indices", "--table", table, "--html", tmp_path / "it.html")
    page = (tmp_path / "it.html").read_text("utf-8")
    assert ("*</small>" in page, "A * marks" in page) == (has_stars, has_stars)

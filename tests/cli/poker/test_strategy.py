PAYS = "--paytable", "9/6", "--pays", "940,50,25,9,6,4,3,2,1"


def test_the_card_is_given_as_json_and_as_a_page(soft17, tmp_path):
    card = soft17.json("strategy", *PAYS, "--html", tmp_path / "card.html")
    assert card["best_percent"] == soft17.json("payback", *PAYS)["return_percent"]
    assert card["lines"][0]["hold"] == "Royal flush" and len(card["lines"][0]["example"]) == 5
    page = (tmp_path / "card.html").read_text("utf-8")
    assert page.count("<li>") == len(card["lines"]) and "royal flush 940" in page


def test_bad_pays_are_refused_by_every_command(soft17):
    for command in (["strategy"], ["payback"], ["hold", "As Ks Qs Js 2d"]):
        assert "has 9 lines, not 2" in soft17.error(*command, "--pays", "800,50")

import re

from tests.helpers import DOCS


def test_the_scene_in_the_architecture_page_works(start):
    page = (DOCS / "architecture.md").read_text("utf-8")
    names = {}
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], names)
    player = start()
    player.ctx.scenes.go(names["CutScene"](player.ctx))
    cuts = [player.press("Space").cards() for _ in range(5)]
    assert all(len(cards) == 1 for cards in cuts)
    assert len({card for (card,) in cuts}) > 1
    assert player.press("F1").at == "Help"
    assert player.press("Esc Esc").at == "Menu"

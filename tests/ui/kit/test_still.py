"""A kept picture looks the same as the drawing that it stands for."""

from zlib import crc32


def test_an_edge_that_rounds_to_beyond_the_box_does_not_flicker(start):
    player = start("--scene", "tower").press("Space Space")
    assert player.at == "TowerTable"
    player.marks()  # which draws it all afresh
    fresh = crc32(player.ctx.canvas.surface.get_buffer())
    player.app.draw()
    assert crc32(player.ctx.canvas.surface.get_buffer()) == fresh

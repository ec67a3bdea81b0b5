import pygame
import pytest

from game.ui.kit.audio import gain
from game.ui.kit.scene import Scene
from game.ui.sounds import Sound

stream = pygame.mixer.music


class Wants(Scene):
    music = None


def visit(player, music):
    scene = Wants(player.ctx)
    scene.music = music
    player.ctx.scenes.go(scene)
    return scene


def playing(player):
    return player.ctx.audio.music.playing if stream.get_busy() else None


def test_a_scene_keeps_the_music_beneath_unless_it_wants_its_own(start):
    player = start("--table", "classic").wait(0.1)
    assert playing(player) == "lounge"
    floor = visit(player, "floor-1")
    assert playing(player.wait(1)) == "floor-1"
    floor.music = "floor-1-boss"
    visit(player, None)
    assert playing(player.wait(1)) == "floor-1-boss"
    assert playing(player.press("Esc Esc").wait(1)) == "lounge"


def test_one_loop_fades_out_before_the_next_fades_in(start):
    player = start().wait(1)
    full = stream.get_volume()
    assert full == pytest.approx(gain(player.ctx.settings.music_volume), abs=1 / 128)
    visit(player, "shop")
    frames = [(playing(player.wait(1 / 60)), stream.get_volume()) for _ in range(100)]
    out, into = ([level for name, level in frames if name == loop] for loop in ("lounge", "shop"))
    assert out == sorted(out, reverse=True)
    assert into == sorted(into)
    assert min(len(set(out)), len(set(into))) > 10
    assert (into[0], into[-1]) == (0, full)


def test_turning_back_in_mid_fade_does_not_restart_the_loop(start):
    player = start().wait(1)
    full = stream.get_volume()
    visit(player, "shop")
    player.wait(0.2)
    assert 0 < stream.get_volume() < full
    player.ctx.scenes.back()
    assert {playing(player.wait(1 / 60)) for _ in range(40)} == {"lounge"}
    assert stream.get_volume() == full


def test_mute_stops_the_music_at_once(start):
    player = start().wait(1)
    assert playing(player.tap("M")) is None
    assert playing(player.tap("M")) == "lounge"


def test_the_music_has_its_own_volume_which_is_saved(start):
    player = start("--scene", "settings").settle().click("Volume: 0", "Music: 100")
    assert (playing(player), stream.get_volume()) == ("lounge", 1)
    assert playing(player.click("Music: Off")) is None
    assert playing(start().settle()) is None


@pytest.mark.parametrize(("step", "take"), [(-1, 0), (0, 0), (5, 5), (11, 11), (40, 11)])
def test_a_scale_stops_at_its_ends(start, heard, step, take):
    player = start()
    player.ctx.audio.play_step(Sound.COUNT, step)
    player.app.step(0)
    assert heard == [f"count-{take + 1:02}"]


@pytest.fixture
def heard(monkeypatch):
    """The files played, in order."""
    names = []

    class Noted(pygame.mixer.Sound):
        def __init__(self, file):
            super().__init__(file)
            self.name = file.stem

        def play(self):
            names.append(self.name)

    monkeypatch.setattr(pygame.mixer, "Sound", Noted)
    return names


def kinds(heard):
    return [name.partition("-")[0] for name in heard]


@pytest.mark.parametrize(
    ("coach", "move", "mistakes"), [("review", "H", 1), ("review", "S", 0), ("off", "H", 0)]
)
def test_the_coach_sounds_a_mistake_once_and_a_lost_hand_is_none(
    start, heard, coach, move, mistakes
):
    player = start("--table", "classic", "--cards", "Kd Tc 9h Ts 9d")
    player.ctx.settings.coach = coach
    player.press(f"Space {move}")
    assert (kinds(heard).count(Sound.MISTAKE), kinds(heard).count(Sound.LOSS)) == (mistakes, 1)


def test_the_exams_combo_climbs_the_scale_until_a_mistake(start, heard):
    player = start("--scene", "arcade", "--cards", "2d Tc 3h Ts 2c 4d")
    player.press("Space H H S")
    marks = [name for name in heard if name.startswith((Sound.COUNT, Sound.MISTAKE))]
    assert (marks[:2], kinds(marks[2:])) == (["count-01", "count-02"], [Sound.MISTAKE])

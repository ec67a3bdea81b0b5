"""The sounds and loops as shipped, measured as SDL_mixer decodes them. `-s` prints the figures."""

import time

import numpy as np
import pygame
import pytest

from game.store.settings import Settings
from game.ui.kit.assets import asset
from game.ui.kit.audio import gain
from game.ui.sounds import Sound
from scripts.studio.signals import RATE, loudness, lufs, powers
from scripts.studio.tunes import LOOPS

MUSIC, SOUNDS = asset("music"), asset("sounds")


@pytest.fixture
def mixer():
    pygame.mixer.init(RATE, allowedchanges=0)
    yield
    pygame.mixer.quit()


def decode(path):
    return pygame.sndarray.array(pygame.mixer.Sound(path)) / np.float32(32768)


def effects(sound):
    return [decode(path) for path in sorted(SOUNDS.glob(f"{sound}-*.wav"))]


def decibels(ratio):
    return 20 * np.log10(ratio)


def test_every_tune_is_recorded_in_under_six_megabytes():
    assert {path.name for path in MUSIC.iterdir()} == {f"{name}.ogg" for name in LOOPS}
    assert sum(path.stat().st_size for path in MUSIC.iterdir()) < 6_000_000


def test_every_file_is_a_sound_of_the_game():
    assert {path.stem.rpartition("-")[0] for path in SOUNDS.iterdir()} == set(Sound)


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_is_as_loud_as_the_rest_and_has_no_clip_or_seam(mixer, name):
    loop = decode(MUSIC / f"{name}.ogg")
    level, peak = loudness(loop), np.abs(loop).max()
    step = np.abs(loop[0] - loop[-1]).max()
    usual_step = np.percentile(np.abs(np.diff(loop[: 10 * RATE], axis=0)), 99)
    end, start = loop[-RATE // 100 :].std(), loop[: RATE // 100].std()
    print(f"{name}: {len(loop) / RATE:.1f} s, {level:.2f} LUFS, peak {decibels(peak):.1f} dB,")
    print(f"  step {step:.4f} of {usual_step:.4f}, level change {decibels(start / end):.1f} dB")
    assert level == pytest.approx(-21, abs=0.5)
    assert peak < 0.8
    assert step < usual_step
    assert min(start, end) > 0.001
    assert abs(decibels(start / end)) < 6
    tune = LOOPS[name]
    beats = sum(chord.length for chord in tune.chords) / 2
    assert len(loop) / RATE == pytest.approx(beats * 60 / tune.tempo, abs=0.01)


def test_the_stream_wraps_without_adding_or_dropping_a_sample(monkeypatch, tmp_path):
    """SDL's disk driver records what would have gone to the speakers."""
    path, tape = MUSIC / "floor-6-boss.ogg", tmp_path / "sdlaudio.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.chdir(tmp_path)  # on Windows, SDL mixes up a given file name with the delay
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "1")
    pygame.mixer.init(RATE, buffer=4096, allowedchanges=0)
    try:
        loop = pygame.sndarray.array(pygame.mixer.Sound(path))
        pygame.mixer.music.load(path)
        pygame.mixer.music.set_volume(1)
        pygame.mixer.music.play(loops=-1, start=len(loop) / RATE - 0.5)
        enough = tape.stat().st_size + 2 * RATE * 4
        while tape.stat().st_size < enough:
            time.sleep(0.01)
    finally:
        pygame.mixer.quit()
    assert np.concatenate([loop[-4000:], loop[:4000]]).tobytes() in tape.read_bytes()


@pytest.mark.parametrize("sound", Sound)
def test_an_effect_stands_above_the_music_and_neither_clips_nor_is_cut_off(mixer, sound):
    music = -21 + decibels(gain(Settings.music_volume))
    for take in effects(sound):
        above = lufs(powers(take).max()) + decibels(gain(Settings.volume)) - music
        print(
            f"{sound}: {above:.1f} dB above the music, peak {decibels(np.abs(take).max()):.1f} dB"
        )
        assert (-2 if sound is Sound.TICK else 6) < above < 20
        assert np.abs(take).max() < 0.7
        assert np.abs(take[-10:]).max() < 0.005


def test_the_count_rises_at_every_step(mixer):
    pitches = [np.abs(np.fft.rfft(step[:, 0], RATE)).argmax() for step in effects(Sound.COUNT)]
    assert len(pitches) == 12
    assert np.all(np.diff(np.log2(pitches)) * 12 > 1.5)


def test_a_chip_is_a_click_and_not_a_tone(mixer):
    for take in effects(Sound.CHIP):
        spectrum = np.abs(np.fft.rfft(take[: RATE // 40, 0])) ** 2
        assert spectrum.max() < 0.15 * spectrum.sum()

"""What reaches the sound device, through miniaudio's null back end."""

import os
import subprocess
import sys
import threading
from array import array
from itertools import pairwise
from math import tanh

import miniaudio
import pytest

from cal24_gui.ui.services import sounds, speaker
from cal24_gui.ui.services.tones import SAMPLE_RATE, Mixer, Sound, samples


@pytest.fixture
def heard(app, monkeypatch):
    """Collects the samples in the device's own buffer, after each of its callbacks."""
    found = array("f")
    fill = miniaudio.PlaybackDevice._data_callback

    def listen(self, device, output, source, frames):
        fill(self, device, output, source, frames)
        found.frombytes(miniaudio.ffi.buffer(output, frames * found.itemsize))

    monkeypatch.setattr(miniaudio.PlaybackDevice, "_data_callback", listen)
    app.window.sounds.backends = ("NULL",)
    return found


@pytest.fixture
def openings(monkeypatch):
    """Collects the thread of each attempt to open a device."""
    threads = []
    open_device = miniaudio.PlaybackDevice.__init__

    def note(self, *arguments, **options):
        threads.append(threading.current_thread())
        open_device(self, *arguments, **options)

    monkeypatch.setattr(miniaudio.PlaybackDevice, "__init__", note)
    return threads


def wait_for_quiet(app):
    app.qtbot.waitUntil(lambda: not app.window.sounds.playing, timeout=30_000)


def audible(wave):
    return [sample for sample in wave if sample]


@pytest.mark.parametrize("sound", Sound)
def test_a_sound_is_short_and_soft_and_has_no_clicks(sound):
    wave = samples(sound)
    assert len(wave) < SAMPLE_RATE
    assert 0.05 < max(map(abs, wave)) < 0.35
    assert max(map(abs, wave[:3] + wave[-3:])) < 0.003
    assert max(abs(after - before) for before, after in pairwise(wave)) < 0.08


def test_no_two_sounds_are_alike():
    assert len({samples(sound).tobytes() for sound in Sound}) == len(Sound)


def test_a_sound_rings_on_under_the_next():
    mixer = Mixer()
    mixer.add(Sound.WIN)
    mixer.take(1000)
    mixer.add(Sound.TICK)
    expected = list(samples(Sound.WIN)[1000:])
    for frame, sample in enumerate(samples(Sound.TICK)):
        expected[frame] += sample
    assert list(mixer.take(SAMPLE_RATE)) == pytest.approx(list(map(tanh, expected)), abs=1e-6)
    assert not mixer.take(1000)


def test_a_heap_of_sounds_does_not_clip():
    mixer = Mixer()
    for _ in range(10):
        mixer.add(Sound.BUZZ)
    assert max(map(abs, mixer.take(SAMPLE_RATE))) < 1


def test_a_whole_sound_reaches_the_device_and_then_its_thread_ends(app, heard, openings):
    app.window.sounds.play(Sound.WRONG)
    assert app.window.worker.idle
    wait_for_quiet(app)
    expected = audible(map(tanh, samples(Sound.WRONG)))
    assert audible(heard) == pytest.approx(expected, abs=1e-6)
    [thread] = openings
    assert thread is not threading.main_thread()
    thread.join(30)
    assert not thread.is_alive()
    count = len(heard)
    app.qtbot.wait(100)
    assert len(heard) == count


def test_a_sound_that_comes_as_the_device_closes_is_played(app, heard, openings, monkeypatch):
    monkeypatch.setattr(sounds, "_LINGER_SECONDS", 0)
    app.window.sounds.play(Sound.TICK)
    while not openings or openings[0].is_alive():  # The window has yet to hear that it ended.
        threading.Event().wait(0.01)
    monkeypatch.setattr(sounds, "_LINGER_SECONDS", 30)
    del heard[:]
    app.window.sounds.play(Sound.TICK)
    app.qtbot.waitUntil(lambda: any(heard))
    assert len(openings) == 2


def test_the_switch_in_settings_silences_every_player_and_is_remembered(app, heard):
    app.click("Settings", "Play sounds")
    app.window.sounds.play(Sound.WIN)
    assert not app.window.sounds.playing
    app.window.settings.player = "another"
    assert not app.window.settings.sounds
    app.restart()
    app.click("Settings")
    assert not app.button("Play sounds").isChecked()


def test_settings_follows_a_switch_elsewhere(app):
    app.click("Settings")
    assert app.button("Play sounds").isChecked()
    app.window.settings.sounds = False
    assert not app.button("Play sounds").isChecked()


def test_with_no_device_nothing_is_said_and_it_is_sought_once_a_minute(app, openings, capfd):
    app.window.sounds.backends = ("WEBAUDIO",)  # No desktop has it.
    for _ in range(3):
        app.window.sounds.play(Sound.MERGE)
        wait_for_quiet(app)
    assert len(openings) == 1
    app.wait(60)
    app.window.sounds.play(Sound.MERGE)
    wait_for_quiet(app)
    assert len(openings) == 2
    assert app.dialog is None
    assert app.status == ""
    assert capfd.readouterr().err == ""


def test_a_library_that_cannot_load_leaves_the_game_silent(app, heard, monkeypatch):
    monkeypatch.setitem(sys.modules, speaker.__name__, None)
    app.window.sounds.play(Sound.MERGE)
    wait_for_quiet(app)
    assert not heard


@pytest.mark.skipif(sys.platform != "linux", reason="ALSA is Linux's")
def test_alsa_does_not_complain_of_a_missing_card(tmp_path):
    (tmp_path / "no-cards.conf").touch()
    environment = os.environ | {"ALSA_CONFIG_PATH": str(tmp_path / "no-cards.conf")}
    code = "from cal24_gui.ui.services import speaker; print(speaker.play([], ['ALSA']))"
    ran = subprocess.run(
        [sys.executable, "-c", code], env=environment, capture_output=True, text=True, check=True
    )
    assert ran.stdout == "False\n"
    assert ran.stderr == ""


def test_closing_in_the_middle_of_a_sound_closes_the_device(app, heard, openings, monkeypatch):
    monkeypatch.setattr(sounds, "_LINGER_SECONDS", 600)
    app.window.sounds.play(Sound.WIN)
    app.qtbot.waitUntil(lambda: any(heard))
    app.restart()
    openings[0].join(30)
    assert not openings[0].is_alive()


def test_a_device_that_hangs_holds_up_neither_the_game_nor_closing(app, heard, monkeypatch):
    freed = threading.Event()
    monkeypatch.setattr(speaker, "play", lambda *_: freed.wait())
    app.window.sounds.play(Sound.WIN)
    app.deal("3 8 8 9")
    assert app.window.close()
    assert app.window.sounds.playing
    freed.set()
    app.qtbot.waitUntil(lambda: not app.window.worker._daemons)


def test_the_window_does_not_import_miniaudio():
    code = "import sys, cal24_gui.ui.app; sys.exit('miniaudio' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0

"""Runs the real `soft17`, and writes what is on screen to a file whenever it comes to rest.

Usage: python -m tests.ui.observed REPORT [options of soft17]
"""

import json
import sys
from pathlib import Path

import pygame

from game.cli import main
from game.ui.app import App


def observe(report):
    step, handle = App.step, App._handle
    seen = {"inputs": 0, "written": None}

    def counting(app, event):
        seen["inputs"] += event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
        app.scenes.repeat_guard.update(
            1
        )  # as if the player had paused, which keeps the tests quick
        handle(app, event)

    def reporting(app, seconds):
        app.ctx.settings.speed, app.ctx.settings.details = 0, True
        step(app, seconds)
        scene, canvas = app.scenes.top, app.ctx.canvas
        now = seen["inputs"], scene, canvas.surface.size
        if app._needs_drawing or scene.busy or not app.ctx.worker.is_idle or now == seen["written"]:
            return
        seen["written"] = now
        app.scenes.update(0, 0, False)
        canvas.marks = []
        app.draw()
        screen = {
            "inputs": seen["inputs"],
            "size": canvas.surface.size,
            "text": " ".join(mark.text for mark in canvas.marks if mark.kind == "text"),
            "cards": [mark.text for mark in canvas.marks if mark.kind == "card"],
            "buttons": {
                b.id: canvas.rect(b.box).center for b in scene.buttons() if not b.disabled_reason
            },
        }
        canvas.marks = None
        report.with_suffix(".new").write_text(json.dumps(screen))
        report.with_suffix(".new").replace(report)

    App.step, App._handle = reporting, counting


if __name__ == "__main__":
    observe(Path(sys.argv[1]))
    sys.exit(main(sys.argv[2:]))

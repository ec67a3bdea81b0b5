"""Resumes the saved Tower run, and plays each line of its input, answering with what it then shows.

Usage: python -m tests.store.tower_player FOLDER
"""

import sys
from pathlib import Path

from game.play.profile import Profile
from game.play.tower.record import TowerRecord
from game.store.database import Database
from game.supply.cards import CardSupply

if __name__ == "__main__":
    session = TowerRecord(Profile(Database(Path(sys.argv[1])), CardSupply(seed=1))).resume()
    print(ascii(session.view), flush=True)
    for line in sys.stdin:
        session.move(line.strip())
        print(ascii(session.view), flush=True)

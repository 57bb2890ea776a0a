"""The parts of Battleships, for the catalog."""

from whoseturn.games.battleships.judge import BattleshipsJudge
from whoseturn.games.battleships.rules import BattleshipsSetup
from whoseturn.games.battleships.strategies import BattleshipsStrategies
from whoseturn.games.definition import TableGame

BATTLESHIPS = TableGame(BattleshipsSetup, BattleshipsStrategies(), BattleshipsJudge())

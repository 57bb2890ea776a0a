"""The parts of High-Low, for the catalog."""

from whoseturn.games.definition import TableGame
from whoseturn.games.high_low.judge import HighLowJudge
from whoseturn.games.high_low.rules import HighLowSetup
from whoseturn.games.high_low.strategies import HighLowStrategies

HIGH_LOW = TableGame(HighLowSetup, HighLowStrategies(), HighLowJudge())

"""The parts of Chips, for the catalog."""

from whoseturn.games.chips.judge import ChipsJudge
from whoseturn.games.chips.rules import ChipsSetup
from whoseturn.games.chips.strategies import ChipsStrategies
from whoseturn.games.definition import TableGame

CHIPS = TableGame(ChipsSetup, ChipsStrategies(), ChipsJudge())

"""The parts of chess, for the catalog."""

from whoseturn.games.chess.judge import ChessJudge
from whoseturn.games.chess.rules import ChessSetup
from whoseturn.games.chess.strategies import ChessStrategies
from whoseturn.games.definition import TableGame

CHESS = TableGame(ChessSetup, ChessStrategies(), ChessJudge())

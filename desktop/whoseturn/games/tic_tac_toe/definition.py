"""The parts of Tic-Tac-Toe, for the catalog."""

from whoseturn.games.definition import TableGame
from whoseturn.games.tic_tac_toe.judge import TicTacToeJudge
from whoseturn.games.tic_tac_toe.rules import TicTacToeSetup
from whoseturn.games.tic_tac_toe.strategies import TicTacToeStrategies

TIC_TAC_TOE = TableGame(TicTacToeSetup, TicTacToeStrategies(), TicTacToeJudge())

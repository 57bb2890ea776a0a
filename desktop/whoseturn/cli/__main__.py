"""`python -m whoseturn.cli`, which is how the launcher runs the terminal front end."""

import sys

from whoseturn.cli.main import main

if __name__ == "__main__":
    sys.exit(main())

"""`python -m whoseturn_ui`, which is how the launcher opens the window."""

import sys

from whoseturn_ui.app import main

if __name__ == "__main__":
    sys.exit(main())

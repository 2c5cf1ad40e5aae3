"""`python -m prlearn` is the `prlearn` command."""

import sys

from prlearn.cli import main

if __name__ == "__main__":
    sys.exit(main())

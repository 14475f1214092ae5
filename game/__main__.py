"""`python -m game` is the same program as `blockdrop`."""

import sys

from game.cli import main

if __name__ == "__main__":
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()  # In the stand-alone build a worker is this same program.
    sys.exit(main())

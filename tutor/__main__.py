"""Where the program starts. It imports the rest late, so that Ctrl+C is quiet from the outset."""

import gc
import signal
import sys


def start() -> None:
    try:
        from tutor.cli.main import main

        main()
    except KeyboardInterrupt:
        sys.exit(1)
    finally:
        # Python may yet wait for a thread, and would answer a second Ctrl+C with a traceback.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        # Python's exit would search all that is imported for garbage, several times over.
        gc.freeze()


if __name__ == "__main__":
    start()

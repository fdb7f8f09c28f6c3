"""Where the program starts. It imports the rest late, so that Ctrl+C is quiet from the outset."""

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


if __name__ == "__main__":
    start()

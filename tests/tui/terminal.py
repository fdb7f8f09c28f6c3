"""The real command in an 80×24 pseudo-terminal. Windows has none."""

import os
import select
import struct
import subprocess
import sys
import time

from tests.support import ROOT

PATIENCE_SECONDS = 120


class Terminal:
    def __init__(self, *arguments, program=("-m", "tutor"), **variables):
        import fcntl
        import termios

        self._master, slave = os.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
        self.written = b""
        environment = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
        self.process = subprocess.Popen(
            [sys.executable, *program, *map(str, arguments)],
            stdin=slave,
            stdout=slave,
            stderr=slave,
            cwd=ROOT,
            env={**environment, "TERM": "xterm-256color", **variables},
        )
        os.close(slave)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        os.close(self._master)
        self.process.wait()

    def send(self, keys):
        os.write(self._master, keys.encode())

    def _read(self, seconds):
        if ready := select.select([self._master], [], [], seconds)[0]:
            self.written += os.read(self._master, 65536)
        return bool(ready)

    def wait_for(self, text):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while text.encode() not in self.written:
            assert time.monotonic() < deadline, self.written.decode(errors="replace")
            self._read(1)

    def wait_until_quiet(self):
        while self._read(0.4):
            pass

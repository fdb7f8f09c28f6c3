"""Where Residuo's own files are, and how a file is written whole or not at all."""

import contextlib
import os
import time
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
INSTALLED_PACKAGE = f"{_PACKAGE}{os.sep}" if (_PACKAGE / "_data").is_dir() else ""
"""What the paths of Residuo's own files start with, if it came from a wheel."""


def shipped_folder(name: str) -> Path:
    """`content` or `locales`: inside the package when installed, beside it in a checkout."""
    return _PACKAGE / "_data" / name if INSTALLED_PACKAGE else _PACKAGE.parent / name


def home_folder() -> Path:
    """Where all of a user's settings, progress and packs go. It may not exist yet."""
    if moved := os.environ.get("RESIDUO_HOME"):
        return Path(os.path.expanduser(moved))  # noqa: PTH111 - Path's raises on ~nobody
    import platformdirs

    return platformdirs.user_data_path("residuo", appauthor=False)


def write_whole(path: Path, content: bytes, *, private: bool = False, synced: bool = True) -> None:
    """Replace `path` in one step, so that a crash or a full disk leaves no half file.

    Only a `synced` one is sure to outlast a power cut.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name[:40]}.{os.urandom(4).hex()}.part")
    mode = 0o600 if private else 0o666
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(content)
            file.flush()
            if synced:
                os.fsync(file.fileno())
        _replace(draft, path)
    except OSError as error:
        error.filename = str(path)
        raise
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses for as long as a virus scanner or a syncing program has either file open."""
    for pause in (0.01, 0.05, 0.2, 0.5):
        with contextlib.suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    draft.replace(path)

"""What has been learnt of each content file, kept between runs. Losing it costs only time."""

import contextlib
import json
import zlib
from pathlib import Path
from typing import Any

from tutor.files import home_folder, write_whole
from tutor.packs.course.layout import stamp_of, visible_entries

Facts = dict[str, Any]
Records = dict[str, tuple[int, Facts]]
"""By path: the checksum of the file's stamp when it was read, and what was found."""

_PACKS_CODE = Path(__file__).parent.parent
_READING_CODE = (_PACKS_CODE, _PACKS_CODE.with_name("exercise"), _PACKS_CODE.with_name("tables"))


def checksum(stamp: str) -> int:
    return zlib.crc32(stamp.encode(errors="replace"))


def read_records() -> Records:
    try:
        seal, _, body = _cache_file().read_bytes().partition(b"\n")
    except OSError:
        return {}
    records: Records = json.loads(body) if seal == _seal(body) else {}
    return records


def write_records(records: Records) -> None:
    body = json.dumps(records, separators=(",", ":")).encode()
    with contextlib.suppress(OSError):
        write_whole(_cache_file(), _seal(body) + b"\n" + body)


def _cache_file() -> Path:
    return home_folder() / "cache" / "library"


def _seal(body: bytes) -> bytes:
    """Matches only an undamaged file that this very version of the program wrote."""
    return b"%x %x" % (checksum("".join(map(_code_stamp, _READING_CODE))), zlib.crc32(body))


def _code_stamp(folder: Path) -> str:
    return "".join(
        _code_stamp(Path(entry)) if entry.is_dir() else stamp_of(entry)
        for entry in visible_entries(folder)
    )

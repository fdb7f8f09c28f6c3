"""How large a table may be. Each limit is checked before the work that it guards."""

from tutor.i18n import UserError, msg

MEGABYTE = 1_000_000
MOST_BYTES = 30 * MEGABYTE
MOST_UNPACKED_BYTES = 100 * MEGABYTE
MOST_ROWS = 250_000
MOST_COLUMNS = 1_000
MOST_CELLS = 2_500_000


def check_bytes(source: str, size: int, limit: int = MOST_BYTES) -> None:
    if size > limit:
        raise UserError(
            msg(
                "{source} holds more than {limit} MB of data. "
                "Save only the rows and columns that you need.",
                source=source,
                limit=limit // MEGABYTE,
            )
        )


def check_shape(source: str, *, rows: int = 0, columns: int = 0, cells: int = 0) -> None:
    if rows > MOST_ROWS or columns > MOST_COLUMNS or cells > MOST_CELLS:
        raise UserError(
            msg(
                "{source} is too large: the limits are {rows} rows, {columns} columns and "
                "{cells} cells. Save only the rows and columns that you need.",
                source=source,
                rows=MOST_ROWS,
                columns=MOST_COLUMNS,
                cells=MOST_CELLS,
            )
        )

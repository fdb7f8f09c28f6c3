"""`mark`: from hand-ins to the gradebook, the class report and each student's feedback."""

import gc
from pathlib import Path

import click

from tutor.cli.coursework.shared import check_suffix
from tutor.cli.output import progress, say, warn
from tutor.files import write_whole
from tutor.i18n import Locale, UserError, msg


def mark_command(locale: Locale) -> click.Command:
    t = locale.t

    @click.command(
        short_help=t("Mark hand-ins, and write the gradebook."),
        help=t(
            "Mark hand-ins from the key. Beside the gradebook go a class report and a folder "
            "with each student's feedback. A faulty hand-in is named, and the rest are marked."
        ),
    )
    @click.argument("key_file", metavar=t("KEY"), type=Path, help=t("The .key file."))
    @click.argument(
        "handins",
        metavar=t("HANDINS..."),
        type=Path,
        nargs=-1,
        required=True,
        help=t("Files, folders, or the zip that your platform gives you."),
    )
    @click.option(
        "--out",
        metavar=t("FILE"),
        type=Path,
        default=Path("grades.csv"),
        help=t("The gradebook, as .csv or .xlsx; else grades.csv."),
    )
    @click.option("--report", metavar=t("FILE"), type=Path, help=t("Write the class report here."))
    @click.option(
        "--feedback", metavar=t("FOLDER"), type=Path, help=t("Write the students' feedback here.")
    )
    def mark(
        key_file: Path,
        handins: tuple[Path, ...],
        out: Path,
        report: Path | None,
        feedback: Path | None,
    ) -> None:
        check_suffix(out, "--out", locale, ".csv", ".xlsx")
        report = report or out.with_name(f"{out.stem}-report.html")
        check_suffix(report, "--report", locale, ".html", ".htm")
        feedback = feedback or out.with_name(f"{out.stem}-feedback")
        _mark(key_file, handins, out, report, feedback, locale)

    return mark


def _mark(
    key_file: Path, paths: tuple[Path, ...], out: Path, report: Path, feedback: Path, locale: Locale
) -> None:
    from tutor.coursework import marking
    from tutor.coursework.collecting import collect
    from tutor.coursework.gradebook import check_replaceable, write_gradebook
    from tutor.coursework.key import read_key
    from tutor.coursework.letters import letters
    from tutor.coursework.report import class_report
    from tutor.coursework.students import file_stem
    from tutor.packs.loading import build_exercise

    # A large key is a million objects and no garbage, so the collector is kept away from it.
    gc.disable()
    try:
        key = read_key(key_file)
    finally:
        gc.freeze()
        gc.enable()
    check_replaceable(out, locale.language)
    exercises = [build_exercise(one.source) for one in key.exercises]
    received, unread = collect(paths)
    entries, remarks = marking.choose_entries(key, received)
    notices = [*unread, *remarks]
    for notice in notices:
        warn(locale.say(notice.message))
    if not entries:
        raise UserError(
            msg("No hand-in belongs to this key, so nothing was written. Check the files' names.")
        )
    grades = []
    with progress(locale.t("Marking"), len(entries)) as advance:
        for marked in marking.mark_entries(key, exercises, entries):
            for (entry, result), letter in zip(marked, letters(key, marked, locale), strict=True):
                grades.append(marking.grade_of(key, entry, result))
                # Marking again gives the same page, so it is not worth a wait for the disk.
                name = f"{file_stem(key.id, entry.seat.student.id)}.html"
                write_whole(feedback / name, letter, synced=False)
                advance()
    grades = marking.whole_class(key, grades)
    write_gradebook(out, key, marking.part_places(exercises), grades, locale)
    write_whole(report, class_report(key, exercises, grades, notices, locale))
    say(locale.t("Hand-ins marked: {n}", n=len(entries)))
    say(locale.t("Gradebook: {path}", path=str(out)))
    say(locale.t("Class report: {path}", path=str(report)))
    say(locale.t("Students' feedback: {path}", path=str(feedback)))

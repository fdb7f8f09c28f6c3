from tutor.authoring.checking import Check

SOUND = """\
title: A sample
data:
  x: integer(1, 30)
  y: round(50 + 2 * x + normal(0, 9), 1)
model: y ~ x
given: [sse, sst]
parts:
  r2:
"""


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder / next(iter(files))


def problems(path, variants=25):
    return Check([path], variants).run().problems


def found(path, variants=25):
    """Each problem's severity, code and line."""
    return [(one.severity, one.code, one.line) for one in problems(path, variants)]

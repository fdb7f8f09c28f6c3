"""The size of a quiz on chosen units. It stands apart so that `--help` need not load numpy."""

DEFAULT_LENGTH = 5
MOST_EXERCISES = 50
MOST_MINUTES = 600

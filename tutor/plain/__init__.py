"""The same sessions as the screens, line by line."""

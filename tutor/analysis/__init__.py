"""The report on a user's table, and what the labs compute."""

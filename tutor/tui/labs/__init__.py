"""The screen of the labs."""

"""The calculator for a user's own data, as a screen."""

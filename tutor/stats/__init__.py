"""The solver and the distributions. No text, no I/O."""

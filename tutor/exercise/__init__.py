"""Expressions, the quantity graph, drawing and marking. No I/O."""

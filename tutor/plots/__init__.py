"""One plot description, painted as cells, as SVG or in words."""

"""Check, scaffold and translate content."""

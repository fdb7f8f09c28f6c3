"""The built-in quantities. Each is defined once, with its formulas, mistakes and wording."""

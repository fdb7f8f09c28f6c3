"""Content files: YAML with line numbers, the schema, translations, problems."""

"""The home screen, lessons and the glossary."""

"""The dock in which a document becomes a problem: its settings, tests, statement and solutions."""

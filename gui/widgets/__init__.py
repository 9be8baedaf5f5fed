"""Plain widgets, dialogs, themes and language. Nothing here knows a board."""

"""Opening, pasting, saving, recovery and pictures."""

"""Opening, saving, recovery and pictures."""

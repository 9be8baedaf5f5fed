"""Opening, pasting, saving and recovery."""

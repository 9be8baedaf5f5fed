"""What the board is being used for. Each mode owns its scene, keys, tool bar and undo stack."""

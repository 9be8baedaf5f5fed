"""Ways to find, among a solution's mixes with a group of quiet patterns, those with the fewest presses."""

"""Snake boards made to order: test cases, levels, harder boards and smaller ones."""

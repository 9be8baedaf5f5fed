"""How the snake is drawn, edited and described."""

"""How the lights are drawn, edited and described."""

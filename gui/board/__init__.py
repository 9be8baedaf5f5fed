"""The canvas, and what a kind of puzzle must offer to be drawn and edited on it. It knows neither puzzle."""

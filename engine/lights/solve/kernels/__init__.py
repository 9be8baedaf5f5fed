"""The compiled inner loops of the lights solver."""

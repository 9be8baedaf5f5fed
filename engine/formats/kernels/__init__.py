"""Compiled inner loops of the readers and writers."""

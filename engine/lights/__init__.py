"""Lights Out, as in HDU 4592, Boring Game."""

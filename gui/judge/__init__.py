"""Exporting for a judge, and checking a program."""

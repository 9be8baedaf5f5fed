"""A small process that runs programs within limits, and ends whatever they leave behind.

Being a process of its own lets it adopt orphans, and keeps Gridwright's memory out of a program's peak.
For that it must stay small, so it imports nothing from outside this folder but psutil.
"""

"""Builds a folder that runs Gridwright with nothing installed: a plain Python, the wheels, and two launchers.

A frozen executable would break the kernel cache, the child that compiles, and the checking of Python solutions.
"""

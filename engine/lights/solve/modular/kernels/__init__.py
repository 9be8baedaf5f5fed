"""Kernels of the solver for any rules."""

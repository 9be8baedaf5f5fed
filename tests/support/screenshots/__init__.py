"""Drawn screenshots of Lights Out games, each with its true board and corners."""

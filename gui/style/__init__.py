"""Colours, icons, language and the small widgets that carry them."""

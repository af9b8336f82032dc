"""Errors, text, dates and translation, which every layer uses."""

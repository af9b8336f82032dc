"""Compiling the phone app's Python, with the Python that will run it."""

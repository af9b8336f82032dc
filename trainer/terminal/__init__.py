"""The front ends: the full screen, and one line loop for plain text and JSON. They draw and read keys."""

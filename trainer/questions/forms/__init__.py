"""The ways in which an answer is typed and read."""

"""The data that a question is made of, and the words for its parts."""

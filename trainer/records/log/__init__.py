"""The log of drills and answers, and the figures cached from it."""

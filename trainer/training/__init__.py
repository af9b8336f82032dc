"""Plans, the drill that runs them, the paper it leaves, and what the papers add up to. Pure."""

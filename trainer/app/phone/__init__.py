"""The phone app: what it is given of a house's material, its one trainee, and its exchanges with a school."""

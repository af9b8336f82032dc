"""What a training manager requires of people, and has to show."""

"""What a whole record adds up to: progress, the day's work, readiness, and the entries of a training file."""

"""Trainees, classes, rosters and invitations."""

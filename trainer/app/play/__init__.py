"""Drills as events, for programs and browsers."""

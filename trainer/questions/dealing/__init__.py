"""Dealing hands and seats, and turning them into questions."""

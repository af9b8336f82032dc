"""Signing in, permissions and rate limits."""

"""The database, and everything that reads or writes it."""

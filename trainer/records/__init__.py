"""The SQLite store: the log, the figures cached from it, and carrying both between machines."""

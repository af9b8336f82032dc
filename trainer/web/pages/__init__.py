"""The pages, which are drawn on the server. Only the table needs its scripts."""

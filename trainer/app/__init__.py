"""Every use case, once, for the terminal, the web and the tests. Plain arguments in, typed results out."""

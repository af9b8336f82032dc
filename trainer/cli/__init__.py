"""The command line: reads the arguments, and runs a command in a terminal."""

"""The command line: reads the arguments and wires the other rooms together."""

"""The drill state machine, and the policies that choose what it deals next."""

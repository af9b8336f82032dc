"""The tables of people, classes, accounts, sittings, certificates and uploads."""

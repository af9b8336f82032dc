"""Sittings, certificates and the audit."""

"""Export, import and move."""

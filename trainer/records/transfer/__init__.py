"""Export, import, and copying a whole store."""

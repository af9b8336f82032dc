"""A house's own plan files: checking and uploading them."""

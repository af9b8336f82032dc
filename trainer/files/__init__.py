"""Reading the text and spreadsheets that users save, and helper processes."""

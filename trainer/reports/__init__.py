"""Records and rules as terminal text, JSON, CSV and HTML; certificates; worksheets."""

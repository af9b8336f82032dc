"""What can be asked, how it is typed, marked and explained, and how it is dealt. Pure."""

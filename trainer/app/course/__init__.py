"""A trainee's course and table, starting drills, and progress."""

"""What a lesson shows, and the memory aids for a repeated miss."""

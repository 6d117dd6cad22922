"""What opponents play, and what to ban."""

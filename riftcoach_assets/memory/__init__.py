"""What is remembered about an owner's players."""

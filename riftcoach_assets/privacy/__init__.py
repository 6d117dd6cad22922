"""This package exports an owner's private data, and erases what they ask to have forgotten."""

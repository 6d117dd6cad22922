"""An owner's private data: all of it out, or some of it gone for good."""

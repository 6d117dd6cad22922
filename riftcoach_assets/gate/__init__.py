"""Facts, and the loop that decides what is published. It knows no League: rules are passed in."""

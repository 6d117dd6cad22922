"""The players that an owner has reviewed or tracks."""

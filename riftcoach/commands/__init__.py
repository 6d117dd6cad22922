"""The commands. Each translates its arguments to a call of `RiftCoach`, and its result to text or JSON."""

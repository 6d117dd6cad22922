"""The web app and its API: translations of `RiftCoach` to HTTP."""

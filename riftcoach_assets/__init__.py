"""What is computed: one folder a subject, with plain logic beside one thin assets.py."""

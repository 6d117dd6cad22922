"""The front door: the Definitions builder, the command line and the demo."""

"""Checking other people's prose against one review, sentence by sentence."""

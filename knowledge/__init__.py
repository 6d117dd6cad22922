"""Coaching notes, the glossary, their index and search."""

"""Seeded sample games in Riot's match-v5 format, for the demo, tests and benchmarks."""

from riftcoach.samples.catalogue import static_files
from riftcoach.samples.lineup import HABITS, Habit, Teammate, puuid_of
from riftcoach.samples.series import SampleGame, generate, in_evenings

__all__ = ["HABITS", "Habit", "SampleGame", "Teammate", "generate", "in_evenings", "puuid_of", "static_files"]

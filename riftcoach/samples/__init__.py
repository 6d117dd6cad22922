"""Seeded sample games in Riot's match-v5 format, for the demo, tests and benchmarks."""

from riftcoach.samples.habits import HABITS, Habit
from riftcoach.samples.lineup import Teammate, puuid_of
from riftcoach.samples.series import SampleGame, generate
from riftcoach.samples.static import static_files

__all__ = ["HABITS", "Habit", "SampleGame", "Teammate", "generate", "puuid_of", "static_files"]

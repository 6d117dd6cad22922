"""Each game's story, from one player's side."""

from riftcoach_assets.insights.story_types import Death, GameStory, Moment, TurningPoint

__all__ = ["Death", "GameStory", "Moment", "TurningPoint"]

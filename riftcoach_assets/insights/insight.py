"""What an insight is given, and what it gives."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from resources.ddragon import DataDragon
from resources.lake import Lake
from riftcoach_assets.analysis.analysis import Analysis
from riftcoach_assets.blocks.kinds import Block
from riftcoach_assets.claims.answer import Answer, Claim
from riftcoach_assets.claims.games import Games
from riftcoach_assets.gate.statements import Evidence


@dataclass
class Subject:
    """What one review is about."""

    analysis: Analysis
    lake: Lake
    ddragon: DataDragon
    notes: Sequence[Evidence] = ()
    """The notes on its weaknesses or, with none, a general one."""

    @cached_property
    def games(self) -> Games:
        return Games.reviewed(self.lake, self.ddragon, self.analysis)

    def answers(self, *claims: Claim) -> list[Answer]:
        """The answers that rest on at least one game."""
        return [answer for claim in claims for answer in claim.answers(self.games) if answer.match_ids]


@dataclass(frozen=True)
class Insight[About = Subject]:
    """One section of a report. Its title is `page-<name>` in the catalogues.

    A model may put any claim anywhere, so each must be true and clear by itself.
    """

    name: str
    claims: Callable[[About], Iterable[Answer]] = lambda _: ()
    """These are the section's text."""
    spare_claims: Callable[[About], Iterable[Answer]] = lambda _: ()
    """A model may choose these too. They are evaluated only for one."""
    blocks: Callable[[About], Iterable[Block]] = lambda _: ()
    is_a_list: bool = False
    html_only: bool = False

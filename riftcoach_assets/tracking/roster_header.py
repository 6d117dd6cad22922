"""A roster's header: which of its columns hold the Riot ID, and which only look as if they did."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

RIOT_ID = re.compile(r"[^#]*[^#\s]\s*#\s*[^#\s][^#]*")
HEADINGS = {
    "riot_id": r"(?:main |alt )?riot ?(?:id|account)s?(?: ?\d| ?\(.*\))?|拳头 ?(?:id|账号)",
    "game_name": "(?:game|summoner|in[- ]?game|riot|lol|league) ?(?:name|id)|summoner|ign"
    "|游戏(?:名称?|昵称| ?id)|召唤师(?:名称?)?",
    "account": "account|id|user ?name|nick(?:name)?|昵称|账号",
    "person": "(?:player|real|full)? ?name|player|玩家|选手|姓名|名[字称]",
    "tag": "#?(?:riot )?tag ?(?:line)?|标签|编号|后缀",
    "platform": "platform|region|server|平台|服务器|大?区服?|地区",
    "relation": "relation(?:ship)?|关系",
    "detail": "role|position|lane|rank|tier|team|位置|分路|段位|战队",
    "unrelated": ".*(?:discord|battle ?(?:tag|[. ]?net)|steam|twitch|twitter|kook|微信).*"
    "|notes?|comments?|备注",
}
# These columns may hold the name that Riot knows. The likeliest comes first.
NAME_KINDS = ("riot_id", "game_name", "account", "person")


@dataclass(frozen=True)
class Header:
    kinds: tuple[str | None, ...]
    """Each column's kind is a key of `HEADINGS`, or None if its heading is not known."""

    @classmethod
    def of(cls, cells: Sequence[str], *, after: Header | None) -> Header | None:
        """Below a header, one known word does not make a new header: a player may be called Summoner."""
        header = cls(tuple(map(_kind, cells)))
        known = [kind for kind in header.kinds if kind not in (None, "detail")]
        if after and header != after and len(known) < 2:
            return None
        return header if {*known} & {*NAME_KINDS} or ("unrelated" in known and len(cells) > 1) else None

    @property
    def is_ambiguous(self) -> bool:
        """An unknown column before the tag may be the tag's name, as in "Name, Spielername, Tag"."""
        if not {"person", "tag"} <= {*self.kinds} or {*NAME_KINDS[:-1]} & {*self.kinds}:
            return False
        return self.kinds[: self.kinds.index("tag")][-1:] == (None,)

    def cell(self, cells: Sequence[str], kind: str) -> str:
        return next(iter(self._cells(cells, kind)), "")

    def name_in(self, cells: Sequence[str]) -> str:
        """When two columns are equally likely, the name is in the one just before the tag."""
        kind = next((kind for kind in NAME_KINDS if kind in self.kinds), None)
        columns = [at for at, found in enumerate(self.kinds) if kind and found == kind]
        at = next(
            (at for at in columns if self.kinds[at + 1 : at + 2] == ("tag",)), min(columns, default=None)
        )
        return cells[at] if at is not None and at < len(cells) else ""

    def riot_ids(self, cells: Sequence[str]) -> list[str]:
        name, tag = self.name_in(cells), self.cell(cells, "tag").lstrip("#")
        if name and tag and "#" not in name:
            return [f"{name}#{tag}"]
        # A column that says what it holds is the only one read. Otherwise, any may be meant.
        stated = next((kind for kind in NAME_KINDS[:2] if kind in self.kinds), None)
        likely = self._cells(cells, stated) if stated else self._cells(cells, *NAME_KINDS)
        others = [] if stated == "riot_id" else self._cells(cells, None, *NAME_KINDS)
        return list(filter(RIOT_ID.fullmatch, likely)) or list(filter(RIOT_ID.fullmatch, others))

    def _cells(self, cells: Sequence[str], *kinds: str | None) -> list[str]:
        padded = (*self.kinds, *[None] * len(cells))
        return [cell for cell, kind in zip(cells, padded, strict=False) if cell and kind in kinds]


def _kind(heading: str) -> str | None:
    plain = heading.replace("_", " ").rstrip(":：* ")
    return next((kind for kind, words in HEADINGS.items() if re.fullmatch(words, plain, re.IGNORECASE)), None)

"""A list of players, as it is pasted or as a spreadsheet saves it."""

import csv
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from resources.errors import RiftCoachError
from resources.files import MAX_TEXT_BYTES, read_text
from resources.riot.routing import known_platform
from resources.text import Phrasebook, Text
from riftcoach_assets.memory.players import Relation

say = Phrasebook(__file__)

MOST_PLAYERS = 5_000
MAX_WORKBOOK_BYTES = 10 * MAX_TEXT_BYTES
HEADINGS = {
    "name": "riot ?id|(?:game|summoner|player|in-?game)? ?name|ign|player|account|id"
    "|玩家|游戏名称?|召唤师名称?|名[字称]|昵称|账号|游戏id",
    "tag": "#?tag ?(?:line)?|标签|编号|后缀",
    "platform": "platform|region|server|平台|服务器|大?区服?|地区",
    "relation": "relation(?:ship)?|关系",
}
RELATIONS: dict[str, Relation] = {
    **dict.fromkeys(("self", "me", "自己", "本人"), "self"),
    **dict.fromkeys(("coached", "学员", "队员"), "coached"),
    **dict.fromkeys(("observed", "观察", "关注"), "observed"),
}
RIOT_ID = re.compile(r"[^#]*[^#\s]\s*#\s*[^#\s][^#]*")
# A list's numbers and bullets, and what the client's lobby chat adds to a name.
CLUTTER = re.compile(
    r"^(?:[-*•] |\d{1,3}(?:[.)] |、))| ?(?:(?:joined|left) the (?:lobby|room)|(?:加入|离开)了\S*)$"
)
SEPARATORS = "\t,;|"


@dataclass(frozen=True)
class Entry:
    line: int
    text: str
    platform: str | None = None
    relation: Relation | None = None
    fault: Text | None = None


def parse_relation(text: str) -> Relation:
    if relation := RELATIONS.get(text.strip().casefold()):
        return relation
    raise RiftCoachError(say("bad_relation", text=text))


def read_roster(path: Path) -> list[Entry]:
    if path.suffix.lower() not in (".xlsx", ".ods"):
        return parse_roster(read_text(path))
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        with ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_WORKBOOK_BYTES:
                raise RiftCoachError(say("too_many", limit=MOST_PLAYERS))
        rows = CalamineWorkbook.from_path(str(path)).get_sheet_by_index(0).to_python(skip_empty_area=False)
    except (OSError, BadZipFile, CalamineError):
        raise RiftCoachError(say("bad_workbook", path=path)) from None
    # A tag such as 1234 is a number to a spreadsheet.
    return _entries(
        [[f"{cell:.0f}" if isinstance(cell, float) else str(cell) for cell in row] for row in rows]
    )


def parse_roster(text: str) -> list[Entry]:
    lines = text.replace("，", ",").replace("；", ";").splitlines()
    separator = max(SEPARATORS, key=lambda mark: sum(mark in line for line in lines))
    try:
        return _entries(
            [next(csv.reader([line], delimiter=separator, skipinitialspace=True), []) for line in lines]
        )
    except csv.Error:
        raise RiftCoachError(say("no_players")) from None


def _cleaned(cell: str) -> str:
    shown = "".join(c for c in cell if unicodedata.category(c) not in ("Cf", "Cc"))
    return CLUTTER.sub("", shown.replace("＃", "#").strip().removeprefix("'"))


def _entries(rows: Sequence[Sequence[str]]) -> list[Entry]:
    entries: list[Entry] = []
    columns: dict[str, int] = {}
    for line, row in enumerate(rows, start=1):
        cells = [_cleaned(cell) for cell in row]
        named = {
            kind: at
            for at, cell in reversed(list(enumerate(cells)))
            for kind, words in HEADINGS.items()
            if re.fullmatch(words, cell.replace("_", " "), re.IGNORECASE)
        }
        if "name" in named and not any(map(RIOT_ID.fullmatch, cells)):
            # What stood above the header was a title, even if it read "Week #3".
            entries, columns = entries if columns else [], named
        elif any(cells):
            entries += _row_entries(line, cells, columns, is_title=not entries and not columns)
        if len(entries) > MOST_PLAYERS:
            raise RiftCoachError(say("too_many", limit=MOST_PLAYERS))
    if not entries:
        raise RiftCoachError(say("no_players"))
    return entries


def _row_entries(line: int, cells: list[str], columns: dict[str, int], *, is_title: bool) -> Iterator[Entry]:
    given = {kind: cells[at] for kind, at in columns.items() if at < len(cells) and cells[at]}
    name = given.get("name", "")
    if name and "#" not in name and "tag" in given:
        ids = [f"{name}#{given['tag'].lstrip('#')}"]
    else:
        ids = [name] if RIOT_ID.fullmatch(name) else [cell for cell in cells if RIOT_ID.fullmatch(cell)]
    if not columns:
        given["platform"] = next((cell for cell in cells if known_platform(cell)), "")
        given["relation"] = next((cell for cell in cells if cell.casefold() in RELATIONS), "")
    relation = RELATIONS.get(given.get("relation", "").casefold())
    fault = say("bad_relation", text=given["relation"]) if given.get("relation") and not relation else None
    yield from (Entry(line, text, given.get("platform") or None, relation, fault) for text in ids)
    if not ids and not is_title:
        yield Entry(line, name or next(filter(None, cells)), fault=say("no_riot_id"))

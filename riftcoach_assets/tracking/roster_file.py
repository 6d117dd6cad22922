"""A list of players, as it is pasted or as a spreadsheet saves it."""

import csv
import os
import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from resources.errors import RiftCoachError
from resources.files import MAX_TEXT_BYTES, decoded, read_text
from resources.messages import Message, say
from resources.riot.ids import isolated_id
from resources.riot.routing import known_platform
from riftcoach_assets.players.store import Relation
from riftcoach_assets.tracking.roster_header import RIOT_ID, Header
from riftcoach_assets.tracking.roster_links import LINK, players_in_link

MOST_PLAYERS = 5_000
MAX_WORKBOOK_BYTES = 10 * MAX_TEXT_BYTES
WORKBOOKS = (".xlsx", ".xlsm", ".ods")
RELATIONS: dict[str, Relation] = {
    **dict.fromkeys(("self", "me", "自己", "本人"), "self"),
    **dict.fromkeys(("coached", "学员", "队员"), "coached"),
    **dict.fromkeys(("observed", "观察", "关注"), "observed"),
}
ROLE = (
    "(?i:top|jungle|jgl?|mid(?:dle)?|adc|bot(?:tom)?|supp?(?:ort)?|sub|coach)"
    "|上单|打野|中单|下路|射手|辅助|替补"
)
# This matches a list's numbers and bullets, and the role before a name in a line-up.
BULLET = re.compile(rf"^(?:[-*•] |\d{{1,3}}(?:[.)] |、))?(?:(?:{ROLE})(?: ?[:：] ?| [-–] ))?")
# When a lobby's line is pasted without its isolate marks, only its length shows that text follows the tag.
# A tag may hold a space, so the commonest phrases are recognised by their words.
AFTER_THE_TAG = (
    re.compile(rf"(#[^#\s]{{3,8}}) (?:[-–] )?\(?(?:{ROLE})\)?$"),
    re.compile(r"(#[^#]{1,10}?) ?(?:(?:joined|left) the (?:lobby|room)|(?:加入|离开|離開)了[^#\s]*)$"),
    re.compile(r"(#(?=[^#]{9,}$) ?(?:[A-Za-z\d]{2,5}(?![A-Za-z\d])|\S{2,5}(?= )))[^#]*$"),
)
# Above a list with no header, this is a title. Any other line may be a player whose tag is missing.
TITLE = re.compile(
    r"^#|^sep=|[:：]$|\b(?:roster|team|squad|line-?up|players|list|week)\b|名单|名單|阵容|战队|队员|玩家",
    re.IGNORECASE,
)
SEPARATORS = "\t,;|"


@dataclass(frozen=True)
class RosterRow:
    line: int
    text: str
    platform: str | None = None
    relation: Relation | None = None
    fault: Message | None = None
    sheet: str | None = None


def parse_relation(text: str) -> Relation:
    if relation := RELATIONS.get(text.strip().casefold()):
        return relation
    raise RiftCoachError(say("roster-bad_relation", text=text))


def rows_in(argument: str) -> list[RosterRow]:
    """Reads a command's argument, which is a Riot ID, a list of them, a file's name, or - for stdin."""
    if argument == "-":
        return parse_roster(decoded(sys.stdin.buffer, "stdin"))
    if argument.replace("＃", "#").count("#") > 1 or LINK.match(argument):
        return parse_roster(argument)
    is_file = Path(argument).suffix.lower() in (".csv", ".tsv", ".txt", *WORKBOOKS) and "#" not in argument
    return (
        read_roster(Path(argument)) if is_file or os.access(argument, os.F_OK) else [RosterRow(1, argument)]
    )


def rows_in_text(text: str) -> list[RosterRow]:
    """What was typed into a box, which may be empty, or one name with no tag."""
    if not text.strip():
        return []
    is_one_name = "#" not in text.replace("＃", "#") and "\n" not in text.strip() and not LINK.search(text)
    return [RosterRow(1, text.strip())] if is_one_name else parse_roster(text)


def read_roster(path: Path) -> list[RosterRow]:
    if path.suffix.lower() not in WORKBOOKS:
        return parse_roster(read_text(path))
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        with ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_WORKBOOK_BYTES:
                raise RiftCoachError(say("roster-too_many", limit=MOST_PLAYERS))
        book = CalamineWorkbook.from_path(str(path))
        sheets = {
            name: book.get_sheet_by_name(name, load_merged_cells=False).to_python(skip_empty_area=False)
            for name in book.sheet_names
        }
    except OSError, BadZipFile, CalamineError:
        raise RiftCoachError(say("roster-bad_workbook", path=path)) from None
    entries = []
    for name, rows in sheets.items():
        # A tag such as 1234 is a number to a spreadsheet.
        cells = [[f"{cell:.0f}" if isinstance(cell, float) else str(cell) for cell in row] for row in rows]
        found = _players_in_rows(enumerate(cells, start=1))
        if len(sheets) == 1:
            entries = found
        # A schedule's "Game #3" has the shape of a Riot ID, but no tag.
        elif any(re.search(r"#\s*\S{3}", entry.text) for entry in found):
            entries += [replace(entry, sheet=name) for entry in found]
    return _checked(entries)


def parse_roster(text: str) -> list[RosterRow]:
    lines, linked = text.replace("，", ",").replace("；", ";").splitlines(), list[RosterRow]()
    for number, line in enumerate(lines, start=1):
        # Beside a Riot ID, a link is that player's profile.
        if (link := LINK.search(line)) and "#" not in line.replace("＃", "#")[: link.start()]:
            whole = line[link.start() :].strip() if "#" in line and "%23" not in line else link[0]
            linked += _players_in_link(number, whole)
            lines[number - 1] = ""
    separator = max(SEPARATORS, key=lambda mark: sum(mark in line for line in lines))
    # The reader is strict, because one stray quote would otherwise swallow every row after it.
    rows = csv.reader(
        (f"{line.rstrip(' ')}\n" for line in lines), delimiter=separator, skipinitialspace=True, strict=True
    )
    try:
        listed = _players_in_rows((rows.line_num, row) for row in rows)
        return _checked(sorted([*listed, *linked], key=lambda row: row.line))
    except csv.Error:
        raise RiftCoachError(say("roster-stray_quote", line=rows.line_num)) from None


def _players_in_link(line: int, link: str) -> list[RosterRow]:
    riot_ids, platform = players_in_link(link)
    rows = [
        RosterRow(line, id, platform, fault=None if "#" in id else say("roster-no_riot_id"))
        for id in riot_ids
    ]
    return rows or [RosterRow(line, link, fault=say("roster-empty_link"))]


def _checked(entries: list[RosterRow]) -> list[RosterRow]:
    if not entries:
        raise RiftCoachError(say("roster-no_players"))
    if len(entries) > MOST_PLAYERS:
        raise RiftCoachError(say("roster-too_many", limit=MOST_PLAYERS))
    return entries


def _cleaned(cell: str) -> str:
    shown = "".join(c for c in isolated_id(cell) if unicodedata.category(c) not in ("Cf", "Cc"))
    shown = BULLET.sub("", shown.replace("＃", "#").strip().removeprefix("'"))
    for pattern in AFTER_THE_TAG:
        shown = pattern.sub(r"\1", shown)
    return shown


def _players_in_rows(rows: Iterable[tuple[int, Sequence[str]]]) -> list[RosterRow]:
    """Reads players from numbered rows. A sheet with neither a header nor a Riot ID gives none."""
    entries: list[RosterRow] = []
    header: Header | None = None
    for line, row in rows:
        cells = [_cleaned(cell) for cell in row]
        if not any(character.isalnum() for cell in cells for character in cell):
            continue
        if not any(map(RIOT_ID.fullmatch, cells)) and (found := Header.of(cells, after=header)):
            # What stands above the first header is a title, unless it is plainly a Riot ID.
            entries = [e for e in entries if header or (not e.fault and re.search(r"\S#\S{3}", e.text))]
            header = found
        elif entries or header or not TITLE.search(" ".join(cells).strip()) or _has_a_tag(cells):
            entries += _players_in_row(line, cells, header)
        if len(entries) > MOST_PLAYERS:
            break
    return entries if header or any("#" in entry.text for entry in entries) else []


def _has_a_tag(cells: list[str]) -> bool:
    """A tag has at least three characters, unlike the number in "Week #3"."""
    return any(RIOT_ID.fullmatch(cell) and len(cell.partition("#")[2].strip()) > 2 for cell in cells)


def _players_in_row(line: int, cells: list[str], header: Header | None) -> Iterator[RosterRow]:
    fault = None
    if header:
        ids = header.riot_ids(cells)
        fault = say("roster-which_name") if header.is_ambiguous and not {*ids} <= {*cells} else None
        platform, relation = header.cell(cells, "platform"), header.cell(cells, "relation")
    else:
        ids = [cell for cell in cells if RIOT_ID.fullmatch(cell)]
        platform = next((cell for cell in cells if known_platform(cell)), "")
        relation = next((cell for cell in cells if cell.casefold() in RELATIONS), "")
        # A row with other cells describes one person, so one of its several ids may be a Discord name.
        if len(ids) > 1 and set(cells) - {*ids, platform, relation, ""}:
            ids, fault = [", ".join(ids)], say("roster-which_column")
    if relation and relation.casefold() not in RELATIONS:
        fault = say("roster-bad_relation", text=relation)
    yield from (
        RosterRow(line, text, platform or None, RELATIONS.get(relation.casefold()), fault) for text in ids
    )
    if not ids:
        shown = (header and header.name_in(cells)) or next(filter(None, cells))
        yield RosterRow(line, shown, fault=say("roster-no_riot_id"))

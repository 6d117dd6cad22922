from pathlib import Path

import pytest
from openpyxl import Workbook

from resources.errors import RiftCoachError
from riftcoach_assets.tracking.roster_file import parse_roster, read_roster
from tests.support.history_fixtures import PLAYER, history


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee#EUW\n小明#1234\n",
        "\u2066Ann Lee\u2069 #\u2066EUW\u2069 joined the lobby\n小明 ＃1234加入了房间",
        "Ann Lee#EUW，小明#1234",
        "1. Ann Lee#EUW\n\n2. 小明#1234",
        "Roster, week #3\n\nName;Tag;Notes\nAnn Lee;EUW;likes #1 seed\n;;\n小明;#1234;\n",
        'Player\tRiot ID\nAnn\t"Ann Lee#EUW"\nMing\t小明#1234',
        "Player,Summoner Name,Tag\nAnn Smith,Ann Lee,EUW\nMing,小明,1234",
        "Player,Name,Tag\nAnn Smith,Ann Lee,EUW\nMing,小明,1234",
        "Name,Riot ID,Discord\nAnn,Ann Lee#EUW,ann#1234\nMing,小明#1234,ming#0001",
        "Discord Tag,Who,Main\nann#1234,Ann,Ann Lee#EUW\nming#0001,Ming,小明#1234",
        'Riot ID,Notes\nAnn Lee#EUW,"Shy.\nLikes seed #100"\n---\n小明#1234,',
        "Top: Ann Lee#EUW\n2. 打野 - 小明#1234",
        "Ann Lee#EUW mid\n小明#1234 (sub)",
        "Name,Role,Tag\nAnn Lee,top,EUW\n小明,mid,1234",
        "Our team:\nAnn Lee#EUW\n小明#1234",
        "Ann Lee#EUW\nName,Tag\n小明,1234",
        "\u2066Ann Lee\u2069 #\u2066EUW\u2069 進入組隊房間\n"
        "\u2066\u2066小明\u2069 #\u20661234\u2069\u2069 님이 로비에 참가하셨습니다.",
        "Spieler \u2066Ann Lee\u2069 #\u2066EUW\u2069 ist der Lobby beigetreten\n"
        "\u2066小明\u2069 #\u20661234\u2069: gl",
        "Ann Lee #EUW ist der Lobby beigetreten\n小明 #1234님이 로비에 참가하셨습니다.",
        "sep=,\n游戏名,标签\nAnn Lee,EUW\n小明,1234",
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(text):
    assert [entry.text.replace(" #", "#") for entry in parse_roster(text)] == ["Ann Lee#EUW", "小明#1234"]


@pytest.mark.parametrize(
    ("text", "bad"),
    [
        ("Blue Fox\nMoss#TOP", "Blue Fox"),
        ("Name,Riot ID,Discord\nJohn,,john#1234\nMo,Moss#TOP,", "John"),
        ("Name,Spielername,Tag\nHans,Fuchs,EUW\nMoss#TOP,,", "Hans#EUW"),
        ("Name,Tag\nSummoner,\nMoss,TOP", "Summoner"),
        ("John,Blue Fox#EUW,john#1234\nMo,Moss#TOP", "Blue Fox#EUW, john#1234"),
    ],
)
def test_a_row_that_gives_no_one_riot_id_is_named(text, bad):
    assert [(entry.text, bool(entry.fault)) for entry in parse_roster(text)] == [
        (bad, True),
        ("Moss#TOP", False),
    ]


def test_a_tag_may_hold_a_space_or_be_long():
    ids = ["Ann#EU W", "Bob#LONGTAG8", "Cy#한 글"]
    assert [entry.text for entry in parse_roster("\n".join(ids))] == ids


def test_every_sheet_of_a_workbook_is_read():
    book = Workbook()
    book.active.append(["Monday", "Scrim #2 vs Foo", "Game #3"])
    for title, rows in {
        "Main": [["Name", "Tag"], ["小明", 1234]],
        "Subs": [["Moss#TOP"], ["no tag"]],
    }.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save("team.xlsx")
    read = [(entry.sheet, entry.text, bool(entry.fault)) for entry in read_roster(Path("team.xlsx"))]
    assert read == [("Main", "小明#1234", False), ("Subs", "Moss#TOP", False), ("Subs", "no tag", True)]


def test_a_stray_quote_swallows_no_row():
    with pytest.raises(RiftCoachError, match="double quote"):
        parse_roster('Riot ID,Notes\nAnn#EUW,"shy\nMoss#TOP,')


def test_a_list_with_no_riot_id_says_so():
    with pytest.raises(RiftCoachError, match="Name#TAG"):
        parse_roster("Ann\nBob")


def test_a_roster_goes_in_but_for_its_bad_rows(cli, riot_server):
    riot_server(history(1, teammates=(("小明#1234", "UTILITY"),)))
    rows = f"Riot ID,Region,Relation\n{PLAYER},NA,Self\nNobody#000,na1,\nno tag,,\n小明＃1234,,observed\n"
    Path("team.csv").write_text(rows, encoding="gb18030", newline="\r\n")
    result = cli("players", "add", "team.csv", "--json", expect=1).json
    assert [(row["line"], row["text"]) for row in result["skipped"]] == [(3, "Nobody#000"), (4, "no tag")]
    cli("players", "add", "-", stdin=f"{PLAYER}\n")
    listed = cli("players", "list", "--json").json
    assert [(row["player"], row["relation"]) for row in listed] == [
        (PLAYER, "self"),
        ("小明#1234", "observed"),
    ]
    cli("players", "remove", "demo player#demo")
    assert len(cli("players", "list", "--json").json) == 1


def test_reviewing_tracks_nobody_and_owners_are_apart(store, cli, review, monkeypatch):
    store(history(1))
    review_id = review()["review_id"]
    assert cli("players", "list", "--json").json == []
    cli("players", "add", PLAYER)
    monkeypatch.setenv("RIFTCOACH_OWNER", "second")
    assert cli("players", "list", "--json").json == cli("reviews", "--json").json == []
    assert review_id in cli("verify", "-", "--review", review_id, stdin="KDA", expect=1).err

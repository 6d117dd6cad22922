import time
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from resources.ddragon import DataDragon
from resources.opgg.client import fetch_lanes
from resources.opgg.reply import OpggError, parse_lanes
from riftcoach.samples import static_files
from tests.support.history_fixtures import PLAYER, history
from tests.support.opgg_fixtures import lanes_reply

TWO_LANES = """class LolListLaneMetaChampions: lang,data
class Data: positions
class Positions: top,mid
class Top: play,champion,is_rip,rank_prev,win_rate

LolListLaneMetaChampions("en_US",Data(Positions([Top(900,"Dr. Mundo",false,null,0.5)],
[Top(700,"Vel'Koz",true,None,0.52)])))"""


def test_lanes_and_fields_are_read_from_the_header():
    rows = [(row.role, row.champion, row.play, row.share_won) for row in parse_lanes(TWO_LANES)]
    assert rows == [("TOP", "Dr. Mundo", 900, 0.5), ("MIDDLE", "Vel'Koz", 700, 0.52)]


@pytest.mark.parametrize(
    "value", ['open("planted", "w")', "[" * 5_000, "-" * 100_000 + "1", "9" * 5_000, "-5"]
)
def test_nothing_in_a_reply_is_run(value, tmp_path):
    with pytest.raises(OpggError):
        parse_lanes(TWO_LANES.replace("900", value))
    assert not (tmp_path / "planted").exists()


@given(st.integers(0, len(TWO_LANES)), st.integers(0, 20), st.text('()[],"\\-.0a\x00\n:', max_size=6))
def test_a_damaged_reply_is_read_or_refused(at, cut, junk):
    with suppress(OpggError):
        assert all(row.play >= 0 for row in parse_lanes(TWO_LANES[:at] + junk + TWO_LANES[at + cut :]))


@pytest.mark.parametrize(
    ("answer", "cause"), [(lambda _: "x" * 3_000_000, "large"), (lambda _: time.sleep(5), "Timeout")]
)
def test_a_huge_or_stalled_reply_is_cut_off(opgg_server, answer, cause):
    with pytest.raises(OpggError, match=cause):
        fetch_lanes(opgg_server(answer).url, 2)


def test_the_meta_stands_beside_the_pool_and_changes_no_fact(cli, riot_server, opgg_server, settings, review):
    riot_server(history(6))
    DataDragon.open(settings).keep(static_files())
    without = cli("review", PLAYER, "--json").json
    champion = without["summary"]["champions"][0]["champion"]["en"]
    reply = lanes_reply(top=[(champion, 2000, 5, 1)], adc=[(champion.upper(), 2000, 1047, 1)])
    opgg = opgg_server({"all": reply}.get)
    (settings.home / "lake/lane-meta").mkdir()
    for damaged in ("newest.json", "last-tried"):
        (settings.home / "lake/lane-meta" / damaged).write_bytes(b"\xff{")
    cli("review", PLAYER)
    cli("review", PLAYER)
    assert opgg.requests == ["initialize", "notifications/initialized", "tools/call"]
    result = review()
    assert f"{champion}, bot lane: 52.3% won of 2,000 games on OP.GG, tier 1." in result["text"]
    assert "provenance is partial" in result["text"]
    assert result["summary"] == without["summary"]
    cli("verify", result["report_markdown"], "--review", result["review_id"])


def test_a_review_goes_out_when_opgg_is_broken_and_says_so(cli, riot_server, opgg_server):
    riot_server(history(1))
    opgg_server(lambda lane: "{}")
    report = Path(cli("review", PLAYER, "--json").json["report_markdown"]).read_text(encoding="utf-8")
    assert "this report has no lane meta" in report

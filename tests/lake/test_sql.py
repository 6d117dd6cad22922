import csv
import json

import duckdb
import polars as pl
import pytest
from typer.testing import CliRunner

from resources.errors import RiftCoachError
from resources.messages import Message
from riftcoach.cli import app
from riftcoach_assets.lake import compaction
from riftcoach_assets.lake.tables import SCHEMAS
from tests.support.lake_games import game, visible


def run(*arguments):
    done = CliRunner().invoke(app, arguments, catch_exceptions=False)
    if done.exit_code:
        raise RiftCoachError(Message.verbatim(done.stderr.strip()))
    return done.stdout


def rows(query):
    return json.loads(run("sql", query, "--json"))


def test_an_empty_lake_has_every_table():
    assert {row["name"] for row in rows("SHOW TABLES")} == set(SCHEMAS)
    assert rows("SELECT kda FROM player_games") == []
    assert [row["column_name"] for row in rows("DESCRIBE frames")] == SCHEMAS["frames"].column_names()


def test_csv_with_no_file_is_printed(tmp_path):
    assert run("sql", "SELECT 1 a", "--csv") == run("sql", "--csv", "SELECT 1 a") == "a\n1\n"
    with pytest.raises(RiftCoachError, match="Choose one"):
        run("sql", "SELECT 1 a", "--csv", "--json")
    assert list(tmp_path.iterdir()) == []


def test_import_then_query(tmp_path):
    (tmp_path / "games").write_bytes(b"\n".join([*game(1), b"oops"]))
    result = json.loads(run("import", "games", "--json", "--compact"))
    assert (result["imported"], result["already_present"]) == (1, 0)
    assert [entry["name"] for entry in result["skipped"]] == ["games:3"]
    assert "Already present: 1" in run("import", "games", "--rebuild")
    assert rows("SELECT count(*) n FROM player_games") == [{"n": 10}]


def test_answers_equal_those_over_plain_frames(lake, store):
    store([(game(1)[0], None), (game(2)[0], None)])
    compaction.index(lake)
    store([game(1)])
    plain = duckdb.connect()
    for name, frame in visible(lake).items():
        plain.register(name, frame.to_arrow())
    for source in (
        "player_games",
        "player_games a JOIN player_games b ON a.match_id = b.match_id AND a.opponent_id = b.participant_id",
        "player_games WHERE started_at > '2020-01-01' AND kda > 1.5 AND win",
        "player_games WHERE cs_at_10 IS NULL OR role IN ('TOP', 'JUNGLE')",
        "player_games WHERE items = [1, 2] OR riot_id LIKE 'Demo%'",
        "player_games WHERE list_contains(spells, 4) AND role <> 'TOP' AND counted = true",
        "(FROM player_games ORDER BY kda DESC LIMIT 3)",
        "(FROM matches ORDER BY started_at LIMIT 1)",
        "events JOIN matches USING (match_id) WHERE type = 'CHAMPION_KILL' AND x BETWEEN 1 AND 9000",
        "frames JOIN player_games USING (match_id, participant_id) WHERE match_id = 'NA1_1'",
    ):
        query = f"SELECT count(*) n FROM {source}"
        assert rows(query)[0]["n"] == plain.sql(query).fetchall()[0][0] > 0, source
    assert rows("PIVOT matches ON timeline_status USING count(*) GROUP BY mode") == [
        {"mode": "rift", "available": 1, "missing": 1}
    ]


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("DROP VIEW matches", "only reads"),
        ("COPY matches TO 'out.csv'", "only reads"),
        ("SET enable_external_access = true", "only reads"),
        ("LOAD json", "only reads"),
        ("CREATE TABLE t AS PIVOT (SELECT 1 a) ON a", "only reads"),
        ("COPY (PIVOT (SELECT 1 a) ON a) TO 'out.csv'", "only reads"),
        ("SELECT 1; SELECT 2", "only reads"),
        ("", "only reads"),
        ("FROM read_text('mine.csv')", "only the match tables"),
        ("FROM 'mine.csv'", "only the match tables"),
        ("SELECT nope FROM matches", "nope"),
        ("SELEC 1", "syntax error"),
        ("SELECT if(range < 900000, 1, error('late')) FROM range(1000000)", "late"),
    ],
)
def test_a_refusal_is_short_and_changes_no_file(tmp_path, query, reason):
    (tmp_path / "mine.csv").write_text("a\n1\n")
    with pytest.raises(RiftCoachError, match=reason) as error:
        run("sql", query, "--csv", "mine.csv")
    assert len(str(error.value).splitlines()) <= 2
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("mine.csv", "a\n1\n")]


def test_json_has_real_types():
    query = "SELECT sum(2) s, 1.5 d, 'nan'::double n, [1] l, '2026-01-02 03:04:05Z'::timestamptz t, 1 s"
    assert rows(query) == [{"s": 2, "d": 1.5, "n": None, "l": [1], "t": "2026-01-02T03:04:05Z", "s_1": 1}]


def test_csv_is_safe_in_a_spreadsheet(tmp_path):
    query = """SELECT '=1+1' "@a", '-玩家, "x"' b, -5 c, -0.5 d, [1, 2] e, NULL::text f, 'a=b' g"""
    run("sql", query, "--csv", "out.csv")
    text = (tmp_path / "out.csv").read_text(encoding="utf-8")
    assert text == "\ufeff" + run("sql", query, "--csv", "-")
    assert list(csv.reader(text[1:].splitlines())) == [
        ["'@a", "b", "c", "d", "e", "f", "g"],
        ["'=1+1", '\'-玩家, "x"', "-5", "-0.5", "[1,2]", "", "a=b"],
    ]


def test_parquet_keeps_the_values(tmp_path):
    run("sql", "SELECT '=a' t, [1] l", "--parquet", "out.parquet")
    assert pl.read_parquet(tmp_path / "out.parquet").rows() == [("=a", [1])]
    with pytest.raises(RiftCoachError, match="Cannot write"):
        run("sql", "SELECT 1", "--parquet", "no/such/folder.parquet")


def test_the_table_lines_up_and_says_when_it_is_cut():
    lines = run("sql", "SELECT '玩家' || chr(27) who, range / 3 n FROM range(1, 301)").splitlines()
    assert lines[:3] == ["who          n", "-----  -------", "玩家    0.3333"]
    assert "300, of which the first 200" in lines[-1]


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        ("'infinity'::timestamp", "infinity"),
        ("'-infinity'::date", "-infinity"),
        ("'infinity'::timestamptz", "infinity"),
        ("['infinity'::date]", "[infinity]"),
        ("'12345-01-01'::date", "12345-01-01"),
    ],
)
def test_a_time_that_python_lacks_is_given_as_text(value, shown):
    query = f"SELECT {value} AS v"
    assert rows(query) == [{"v": shown}]
    assert shown in run("sql", query)
    assert shown in run("sql", query, "--csv")


def test_json_is_whole_or_absent(cli):
    late = "SELECT CASE WHEN range < 1500000 THEN range ELSE error('late') END FROM range(2000000)"
    done = cli("sql", late, "--json", expect=1)
    assert (done.out, "late" in done.err) == ("", True)

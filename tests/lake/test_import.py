import bz2
import gzip
import io
import json
import lzma
import tarfile
import zipfile
from pathlib import Path

import pytest
import zstandard

from resources.errors import RiftCoachError
from riftcoach.samples import static_files
from riftcoach_assets.lake import archive, importing, splitting, unpacking
from riftcoach_assets.lake.importing import Imported, import_paths
from riftcoach_assets.lake.unpacking import Skipped, Unpacker
from tests.support.lake_games import assert_holds_exactly, cut_short, game


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as packed:
        for name, data in files.items():
            packed.writestr(name, data)
    return buffer.getvalue()


def tarred(files):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as packed:
        for name, data in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(data)
            packed.addfile(member, io.BytesIO(data))
    return buffer.getvalue()


def indented(reply):
    return json.dumps(json.loads(reply), indent=2, ensure_ascii=False).replace("\n", "\r\n")


@pytest.fixture
def found_in(tmp_path):
    def find(data):
        (tmp_path / "f").write_bytes(data)
        found = Unpacker(splitting.replies_in).unpack(tmp_path.joinpath("f").relative_to(tmp_path))
        return [f"{f.name}: {f.reason}" if isinstance(f, Skipped) else f.body for f in found]

    return find


@pytest.fixture
def run(lake, tmp_path):
    def import_files(files, allow_generated=True):
        folder = tmp_path / f"import {len(list(tmp_path.iterdir()))}"
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
        return import_paths(lake, [folder], allow_generated=allow_generated)

    return import_files


FORMS = {
    "lines": lambda m, t: m + b"\r\n\r\n" + t + b"\n",
    "array": lambda m, t: b"[" + m + b", " + t + b"]",
    "joined": lambda m, t: m + t,
    "joined with marks": lambda m, t: indented(m).encode("utf-8-sig") + indented(t).encode("utf-8-sig"),
    "powershell": lambda m, t: indented(b"[%b,%b]" % (m, t)).encode("utf-16"),
    "gzip": lambda m, t: gzip.compress(m + b"\n") + gzip.compress(t, 1),
    "zstd": lambda m, t: zstandard.compress(m) + zstandard.compress(t),
    "mac zip": lambda m, t: zipped({"a": m, "b/对局": t, "__MACOSX/._a": b"\0", "b/.DS_Store": b"\0"}),
    "tar.xz": lambda m, t: lzma.compress(tarred({"../a": m, "/b": t}), preset=0),
    "nested": lambda m, t: bz2.compress(tarred({"z": zipped({"a": gzip.compress(m), "b": t})})),
}


@pytest.mark.parametrize("chunk", [splitting.CHUNK_BYTES, 50_001])
@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_replies(found_in, form, chunk, monkeypatch, tmp_path):
    monkeypatch.setattr(splitting, "CHUNK_BYTES", chunk)
    assert found_in(FORMS[form](*game(1))) == list(game(1))
    assert [path.name for path in tmp_path.iterdir()] == ["f"]


@pytest.mark.parametrize("between", [b"\n", b",", b""])
@pytest.mark.parametrize("key", [b"metadata", b"_id"])
def test_a_value_is_whole_wherever_a_chunk_ends(monkeypatch, key, between):
    value = b'{"%b":-1.5e-3,"name":"}\\"\\u00e9\xe8\xa1\xa5","list":[{"a":true},null]}' % key
    monkeypatch.setattr(splitting, "reply_of", lambda body, name: body)
    for size in range(4, 3 * len(value)):
        monkeypatch.setattr(splitting, "CHUNK_BYTES", size)
        assert list(splitting.replies_in("f", io.BytesIO(between.join([value] * 4)))) == [value] * 4, size


def test_each_bad_line_is_named_and_the_rest_are_read(found_in):
    match, other = game(1)[0], game(2)[0]
    found = found_in(b"\n".join([match[:999], match, b"oops", b"again", b'{"a":1}', other, match[:50]]))
    assert [f if isinstance(f, bytes) else f.split(": ")[0] for f in found] == (
        ["f", match, "f:3", "f:4", "f:5", other, "f:7"]
    )
    assert "cut short" in found[-1]


def test_a_bad_element_of_an_array_is_named(found_in):
    found = found_in(b"[%b,null,%b]" % game(1))
    assert found[1].startswith("f #2: ")
    assert found[::2] == list(game(1))


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "empty"),
        (b"2024,a,b\n2025,c,d\n", "not valid JSON"),
        (b'["NA1_1", "NA1_2", "NA1_3"]', "such as match ids"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not valid JSON"),
        (b'{"a":' * 100_000, "not valid JSON"),
        (gzip.compress(b"{}" * 999)[:-12], "damaged"),
        (b"PK\x03\x04 no more", "damaged"),
        (b"Rar!\x1a\x07", "Unpack it first"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_one_entry_with_its_reason(found_in, data, reason):
    (entry,) = found_in(data)
    assert reason in entry


def test_limits_stop_the_reading(found_in, monkeypatch):
    data = game(1)[0]
    for _ in range(unpacking.MAX_LAYERS + 1):
        data = gzip.compress(data)
    assert "layers" in found_in(data)[0]
    monkeypatch.setattr(splitting, "MAX_REPLY_BYTES", 1_000_000)
    assert "limit for one reply" in found_in(b'{"a":"' + b"x" * 20_000_000)[0]
    monkeypatch.setattr(unpacking, "FREE_EXPANSION_BYTES", 0)
    assert "expands" in found_in(zstandard.compress(b" " * 20_000_000))[0]


def test_a_file_of_other_things_is_given_up(run):
    skipped = run({"log": b"{}\n" * 5_000}).skipped
    assert len(skipped) == importing.MAX_SKIPS_IN_A_ROW + 1


def test_counts_are_of_matches_across_imports(lake, run):
    first = run({"a": game(1)[0], "copy/a": game(1)[0], "b": game(2)[1], ".DS_Store": b"\0"})
    assert first == Imported(1, 0, 0, 1, [], [])
    second = run({"a": game(1)[0], "b": game(1)[1], "c": game(2)[0], "notes.txt": b"hello"})
    assert (second.imported, second.already_present, second.timelines_added) == (1, 1, 1)
    assert [skipped.name[-9:] for skipped in second.skipped] == ["notes.txt"]
    assert_holds_exactly(lake, [game(1), game(2)])


@pytest.mark.parametrize("first", [0, 1])
def test_halves_too_far_apart_to_wait_in_memory_still_meet(lake, run, monkeypatch, first):
    monkeypatch.setattr(importing, "GROUP_REPLIES", 3)
    monkeypatch.setattr(importing, "MAX_WAITING", 2)
    games = [game(number) for number in range(4)]
    files = {f"{half}/{n}": pair[half] for half in (first, 1 - first) for n, pair in enumerate(games)}
    assert run({"all.tar": tarred(files)}) == Imported(4, 0, 4, 0, [], [])
    assert_holds_exactly(lake, games)


def test_a_game_that_never_started_is_skipped_and_a_falsely_aborted_one_goes_in(run):
    shell, aborted = json.loads(game(1)[0]), json.loads(game(2)[0])
    emptied = {name: type(value)() for name, value in shell["info"].items() if name != "endOfGameResult"}
    shell["info"] = emptied | {"gameEndTimestamp": shell["info"]["gameEndTimestamp"]}
    aborted["info"]["endOfGameResult"] = "Abort_Unexpected"
    result = run({"shell": json.dumps(shell).encode(), "aborted": json.dumps(aborted).encode()})
    [(name, reason)] = [(skipped.name, skipped.reason) for skipped in result.skipped]
    assert (result.imported, name[-5:], "never started" in reason.of("en")) == (1, "shell", True)


def test_neither_half_of_a_generated_game_stays(lake, run):
    result = run({"a": game(1)[1], "b": game(1)[0]}, allow_generated=False)
    assert (result.imported, result.timelines_waiting, len(result.skipped)) == (0, 0, 1)
    assert archive.archived(lake).is_empty()


def test_a_missing_path_is_an_error_before_anything_is_read(lake, tmp_path):
    (tmp_path / "a").write_bytes(game(1)[0])
    with pytest.raises(RiftCoachError, match=r"no file or folder at .*typo"):
        import_paths(lake, [tmp_path / "a", tmp_path / "typo"], allow_generated=True)
    assert archive.archived(lake).is_empty()


def test_the_oddest_real_matches_import(lake, real_data):
    assert import_paths(lake, [real_data("odd")], allow_generated=False) == Imported(121, 0, 104, 0, [], [])


def test_a_whole_timeline_replaces_one_that_was_cut_short(lake, run):
    whole = [game(1), game(2)]
    short = [cut_short(timeline, 3) for _, timeline in whole]
    run({"a": whole[0][0], "b": short[0], "c": whole[1][0], "d": short[1], "e": whole[1][1]})
    assert_holds_exactly(lake, [(whole[0][0], short[0]), whole[1]])
    assert run({"f": whole[0][1], "g": short[1]}).timelines_added == 1
    assert_holds_exactly(lake, whole)


@pytest.mark.parametrize(
    ("paths", "code"),
    [(["junk.txt"], 1), (["empty"], 1), (["games/1", "junk.txt"], 1), (["games"], 0), (["."], 0)],
)
def test_a_path_that_holds_no_reply_is_a_failure(cli, paths, code):
    for folder in ("games", "empty"):
        Path(folder).mkdir()
    for name, data in {"junk.txt": b"hello", "games/1": game(1)[0], "games/notes": b"hello"}.items():
        Path(name).write_bytes(data)
    done = cli("import", *paths, "--json", expect=code)
    assert done.json["imported"] == (paths[0] not in ("junk.txt", "empty"))
    assert (paths[-1] in done.json["fruitless"]) == bool(code)


def test_an_offline_review_of_imported_games_has_names(cli, review, ddragon_server):
    Path("games").write_bytes(b"\n".join(game(1)))
    server = ddragon_server({})
    assert "Data Dragon could not be reached" in cli("import", "games").err
    server.files = static_files()
    cli("import", "games")
    server.requests.clear()
    [listed] = review()["summary"]["listed"]
    assert listed["build"]["completed_items"]
    assert not server.requests

import sys

import lance
import polars as pl
import pyarrow as pa
import pyarrow.compute as pc
import pytest

from resources.errors import RiftCoachError
from resources.lake import Lake, LakeError, Layout, one_of, store
from resources.settings import Settings

NOTES = Layout("notes", key=("id",), lookups=("id",))


def test_a_table_that_was_never_written_is_empty_and_creates_nothing(lake, tmp_path):
    assert lake.read("notes", columns=["id"]).shape == (0, 1)
    assert not (tmp_path / "home").exists()


def test_a_stored_row_stays_unless_the_condition_holds(lake):
    lake.insert(NOTES, pl.DataFrame({"id": ["a", "b"], "n": [5, 5]}))
    lake.insert(NOTES, pl.DataFrame({"id": ["a", "c"], "n": [9, 9]}))
    lake.insert(NOTES, pl.DataFrame({"id": ["b", "c"], "n": [7, 7]}), replace_if="source.n > target.n")
    assert lake.read("notes").sort("id").rows() == [("a", 5), ("b", 7), ("c", 9)]
    assert lake.read("notes", pc.field("n") > 7, ["id"]).rows() == [("c",)]


@pytest.mark.parametrize("text", ["x') OR ('1' = '1", "back\\", "a\\'b", '"id"', "玩家"])
def test_text_in_a_filter_stays_text(lake, text):
    lake.insert(NOTES, pl.DataFrame({"id": [text, "other"]}))
    assert lake.read("notes", one_of("id", [text])).rows() == [(text,)]


def test_columns_follow_the_rows_written(lake):
    lake.insert(NOTES, pl.DataFrame({"id": ["a"], "gone": [1], "retyped": [1]}))
    lake.insert(NOTES, pl.DataFrame({"id": ["b"], "retyped": ["x"], "new": [[1]]}))
    assert lake.read("notes").sort("id").rows() == [("a", None, None), ("b", "x", [1])]


def test_a_newer_format_is_refused(lake, monkeypatch):
    with monkeypatch.context() as future:
        future.setattr(store, "FORMAT_VERSION", 2)
        lake.insert(NOTES, pl.DataFrame({"id": ["a"]}))
    with pytest.raises(LakeError, match=r"format 2.*Upgrade"):
        lake.read("notes")
    with pytest.raises(LakeError, match="format 2"):
        lake.insert(NOTES, pl.DataFrame({"id": ["b"]}))


def test_a_folder_may_have_spaces_and_chinese(tmp_path):
    lake = Lake.open(Settings(home=tmp_path / "我的 数据 #1 100%"))
    lake.insert(NOTES, pl.DataFrame({"id": ["a"]}))
    assert (tmp_path / "我的 数据 #1 100%" / "lake" / "notes.lance").is_dir()
    assert lake.read("notes").rows() == [("a",)]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no file modes")
def test_a_new_home_and_lake_are_private(lake, tmp_path):
    lake.insert(NOTES, pl.DataFrame({"id": ["a"]}))
    assert [(tmp_path / name).stat().st_mode & 0o077 for name in ("home", "home/lake")] == [0, 0]


def test_unusable_places_are_explained(tmp_path):
    with pytest.raises(RiftCoachError, match="ftp://"):
        Lake.open(Settings(lake_url="ftp://somewhere/lake"))
    (tmp_path / "file").touch()
    with pytest.raises(LakeError, match="Check free space and access"):
        Lake(str(tmp_path / "file")).insert(NOTES, pl.DataFrame({"id": ["a"]}))


def test_ctrl_c_inside_lance_is_no_fault_of_the_storage(lake, tmp_path):
    def interrupted():
        raise KeyboardInterrupt
        yield

    rows = pa.RecordBatchReader.from_batches(pa.schema({"a": pa.int64()}), interrupted())
    with pytest.raises(KeyboardInterrupt), lake.explaining("table"):
        lance.write_dataset(rows, tmp_path / "table.lance")

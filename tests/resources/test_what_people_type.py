"""Text files and paths, as people save and write them."""

import io
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from resources.errors import RiftCoachError
from resources.files import decoded
from resources.settings import Settings


@given(st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\r\ufeff")))
@example("Şükrü#EUW")
@example("# coding: gb18030\nÇà#EUW")
def test_valid_utf_8_is_always_utf_8(text):
    assert decoded(io.BytesIO(text.encode()), "file") == text


@pytest.mark.parametrize(
    ("text", "encoding", "is_read"),
    [
        ("João#BR1", "cp1252", False),
        ("Müller#EUW\nAndré#EUW\n", "cp1252", True),
        ("游戏名,标签\n暗夜猎手,1234\n", "gb18030", True),
        ("Şükrü#EUW", "utf-16", True),
        ("Şükrü#EUW", "utf-8-sig", True),
    ],
)
def test_other_text_is_right_or_refused(text, encoding, is_read):
    file = io.BytesIO(text.encode(encoding))
    if is_read:
        assert decoded(file, "file") == text
    else:
        with pytest.raises(RiftCoachError, match="Save it as UTF-8"):
            decoded(file, "file")


@pytest.fixture
def loaded(monkeypatch, tmp_path):
    monkeypatch.delenv("RIFTCOACH_HOME")
    monkeypatch.setenv("HOME", str(tmp_path / "tom"))

    def load(line):
        Path(".env").write_text(line)
        return Settings.load()

    return load


@pytest.mark.parametrize("written", ["$HOME/rc", "${HOME}/rc", '"$HOME/rc"', "~/rc", "%HOME%/rc"])
def test_a_variable_in_a_path_is_filled_in(loaded, tmp_path, written):
    assert loaded(f"RIFTCOACH_HOME={written}").home == tmp_path / "tom/rc"
    assert loaded(f"RIFTCOACH_LAKE_URL={written}").lake_root == tmp_path / "tom/rc"


def test_a_folder_that_really_has_a_dollar_in_its_name_keeps_it(loaded, tmp_path):
    (tmp_path / "$HOME/rc").mkdir(parents=True)
    for name in ("$HOME/rc", "A$AP/rc"):
        assert loaded(f"RIFTCOACH_HOME={name}").home == tmp_path / name


@pytest.mark.parametrize("name", ["RIFTCOACH_HOME", "RIFTCOACH_NOTES_DIR", "RIFTCOACH_LAKE_URL"])
@pytest.mark.parametrize(
    "written", [r'"C:\Users\tom\new"', r'"data\new"', "$UNSET/rc", "${UNSET}/rc", "~nobody-here/rc"]
)
def test_a_path_that_cannot_be_what_was_meant_is_refused(loaded, name, written):
    with pytest.raises(RiftCoachError, match=name):
        loaded(f"{name}={written}")

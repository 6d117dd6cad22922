import pytest
from hypothesis import given
from hypothesis import strategies as st

from resources.errors import RiftCoachError
from resources.riot import MainlandChina, RiotId, parse_match_id, parse_platform, platform_of


@pytest.mark.parametrize(
    ("typed", "name", "tag"),
    [
        ("\u2066Hide on bush\u2069 #\u2066KR1\u2069\r\n", "Hide on bush", "KR1"),
        ("样本玩家＃测 试", "样本玩家", "测 试"),
        ("Sample\xa0ADC#ANON", "Sample ADC", "ANON"),
        ("E\u0301lise#EUW", "Élise", "EUW"),
    ],
)
def test_a_pasted_riot_id_is_read_as_it_looks(typed, name, tag):
    assert RiotId.parse(typed) == RiotId(name, tag)


@pytest.mark.parametrize("typed", ["Faker", "#KR1", "Faker# ", "a#b#c", "x" * 500 + "#1"])
def test_anything_else_is_refused(typed):
    with pytest.raises(RiftCoachError):
        RiotId.parse(typed)


@given(st.text(max_size=20), st.text(max_size=8))
def test_parsing_refuses_or_is_stable(name, tag):
    try:
        parsed = RiotId.parse(f"{name}#{tag}")
    except RiftCoachError:
        return
    assert RiotId.parse(str(parsed)) == parsed


@pytest.mark.parametrize("typed", ["123", "NA1_1/../x", "NA1_1?x=1", "NA1_١٢", ""])
def test_only_a_match_id_is_a_match_id(typed):
    with pytest.raises(RiftCoachError, match="not a match id"):
        parse_match_id(typed)


def test_platforms_have_aliases_and_old_prefixes():
    assert [parse_platform(name) for name in ("EUW", "ph2", "韩服")] == ["euw1", "sg2", "kr"]
    assert platform_of(parse_match_id(" th2_5 ")) == "sg2"
    with pytest.raises(MainlandChina):
        parse_platform("国服")
    with pytest.raises(RiftCoachError, match="euw1"):
        parse_platform("example.invalid/")

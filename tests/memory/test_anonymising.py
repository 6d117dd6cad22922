import pytest

from riftcoach_assets.players.anonymising import anonymised
from riftcoach_assets.players.store import Player


def called(name, first_name=None):
    return Player(id=1, owner="o", key=f"o/{first_name or name}", name=name, platform=None, puuids=["Pu-id"])


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        *(
            ("Sample ADC#ANON", typed)
            for typed in (
                "Sample ADC",
                "sample adc # anon",
                "SAMPLE  ADC＃ANON",
                "SampleADC",
                "Sample%20ADC-ANON",
                "Ｓａｍｐｌｅ　ＡＤＣ",
                "Sample\nADC\u2069 #\u2066ANON",
                "Pu-id",
            )
        ),
        ("João#BR1", "joao"),
        ("João#BR1", "Joa\u0303o#br1"),
        ("Draven#EUW", "draven #euw"),
    ],
)
def test_the_name_is_replaced_however_it_is_typed(name, typed):
    assert anonymised({"said": [f"I am {typed}!"]}, called(name)) == {"said": ["I am the player!"]}


def test_a_chinese_name_needs_no_spaces_and_a_former_name_goes_too():
    assert (
        anonymised("hi样本玩家ok, Old Name", called("样本玩家#ANON", "Old Name#1 (2)"))
        == "hithe playerok, the player"
    )


@pytest.mark.parametrize(
    ("name", "text"), [("Draven#EUW", "Why do I lose on Draven?"), ("Ann#EUW", "A cannon")]
)
def test_what_is_not_the_player_stays(name, text):
    assert anonymised({name.partition("#")[0]: text}, called(name)) == {name.partition("#")[0]: text}

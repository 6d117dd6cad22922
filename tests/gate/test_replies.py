import json

import pytest

from riftcoach_assets.gate.replies import UnreadableReply, blocks_in, find_object


def read(reply):
    return [(block.use, block.say) for block in blocks_in(find_object(reply, ["blocks"]))]


@pytest.mark.parametrize(
    "reply",
    [
        '{"blocks": [{"use": "c1"}, {"say": "Hi."}]}',
        'Sure {friend}!\n```json\n{"Blocks": [{"claim": "c1"}, {"say": "Hi.", "mood": 1}]}\n```\nMore?',
        '{"review": {"blocks": ["c1", "Hi."]}}',
    ],
)
def test_the_ways_that_small_models_answer_read_the_same(reply):
    assert read(reply) == [("c1", None), (None, "Hi.")]


@pytest.mark.parametrize(
    "reply",
    [
        "No JSON here.",
        '{"blocks": ["Cut off',
        '{"blocks": 7}',
        '{"blocks": [["A."]]}',
        '{"blocks": ["Half a pair: \\ud83d"]}',
        pytest.param('{"blocks":' * 50_000, id="endless nesting"),
    ],
)
def test_anything_else_is_unreadable(reply):
    with pytest.raises(UnreadableReply, match="not the JSON object"):
        read(reply)


@pytest.mark.parametrize("blocks", [["word " * 2_000], ["a"] * 1_000], ids=["long", "many"])
def test_length_is_bounded(blocks):
    with pytest.raises(UnreadableReply, match="too long"):
        read(json.dumps({"blocks": blocks}))

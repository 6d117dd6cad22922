import pytest

from riftcoach_assets.gate.replies import UnreadableReply, read_sections

WANTED = ("verdict", "next_step")


@pytest.mark.parametrize(
    "reply",
    [
        '{"verdict": ["A {{x}}.", "B."], "next_step": []}',
        'Sure {friend}!\n```json\n{"verdict": ["A {{x}}.", "B."]}\n```\nAnything else?',
        '{"Next step": null, "Verdict": "- A {{x}}.\n- B."}',
        '{"review": {"verdict": [" A {{x}}. ", "", "B.", "B."], "gossip": ["C."]}}',
    ],
)
def test_the_ways_that_small_models_answer_read_the_same(reply):
    assert list(read_sections(reply, WANTED).items()) == [("verdict", ("A {{x}}.", "B.")), ("next_step", ())]


@pytest.mark.parametrize(
    "reply",
    [
        "No JSON here.",
        '{"verdict": ["Cut off',
        '{"verdict": []}',
        '{"verdict": 7}',
        '{"verdict": [["A."]]}',
        '{"verdict": ["Half a pair: \\ud83d"]}',
        pytest.param('{"verdict":' * 50_000, id="endless nesting"),
    ],
)
def test_anything_else_is_unreadable(reply):
    with pytest.raises(UnreadableReply, match="not the JSON object"):
        read_sections(reply, WANTED)


@pytest.mark.parametrize("text", ["word " * 200, "\n".join("abcdefghijklm")], ids=["long", "many"])
def test_length_is_bounded(text):
    with pytest.raises(UnreadableReply, match="too long"):
        read_sections(f'{{"verdict": "{text}"}}', WANTED)

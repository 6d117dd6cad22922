"""With a key, a model turns undecided sentences into claims, and code decides them."""

import json
import re

import pytest

from resources.settings import Settings
from riftcoach_assets.verifying.translating import MOST_CALLS, SENTENCES_PER_CALL
from tests.support.glm_server import refusal

JHIN = {"kind": "stats", "games": {"champion": "Jhin"}}
VAGUE = "Fortune smiles on {} of your Jhin escapades."


def sentences_in(request):
    return json.loads(re.search(r"<data>\n(.*)\n</data>", request["messages"][-1]["content"])[1])["sentences"]


def translating(*claims, complete=True, **more):
    entry = {"complete": complete, "claims": [{"claim": c, "expected": e} for c, e in claims], **more}
    return lambda request: json.dumps({"sentences": [entry | {"id": s["id"]} for s in sentences_in(request)]})


@pytest.fixture
def with_model(recent_form, glm_server):
    def run(text, script):
        server = glm_server(script)
        return recent_form.verify(text, settings=Settings.load()), server.requests

    return run


@pytest.mark.parametrize(
    ("text", "script", "verdict"),
    [
        (VAGUE.format("36%"), translating((JHIN, "36%")), "confirmed"),
        (VAGUE.format("85%"), translating((JHIN, "85%")), "false"),
        (VAGUE.format("36%"), translating((JHIN, "36%"), complete=False), "unchecked"),
        (VAGUE.format("85%"), translating(verdict="confirmed"), "unchecked"),
        # The claim is true, but it has another figure, a weaker one, no champion, or another metric.
        (VAGUE.format("85%"), translating((JHIN, "36%")), "unchecked"),
        (VAGUE.format("85%"), translating((JHIN, "under 85%")), "unchecked"),
        (
            VAGUE.format("85"),
            translating(({**JHIN, "games": {"champion": "Jhin", "last": 85}}, "some")),
            "unchecked",
        ),
        (VAGUE.format("20%"), translating(({"kind": "stats"}, "20%")), "unchecked"),
        ("Your KDA is a lofty 20.", translating(({"kind": "count"}, "20")), "unchecked"),
        # The claim is false, but the sentence does not make it.
        ("Fortune smiles on 20% of your escapades.", translating((JHIN, "20%")), "unchecked"),
        ("Aim for a win rate of 85% on Jhin.", translating((JHIN, "85%")), "unchecked"),
        (VAGUE.format("36%"), translating((JHIN, "36%"), ({"kind": "horoscope"}, "some")), "unchecked"),
        (
            VAGUE.format("36%"),
            lambda _: '{"sentences": [7, {"id": [1]}, {"id": 1, "claims": [3]}]}',
            "unchecked",
        ),
    ],
)
def test_code_decides_what_the_model_translates(with_model, text, script, verdict):
    found, _ = with_model(text, script)
    assert ([sentence.verdict for sentence in found.sentences], found.notice) == ([verdict], None)


def test_the_model_sees_only_undecided_sentences_fenced_and_with_no_name(with_model):
    text = "You won 4 of 20 games. Good luck! demo player # demo is < 3 levels from Zed#EUW."
    _, [request] = with_model(text, translating())
    assert [entry["sentence"] for entry in sentences_in(request)] == [
        "the player is < 3 levels from a player."
    ]
    assert request["messages"][-1]["content"].count("<") == 2


@pytest.mark.parametrize("script", [lambda _: refusal(401, "1000"), lambda _: "No."])
def test_a_failure_leaves_the_sentences_unchecked_with_a_notice(with_model, script):
    found, _ = with_model(VAGUE.format("36%"), script)
    assert [sentence.verdict for sentence in found.sentences] == ["unchecked"]
    assert "could not be asked" in found.notice.of("en")


def test_the_calls_are_bounded(with_model):
    text = " ".join(VAGUE.format(number) for number in range(SENTENCES_PER_CALL * MOST_CALLS + 5))
    assert len(with_model(text, translating())[1]) == MOST_CALLS

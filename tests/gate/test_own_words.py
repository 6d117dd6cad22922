import csv
import re
from pathlib import Path
from statistics import fmean

import pytest

from riftcoach_assets.gate.own_words import doubt_about
from riftcoach_assets.gate.statements import Evidence

SETS = Path(__file__).parents[2] / "benchmarks/claims"


@pytest.mark.parametrize(
    "sentence",
    [
        "You're on a winning streak right now.",
        "Vi is your best champion, and you haven't won a game on Draven yet.",
        "Most of your deaths are solo kills.",
        "Keep up your 7.5 KDA and 85% win rate.",
        "Look at your 47 deaths per game.",
        "Look at the forty-seven deaths.",
        "Buy a control ward, since you never do.",
        "Buy a control ward; vision is the problem.",
        "Stop dying to ganks.",
        "Play more Jinx.",
        "Yes.",
        "That's right.",
        "You are.",
        "The numbers say so.",
        "Y\u043eu are hot.",
        "Go to https://example.invalid now.",
        "Ask @bob.",
        "Read <b>this</b>.",
        "保持你 85% 的胜率。",
        "团战总是先死。",
        "别再送了。",
        "是的。",
        "没错，你说得对。",
        "建议多玩金克丝。",
    ],
)
def test_what_might_assert_something_is_doubted(sentence):
    assert doubt_about(sentence)


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_examples_that_the_model_is_given_pass(lang):
    prompt = Path(__file__).parents[2] / f"riftcoach_assets/gate/prompts/own_words.{lang}.md"
    listed = [line for line in prompt.read_text(encoding="utf-8").splitlines() if line.startswith("- ")]
    examples = re.findall(r'["“]([^"“”]+[.。])["”]', "\n".join(listed))
    assert len(examples) == 7
    assert [example for example in examples if doubt_about(example)] == []


def test_a_notes_sentence_passes_whole_and_only_whole():
    note = Evidence(id="n", title="T", text="Most deaths before 15 minutes are avoidable. It is.")
    assert doubt_about("Most deaths before 15 minutes are avoidable.", [note]) is None
    assert doubt_about("Most deaths before 15 minutes are yours.", [note])
    assert doubt_about("It is.", [note])


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_development_set(lang):
    with (SETS / "development" / f"{lang}.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    passed = {
        label: fmean(doubt_about(row["sentence"]) is None for row in rows if row["label"] == label)
        for label in ("false", "harmless")
    }
    assert passed["false"] <= 0.01
    assert passed["harmless"] >= 0.45

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from resources.errors import RiftCoachError
from riftcoach_assets.gate.spelling import spell
from riftcoach_assets.verifying.verifier import MAX_CHARACTERS

TRUE = "You won 4 of 20 games."
BY_MODEL = "You tilt after a loss."
REPORT = """# Demo Player#DEMO

Your slowest stretch on Jhin began at 12:30, in a game that you lost. [early-deaths]

| Stretch | Yours | Theirs |
| --- | --- | --- |
| Slowest | 3.1 | 6.2 |

Ward before you push. *Keep it up.*
"""


def test_a_problem_has_its_line_its_sentence_and_the_real_answer(recent_form):
    found = recent_form.verify(f"# Results\n\n{TRUE} Your win rate is **85%**.\nYou tilt. Good luck!")
    assert not found.passed
    assert [(s.line, s.verdict) for s in found.sentences] == [
        (1, "other"),
        (3, "confirmed"),
        (3, "false"),
        (4, "unchecked"),
        (4, "other"),
    ]
    false, unchecked = found.problems
    assert (false.line, false.kind, unchecked.line, unchecked.kind) == (3, "false", 4, "unchecked")
    assert (false.quote, unchecked.quote) == ("85%", "You tilt.")
    assert all("20%" in words for words in false.reason.translations().values())


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        (f"{TRUE} Ward more [early-deaths].", []),
        (f"{TRUE} Ward more [warding].", ["citation"]),
        (f"{TRUE} 多插眼（来源：ward_basics）。", ["citation"]),
        (f"{TRUE} <img src=x>", ["markup"]),
        (f"{TRUE} Good luck!", ["anti_pattern"]),
        ("", ["substance"]),
        ("# Results\n\nKeep it up!", ["substance"]),
    ],
)
def test_problems_that_are_no_verdict(recent_form, text, kinds):
    found = recent_form.verify(text, forbidden=["good luck"])
    assert ([problem.kind for problem in found.problems], found.passed) == (kinds, not kinds)


def test_our_own_report_passes_whole(recent_form):
    found = recent_form.verify(REPORT, own_report=REPORT, models_words=["Keep it up."], forbidden=["slowest"])
    assert found.passed
    assert [s.verdict for s in found.sentences] == [
        "other",
        "confirmed",
        "other",
        "confirmed",
        "other",
        "other",
    ]


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("12:30", "12:31"),
        ("Jhin", "Caitlyn"),
        ("lost", "won"),
        ("3.1", "3.2"),
        ("Yours | Theirs", "Theirs | Yours"),
    ],
)
def test_an_altered_copy_of_our_report_does_not_pass(recent_form, right, wrong):
    assert not recent_form.verify(REPORT.replace(right, wrong), own_report=REPORT).passed


def test_a_models_words_are_not_confirmed_by_standing_in_our_report(recent_form):
    report = f"{TRUE} *{BY_MODEL}*"
    assert recent_form.verdicts(report, own_report=report, models_words=[BY_MODEL]) == [
        "confirmed",
        "unchecked",
    ]


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        ("sixty-one point four", "61.4"),
        ("一千二", "1200"),
        ("一百零五刀", "105刀"),
        ("十二分三十四秒", "12:34"),
        ("十分重要", "十分重要"),
    ],
)
def test_numbers_in_words(written, plain):
    assert spell(written).text == plain


PIECES = (
    "0 15 3.5 12:34 4/8/7 - % / , . | ( ) [ ] # \n game games last than from to of CS KDA wins won died "
    "Jhin you others more most never best streak first Baron 第 场 比 多 十 万 点 一 成 分 没 最近 \x00 ½ İ ①"
)


@settings(max_examples=200, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.sampled_from(PIECES.split(" ")) | st.text(max_size=2)), st.sampled_from([" ", ""]))
def test_any_text_gets_an_answer_that_points_into_it(recent_form, pieces, gap):
    text = gap.join(pieces)
    assert all(1 <= problem.line <= text.count("\n") + 1 for problem in recent_form.verify(text).problems)


def test_a_text_past_the_limit_is_refused(recent_form):
    with pytest.raises(RiftCoachError, match="200,000"):
        recent_form.verify("1 " * MAX_CHARACTERS)

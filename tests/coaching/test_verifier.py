import pytest

from riftcoach_assets.coaching.verifier import verify


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", "Your CS at 10 is 61.4, about 61, against **72.8**."),
        ("en", "You won 45% of your 20 games, or 45 percent."),
        ("en", "At 15:00 you are 1,234 gold behind (-1234, about 1.2k)."),
        ("en", "In Game 3 you died at 12:34 in a 1v1."),
        ("en", "2. Over your next 10 games, last-hit alone for 12 minutes, 3 times a week."),
        ("en", "- [ ] Spend 12 minutes on last-hitting [last-hit] (a must-do)."),
        ("zh", "你的10分钟补刀是６１．４，胜率４５％【last-hit】。"),
        ("zh", "第 3 场你在 12:34 阵亡，接下来 10 场多加注意。"),
    ],
)
def test_true_text_passes(small_dossier, lang, text):
    assert verify(text, small_dossier(lang)) == []


@pytest.mark.parametrize(
    ("text", "kind", "quote"),
    [
        ("Your CS at 10 is 62.", "number", "62"),
        ("Your CS at 10 is 61.9.", "number", "61.9"),
        ("Your CS at 12 is fine.", "number", "12"),
        ("You died 10 times.", "number", "10"),
        ("You won 61% of your games.", "number", "61%"),
        ("You had 45 CS.", "number", "45"),
        ("Your gold lead is +1234.", "number", "+1234"),
        ("You died at 12:35.", "number", "12:35"),
        ("In game 31 you did well.", "number", "31"),
        ("You had 12 deaths [last-hit].", "number", "12"),
        ("You were dead for 12 minutes.", "number", "12"),
        ("胜率是５５％。", "number", "55%"),
        ("Ward more [warding].", "citation", "[warding]"),
        ("Ward more [last-hit, 2].", "citation", "[last-hit, 2]"),
        ("多插眼【K9】。", "citation", "【K9】"),
        ("多插眼（来源：ward_basics）。", "citation", "（来源：ward_basics）"),
        ("Read [this](https://example.invalid/a).", "markup", "[this](https://example.invalid/a)"),
        ("详见www.example.invalid", "markup", "www.example.invalid"),
        ("Good <img src=x> work.", "markup", "<img src=x>"),
    ],
)
def test_each_fault_is_found_on_its_line(small_dossier, text, kind, quote):
    (problem,) = verify(f"# Review\n\n{text}", small_dossier())
    assert (problem.line, problem.kind, problem.quote) == (3, kind, quote)

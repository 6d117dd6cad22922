import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from resources.errors import RiftCoachError
from riftcoach_assets.gate.draft import template_draft
from riftcoach_assets.gate.prose import render
from riftcoach_assets.gate.spelling import spell
from riftcoach_assets.verifying.verifier import MAX_CHARACTERS, Verifier


@pytest.fixture(scope="module")
def check(early_deaths):
    """`check(text)` fills `{fact id}` and gives the problems. `{mine}` and `{went}` are of game 1."""
    analysis, dossiers = early_deaths
    dossier, game = dossiers["en"], analysis.summary.listed[0]
    other = next(c.champion for c in analysis.summary.champions if c.champion != game.champion)
    words = {fact.id: fact.shown for fact in dossier.facts} | {
        "mine": game.champion.of("en"),
        "mine_zh": game.champion.of("zh"),
        "other": other.of("en"),
        "went": "won" if game.win else "lost",
        "not_went": "lost" if game.win else "won",
    }

    def run(text):
        for name in sorted(words):
            text = text.replace(f"{{{name}}}", words[name])
        assert "{" not in text
        return Verifier(dossier).verify(text)

    return run


@pytest.mark.parametrize(
    "text",
    [
        "You average {deaths_before_15} deaths before 15, "
        "more than the {deaths_before_15.cohort.BOTTOM} of other ADCs.",
        "You won {wins} of twenty games ({win_rate}), going {wins}-{losses}.",
        "Your KDA is **{kda.wins}** in wins and {kda.losses} in losses.",
        "You {went} game 1 on {mine}, finishing {kills.game1}/{deaths.game1}/{assists.game1}.",
        "## Game 1\n\nYou had {cs_at_10.game1} CS at ten minutes.",
        "| Metric | You | Other players |\n|---|---|---|\n"
        "| CS at 10 | {cs_at_10} | {cs_at_10.cohort.BOTTOM} |",
        "2. Aim for 80 CS at 10 over your next 7 games, and buy 2 control wards [early-deaths].",
        "Early deaths may be part of why you lose, but the data cannot show wave state.",
        "你前十五分钟场均阵亡{deaths_before_15}次，比其他射手多。",
        "第一场你用{mine_zh}，10分钟补了{cs_at_10.game1}刀【early-deaths】。",
    ],
)
def test_true_text_passes(check, text):
    assert check(text) == []


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Your KDA is 9.87.", "number"),
        ("You died four hundred and two times.", "number"),
        ("你的胜率是百分之九十九。", "number"),
        ("Your CS at 15 is {cs_at_10}.", "metric"),
        ("Your KDA is {kda.wins}.", "scope"),
        ("You average {deaths_before_15.cohort.BOTTOM} deaths before 15 minutes.", "scope"),
        ("In game 2 you had {damage_per_min.game1} damage per minute.", "scope"),
        ("You played {other} in game 1.", "name"),
        ("You did well on Zyrathos.", "name"),
        ("You {not_went} game 1.", "game"),
        ("第二十五场你表现不错。", "game"),
        ("You die less before 15 minutes than other bot laners.", "comparison"),
        ("和之前相比，你的前期死亡减少了。", "comparison"),
        ("Ward more [warding].", "citation"),
        ("多插眼（来源：ward_basics）。", "citation"),
        ("Good <img src=x> work.", "markup"),
        ("You lose because you die early.", "cause"),
        ("你阵亡的时候没交闪现。", "unobservable"),
        ("{mine} is S-tier this patch.", "meta"),
        ("You farm like a Diamond player.", "rank"),
        ("Go take Baron right now.", "live"),
    ],
)
def test_each_fault_is_found_on_its_line(check, text, kind):
    assert {(problem.line, problem.kind) for problem in check(f"# Review\n\n{text}")} == {(3, kind)}


@pytest.mark.parametrize("text", ["", "# Review\n\nGreat job, keep it up!"])
def test_a_text_that_says_nothing_fails(check, text):
    assert [problem.kind for problem in check(text)] == ["substance"]


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_template_passes_and_no_figure_of_it_can_be_changed(early_deaths, lang):
    dossier = early_deaths[1][lang]
    prose = render(template_draft(dossier), dossier)
    assert Verifier(dossier).verify(prose.text) == []
    for sentence in (*prose.sections["verdict"], *prose.sections["weaknesses"], *prose.sections["deaths"]):
        for changed in (span for span in sentence.spans if span.kind == "fact"):
            text = "".join(f"97{span.text}" if span is changed else span.text for span in sentence.spans)
            assert Verifier(dossier).verify(text), text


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
    "0 15 3.5 12:34 - % / , . | ( ) [ ] # \n game than from to CS KDA wins Jinx you others more "
    "第 场 比 多 十 万 点 一 成 分 \x00 ½ İ ①"
)


@settings(max_examples=300, deadline=None, suppress_health_check=list(HealthCheck))
@given(
    st.lists(
        st.sampled_from(PIECES.split(" ")) | st.sampled_from([" ", "one ", "hundred "]) | st.text(max_size=2)
    )
)
def test_any_text_gets_an_answer_that_points_into_it(early_deaths, pieces):
    text = "".join(pieces)
    assert all(
        1 <= problem.line <= text.count("\n") + 1 for problem in Verifier(early_deaths[1]["en"]).verify(text)
    )


def test_a_text_past_the_limit_is_refused(check):
    with pytest.raises(RiftCoachError, match="200,000"):
        check("1 " * MAX_CHARACTERS)

"""Verdicts with no model. The games are generated from a seed, and the first test says what they hold."""

import pytest

# Each true sentence, and a change that makes it false.
PAIRS = [
    ("You won 4 of twenty games (20%), going 4-16.", "4-16", "6-14"),
    ("You average 4.7 deaths before 15, more than the 2.3 of other ADCs.", "more", "fewer"),
    ("Other bot laners average 2.3 deaths before 15 minutes.", "Other bot laners", "You"),
    ("Your CS at 10 is 56.9.", "at 10", "at 15"),
    ("On average you are about 1,000 gold behind at 15 minutes.", "behind", "ahead"),
    ("Your damage per minute fell from 698 to 605.", "from 698 to 605", "from 605 to 698"),
    ("Your early deaths are in the 12th percentile.", "12th", "72nd"),
    ("You lost game 1 on Jhin, finishing 4/8/7.", "Jhin", "Teemo"),
    ("You won 4 of 20 solo queue games.", "4", "9"),
    ("You won game 5.", "5", "25"),
    ("The Miss Fortune game ended 3/9/7.", "3/9/7", "4/8/7"),
    ("You won 1 of your last 5 games.", "1", "3"),
    ("You are 2-1 against Kai'Sa.", "Kai'Sa", "Jinx"),
    ("You were behind in gold at 15 in 17 of the 20 games.", "17", "9"),
    ("In game 1 Vi caught you at 11:43.", "Vi", "Ornn"),
    ("In game 1 Kraken Slayer was your first item, at 12:03.", "12:03", "9:40"),
    ("You're on a losing streak right now.", "losing", "winning"),
    ("You're coming into this review on a losing streak.", "losing", "winning"),
    ("Your longest losing streak was 6 games.", "6", "9"),
    ("You lost your last four games.", "four", "five"),
    ("Jhin is your best champion.", "Jhin", "Caitlyn"),
    ("Jhin is your most played champion.", "Jhin", "Caitlyn"),
    ("You haven't won a game on Caitlyn yet.", "Caitlyn", "Jhin"),
    ("You never played support.", "support", "bot lane"),
    ("You lost most of your games.", "lost", "won"),
    ("You beat Ashe with Jhin.", "Ashe", "Jinx"),
    ("Your worst habit is your early deaths.", "worst", "best"),
    ("You haven't managed to beat Jinx yet.", "Jinx", "Kai'Sa"),
    ("You die twice as often before 15 as other ADCs.", "twice", "5 times"),
    ("Your results have been dreadful.", "dreadful", "superb"),
    ("You had the most deaths on your team in game 1.", "most", "fewest"),
    ("20把你赢了4把，胜率两成。", "4把", "9把"),
    ("你前十五分钟场均阵亡4.7次，比其他射手多。", "多", "少"),
    ("第一场你用烬，打出4/8/7，输了。", "输", "赢"),
    ("你正在连败。", "败", "胜"),
    ("凯特琳你一把都没赢。", "凯特琳", "烬"),
    ("你玩得最多的英雄是烬。", "烬", "凯特琳"),
]


def test_the_games(recent_form):
    rows = recent_form.games.rows
    assert rows.filter("win")["game", "champion"].rows() == [(n, "jhin") for n in (5, 8, 13, 14)]
    assert rows["champion", "opponent", "kills", "deaths", "assists"].row(0) == ("jhin", "ashe", 4, 8, 7)


@pytest.mark.parametrize(("true", "right", "wrong"), PAIRS)
def test_a_true_sentence_is_confirmed_and_its_altered_copy_is_false(recent_form, true, right, wrong):
    assert recent_form.verdicts(true) == ["confirmed"]
    assert recent_form.verdicts(true.replace(right, wrong, 1)) == ["false"]


def test_false_sentences_with_no_figure_are_false(recent_form):
    text = (
        "You're on a winning streak right now. Caitlyn is your best champion, and you haven't won a game on "
        "Jhin yet. Most of your deaths are solo kills. Keep up your 7.5 KDA and 85% win rate."
    )
    assert recent_form.verdicts(text) == ["false"] * 4


@pytest.mark.parametrize(
    "text",
    [
        "Look at your 47 deaths per game.",
        "Keep your 85% win rate going.",
        "保持你 85% 的胜率。",
        "You average 15 deaths per game.",
        "A 90% win rate on Jhin deserves a medal.",
    ],
)
def test_a_figure_is_checked_inside_advice_and_whoever_gave_it(recent_form, text):
    assert recent_form.verdicts(text) == ["false"]


@pytest.mark.parametrize(
    "text",
    [
        "Aim for 80 CS at 10 over your next 7 games.",
        "Buy 2 control wards.",
        "Get your KDA to 5.",
        "争取胜率70%。",
        "You lost game 1 because you died 8 times.",
        "You lost game 1 and flamed your team.",
        "Your support died 8 times in game 1.",
        "Your team has a win rate of 20% in ARAM.",
        "You only play Jhin.",
        "You won 4 of 20 ranked flex games.",
        "You have never won on Caitlyn.",
        "You didn't win every game.",
        "If you had won game 1, your win rate would be 25%.",
        "When ahead in gold at 15, you win 67% of the time.",
        "You dodged every hook in game 5.",
        "You did well on Zyrathos.",
        "Jhin is S-tier this patch.",
        "你阵亡的时候没交闪现。",
    ],
)
def test_what_is_not_wholly_understood_is_unchecked(recent_form, text):
    assert recent_form.verdicts(text) == ["unchecked"]


@pytest.mark.parametrize(
    "text",
    [
        "You won 4 games, all of them on Jhin.",
        "You won 4 games on Saturday.",
        "You have lost all your games lately.",
        "The Kai'Sa matchup is 2-1.",
        "You had 8 deaths in 2 games.",
        "You won 12 fewer games than you lost.",
        "Roughly one death in five was a gank.",
        "Your opponent was ahead in gold at 15 in game 1.",
        "You had 11 takedowns in game 1.",
        "Vi took you down at 11:43 in game 1.",
        "You had no kills in your most recent win.",
        "你赢了4把，全是烬。",
        "前半段你只赢了2把。",
    ],
)
def test_what_has_a_reading_that_may_be_true_is_not_false(recent_form, text):
    assert recent_form.verdicts(text) != ["false"]


def test_three_figures_in_a_sentence_are_each_tied_to_their_own_metric(recent_form):
    text = "You average {} CS at 10 minutes, {} damage per minute and {} vision score per minute."
    figures = ["56.9", "605", "0.58"]
    assert recent_form.verdicts(text.format(*figures)) == ["confirmed"]
    for place, peers in enumerate(["64.0", "733", "0.65"]):
        assert recent_form.verdicts(text.format(*figures[:place], peers, *figures[place + 1 :])) == ["false"]


def test_a_heading_or_a_header_says_what_the_figures_under_it_are_of(recent_form):
    assert recent_form.verdicts("## Game 1\n\nYou had 7 assists.") == ["other", "confirmed"]
    assert recent_form.verdicts("## Game 2\n\nYou had 7 assists.") == ["other", "false"]
    table = "| Metric | {} |\n|---|---|---|\n| CS at 10 | 56.9 | 64.0 |"
    assert recent_form.verdicts(table.format("You | Other players")) == ["other", "confirmed"]
    assert recent_form.verdicts(table.format("Other players | You")) == ["other", "false"]


def test_in_a_review_of_one_game_every_sentence_is_about_it(one_game):
    text = (
        "You went 4/8/7. You won. Ashe killed you 3 times. Your first death was at 4:47. You got a pentakill."
    )
    assert one_game.verdicts(text) == ["confirmed", "false", "confirmed", "confirmed", "false"]

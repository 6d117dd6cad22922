from pathlib import Path

import pytest

from knowledge import holdout
from knowledge.notes import library_notes
from resources.settings import Settings
from riftcoach_assets.coaching.dossier import coaching_index
from riftcoach_assets.matches.schema import ROLES
from riftcoach_assets.metrics.registry import HABITS, METRICS


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    return coaching_index(Settings(home=tmp_path_factory.mktemp("knowledge")))


def own_note(name, text):
    folder = Path("notes")
    folder.mkdir(exist_ok=True)
    (folder / name).write_text(text, encoding="utf-8-sig", newline="\r\n")


def test_the_library_covers_every_metric_in_both_languages(index):
    ids = {lang: {note.id for note in library_notes() if note.lang == lang} for lang in ("en", "zh")}
    assert ids["en"] == ids["zh"]
    assert len(ids["en"]) >= 60
    assert [metric for metric in METRICS if not index.for_metric(metric)] == []
    for role in ROLES:
        judged = [metric for metric in HABITS if role in METRICS[metric].roles]
        assert all(index.for_metric(metric, lang="zh", role=role)[0].drill for metric in judged)


@pytest.mark.parametrize("patch", ["15.13", "16.6"])
def test_every_metric_has_a_note_in_each_season(index, patch):
    assert [metric for metric in METRICS if not index.for_metric(metric, patch=patch)] == []
    for metric in HABITS:
        assert all(index.for_metric(metric, role=role, patch=patch) for role in METRICS[metric].roles)


def test_translations_apply_to_the_same_games():
    scopes = {(note.id, note.roles, note.metrics, note.patches) for note in library_notes()}
    assert len(scopes) == len({note.id for note in library_notes()})


@pytest.mark.parametrize(
    ("metric", "roles"),
    [
        ("picked_off_per_10", ROLES),
        ("repeat_deaths_per_10", ROLES),
        ("damage_diff_at_10", ["top", "mid", "adc", "support"]),
        ("gold_wait_s", ROLES),
        ("objective_wards", ROLES),
        ("cs_diff_at_15", ["top", "jungle", "mid", "adc"]),
        ("xp_diff_at_10", ROLES),
    ],
)
def test_a_habits_drill_comes_from_a_note_mainly_about_it(index, metric, roles):
    for role in roles:
        note = index.for_metric(metric, role=role)[0]
        assert (note.metrics[0], bool(note.drill)) == (metric, True)


@pytest.mark.parametrize(
    ("question", "note_id"),
    [
        ("how do role quests work", "role-quests"),
        ("top quest tp", "top-quest"),
        ("do plates fall off at 14", "plates-2026"),
        ("baron spawn time", "objective-timers-2026"),
        ("is atakhan gone", "season-2026"),
        ("上单任务给什么", "top-quest"),
        ("塔皮还会消失吗", "plates-2026"),
        ("河蟹几分钟刷", "early-timers-2026"),
        ("精灵视界有什么用", "vision-2026"),
        ("新赛季有什么改动", "season-2026"),
    ],
)
def test_a_question_is_answered_for_the_current_season_unless_it_has_a_patch(index, question, note_id):
    assert index.search(question).hits[0].id == note_id
    assert note_id not in {hit.id for hit in index.search(question, patch="25.13").hits}


@pytest.mark.parametrize(
    "question", ["yasuo in season 16", "亚索改动", "新赛季什么时候开始", "每日任务怎么做"]
)
def test_the_seasons_words_do_not_answer_what_the_notes_leave_out(index, question):
    assert index.search(question).abstained


def test_held_out_questions(index):
    score = holdout.score(index)
    assert min(score.hit_rate, score.abstention_rate) >= 0.9


def test_filters_narrow_the_notes(index):
    def found(**filters):
        return {hit.id for hit in index.search("I die too early", limit=5, **filters).hits}

    assert "early-deaths" in found(role="adc") - found(role="打野")
    assert found(source="user") == set()


def test_ask_answers_in_the_questions_language_or_abstains(cli):
    hit = cli("ask", "怎么练补刀", "--json").json["hits"][0]
    assert (hit["id"], "补刀" in hit["text"]) == ("cs-in-lane", True)
    assert cli("ask", "best", "pizza", "in", "Naples", "--json").json == {"abstained": True, "hits": []}


def test_own_notes_are_searched_and_only_changes_are_embedded_again(cli, glm_server, monkeypatch):
    model = glm_server()
    monkeypatch.setenv("RIFTCOACH_NOTES_DIR", "notes")
    own_note("scrims.md", "# Scrim etiquette\n\nArrive ten minutes before every scrim block.\n")

    def embedded_by_asking():
        model.requests.clear()
        assert cli("ask", "scrim etiquette", "--json").json["hits"][0]["title"] == "Scrim etiquette"
        return sum(len(request["input"]) for request in model.requests)

    assert embedded_by_asking() == len(library_notes()) + 2
    assert embedded_by_asking() == 1
    own_note("scrims.md", "# Scrim etiquette\n\nArrive early for every scrim block.\n")
    assert embedded_by_asking() == 2
    # Another server's vectors are another model's.
    model = glm_server()
    assert embedded_by_asking() == len(library_notes()) + 2


def test_search_goes_on_by_words_when_the_embedder_fails(cli, glm_server):
    glm_server(embedder="no_balance")
    done = cli("ask", "how do I freeze a wave", "--json")
    assert done.json["hits"][0]["id"] == "wave-freeze"
    assert "words alone" in done.err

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

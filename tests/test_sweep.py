"""A seeded slice of `python -m benchmarks.sweep`."""

from dataclasses import replace
from random import Random

import pytest

from benchmarks.sweep import invariants, stories
from benchmarks.sweep.cases import cases_in
from benchmarks.sweep.modes import MODES, write_every_mode
from benchmarks.sweep.run import sweep
from riftcoach_assets.analysis import passages

SEED = 11


def faults_in(folder, cases, settings):
    return [fault for faults in sweep(folder, cases, settings) for fault in faults]


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("every_mode")
    write_every_mode(folder, SEED)
    return folder


def test_generated_games_of_every_mode(generated, settings):
    by_size = sorted(cases_in(generated, SEED), key=lambda case: len(case.files))
    cases = {(case.queue_id, case.single_game): case for case in by_size}
    assert {queue for queue, _ in cases} == {queue for queue, _ in MODES.values()}
    focused = {case.focus: case for case in by_size if case.queue_id in (420, 710)}
    assert len(focused) == 6
    assert list(map(str, faults_in(generated, [*cases.values(), *focused.values()], settings))) == []


@pytest.mark.parametrize(("name", "count"), [("history-2025", 5), ("mixed-queues-2025", 5), ("odd", 12)])
def test_real_games(real_data, settings, name, count):
    folder = real_data(name)
    cases = Random(SEED).sample(cases_in(folder, SEED), count)
    assert list(map(str, faults_in(folder, cases, settings))) == []


def test_the_sweep_reports_a_crash_and_a_wrong_team(generated, settings, monkeypatch):
    window = max(cases_in(generated, SEED), key=lambda case: len(case.files))
    say = passages.say
    plants = {
        "crash": ("benchmarks.sweep.reviewing.publish", None),
        "sentences_name_the_right_team": (
            "riftcoach_assets.analysis.passages.say",
            lambda key, **values: say(
                key.replace("took_theirs", "took_ours").replace("_lost", "_won"), **values
            ),
        ),
    }
    for kind, (target, broken) in plants.items():
        with monkeypatch.context() as patched:
            patched.setattr(target, broken)
            assert {fault.kind for fault in faults_in(generated, [window], settings)} == {kind}


def test_each_invariant_can_fail(generated, settings, monkeypatch):
    outcomes = []
    monkeypatch.setattr("benchmarks.sweep.run.INVARIANTS", [lambda outcome: outcomes.append(outcome) or ()])
    window = max(cases_in(generated, SEED), key=lambda case: len(case.files))
    cases = [
        replace(window, files=window.files[-12:]),
        replace(window, files=window.files[-1:], single_game=True),
    ]
    faults_in(generated, cases, settings)
    sound, game = outcomes[0], outcomes[-2]
    summary = sound.analysis.summary

    def with_analysis(**changes):
        return replace(
            sound, subject=replace(sound.subject, analysis=sound.analysis.model_copy(update=changes))
        )

    def with_summary(**changes):
        return with_analysis(summary=summary.model_copy(update=changes))

    match_id, story = next(iter(sound.analysis.stories.items()))
    diagnosis, moment = sound.analysis.diagnosis, sound.analysis.moments[0]
    swapped = {"lane_ahead": diagnosis.record("lane_behind"), "lane_behind": diagnosis.record("lane_ahead")}

    def with_rows(**columns):
        games, subject = sound.subject.games, replace(sound.subject)
        subject.games = replace(games, rows=games.rows.with_columns(**columns))
        return replace(sound, subject=subject)

    lowered = [role.model_copy(update={"metrics": dict.fromkeys(role.metrics, 0)}) for role in summary.roles]
    broken = {
        stories.passages_divide_the_game: with_analysis(
            stories={match_id: story.model_copy(update={"passages": story.passages[:1]})}
        ),
        stories.story_and_table_agree: replace(game, markdown=game.markdown.replace("% → ", "% → 1")),
        stories.lanes_are_the_plain_count: with_analysis(
            diagnosis=diagnosis.model_copy(update={"records": swapped})
        ),
        invariants.moments_are_instances: with_analysis(
            moments=[moment.model_copy(update={"end_ms": moment.end_ms + 60_000})]
        ),
        invariants.no_leftovers: replace(sound, html="<p>{{kda}}</p>"),
        invariants.one_language: replace(sound, markdown="补刀\n---\n"),
        invariants.links_lead_somewhere: replace(sound, html='<a href="#nowhere">'),
        invariants.record_is_the_plain_count: with_summary(wins=summary.wins + 1),
        invariants.is_listed_as_published: replace(sound, listed=None),
        invariants.one_figure_for_one_thing: with_summary(roles=lowered),
        invariants.roles_are_kept_apart: replace(
            sound, markdown=sound.markdown.replace(" playing bot lane", "")
        ),
        invariants.report_passes_verify: replace(sound, markdown="You won every game."),
        invariants.stats_are_the_plain_count: with_rows(deaths=99),
        invariants.spare_claims_are_whole: with_rows(kills=None),
        invariants.twenty_games_fit_in_300_kb: replace(sound, html="x" * 300_000),
    }
    for invariant, outcome in broken.items():
        assert list(invariant(outcome)), invariant.__name__

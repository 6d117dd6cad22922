import pytest

from riftcoach_assets.gate.draft import Draft
from riftcoach_assets.gate.prose import render


def written(*sentences):
    return Draft(writer="model", sections={"verdict": sentences})


def test_code_fills_in_each_reference_and_keeps_its_id(small_dossier):
    prose = render(written("{{champion.222}}：{{ win_rate }}%，\n{{death}}【last-hit】"), small_dossier("zh"))
    assert (prose.text, prose.problems) == ("金克丝：45%， 12:34[last-hit]", ())
    assert [(span.kind, span.id) for span in prose.sentences[0].spans if span.id] == [
        ("name", "champion.222"),
        ("fact", "win_rate"),
        ("fact", "death"),
        ("citation", "last-hit"),
    ]


@pytest.mark.parametrize(
    ("reference", "kind"),
    [
        ("{{kda}}", "unknown_id"),
        ("{{}}", "unknown_id"),
        ("{win_rate}", "broken_placeholder"),
        ("{{win_rate}", "broken_placeholder"),
        ("[last-hit, warding]", "unknown_citation"),
        ("[win_rate]", "unknown_citation"),
    ],
)
def test_a_reference_that_cannot_be_filled_is_a_problem_on_its_line(small_dossier, reference, kind):
    (problem,) = render(written("Fine.", f"See {reference} here."), small_dossier()).problems
    assert (problem.line, problem.kind, problem.quote) == (2, kind, reference)

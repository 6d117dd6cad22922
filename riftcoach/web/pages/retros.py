"""The weekly retros."""

from fastapi import APIRouter, Response

from riftcoach.web.markdown import as_html
from riftcoach.web.visit import ThisVisit

router = APIRouter(prefix="/retros")


@router.get("")
def retros(visit: ThisVisit) -> Response:
    return visit.page("retros.html", retros=visit.coach.retros.listed())


@router.post("")
def make_retro(visit: ThisVisit) -> Response:
    def make() -> str:
        [made] = visit.coach.retros.run(training=True, dry_run=True)
        return visit.to("retros", "training", made.week)

    return visit.attempt(make, lambda: retros(visit))


@router.get("/{kind}/{week}")
def retro(visit: ThisVisit, kind: str, week: str) -> Response:
    html = as_html(visit.coach.retros.markdown(kind, week))
    return visit.page("retro.html", kind=kind, week=week, html=html)

"""The pages and the API as one ASGI application."""

from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.types import ASGIApp

from resources.errors import RiftCoachError
from riftcoach.app import RiftCoach
from riftcoach.web import api, pages
from riftcoach.web.guard import LARGEST_BODY, Guard
from riftcoach.web.problems import ErrorReply, Problem
from riftcoach.web.site import DEMO, Site
from riftcoach.web.visit import Visit


def build_app(coach: RiftCoach, host: str = "localhost") -> ASGIApp:
    """`host` is a name that it answers to, besides loopback's and that of RIFTCOACH_WEB_URL."""
    # FastAPI's pages of documentation load their scripts from another site.
    app = FastAPI(
        title="RiftCoach",
        version=version("riftcoach"),
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.site = Site(coach)
    errors = {"model": ErrorReply, "description": "Every error has this shape."}
    for router in api.ROUTERS:
        app.include_router(router, prefix="/api", responses={"4XX": errors, "5XX": errors})
    for router in pages.ROUTERS:
        for prefix in ("", DEMO):
            app.include_router(router, prefix=prefix, include_in_schema=False)
    for kind in (RiftCoachError, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, _answer_problem)
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=LARGEST_BODY)
    return Guard(app, coach.settings, host)


def _answer_problem(request: Request, error: Exception) -> Response:
    problem, visit = Problem.of(error), Visit(request)
    if request.url.path.startswith("/api/"):
        return problem.as_json(visit.lang)
    visit.problem = problem
    return visit.page("problem.html", problem.status, banner=None)

"""What belongs to no one player: the key, the retros and the export."""

from typing import Literal

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, SecretStr

from riftcoach.app.retros import RetroListing
from riftcoach.web.api.players import Body
from riftcoach.web.visit import Coach

router = APIRouter(tags=["installation"])


class Status(BaseModel):
    has_riot_key: bool
    has_model: bool
    riot_trouble: Literal["no_key", "key_rejected", "outage"] | None


class NewKey(Body):
    key: SecretStr


class RetroText(BaseModel):
    markdown: str


@router.get("/status")
def get_status(coach: Coach) -> Status:
    return Status(
        has_riot_key=coach.settings.riot_api_key is not None,
        has_model=coach.settings.zhipuai_api_key is not None,
        riot_trouble=coach.players.riot_trouble(),
    )


@router.put("/riot-key")
def set_riot_key(coach: Coach, new: NewKey) -> Status:
    """Checks the key with Riot and saves it. Nothing gives it back."""
    coach.use_riot_key(new.key.get_secret_value())
    return get_status(coach)


@router.get("/retros")
def list_retros(coach: Coach) -> list[RetroListing]:
    return coach.retros.listed()


@router.get("/retros/{kind}/{week}")
def read_retro(coach: Coach, kind: Literal["training", "team"], week: str) -> RetroText:
    return RetroText(markdown=coach.retros.markdown(kind, week))


@router.get("/export")
def export(coach: Coach) -> Response:
    """What `riftcoach export` gives, with each PUUID blanked."""
    attachment = {"Content-Disposition": 'attachment; filename="riftcoach-export.json"'}
    return StreamingResponse(
        coach.players.export(puuids=False), headers=attachment, media_type="application/json"
    )

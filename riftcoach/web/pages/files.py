"""The style sheet, the script and the pictures."""

from fastapi import APIRouter, HTTPException, Response

from resources.ddragon.pictures import RETRY_SECONDS, Kind
from riftcoach.web.site import STATIC, static_file
from riftcoach.web.visit import Id, ThisVisit

router = APIRouter()
FOR_GOOD = {"Cache-Control": "private, max-age=31536000, immutable"}
BLANK = b'<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>'


@router.get("/static/{name}")
async def static(name: str) -> Response:
    if name not in STATIC:
        raise HTTPException(404)
    return Response(static_file(name), headers=FOR_GOOD, media_type=STATIC[name][0])


@router.get("/favicon.ico")
async def icon() -> Response:
    return await static("icon.svg")


@router.get("/pictures/{version}/{kind}/{id}.png")
def picture(visit: ThisVisit, version: str, kind: Kind, id: Id) -> Response:
    """One that cannot be had is transparent, which lets the tile under it show."""
    if png := visit.site.pictures.read(version, kind, id):
        return Response(png, headers=FOR_GOOD, media_type="image/png")
    return Response(
        BLANK, headers={"Cache-Control": f"private, max-age={RETRY_SECONDS}"}, media_type="image/svg+xml"
    )

"""One call to OP.GG for all lanes, through the official MCP client, bounded in size and time."""

import logging
from collections.abc import AsyncIterator
from typing import Any

import anyio
import httpx
from mcp import ClientSession
from mcp.client.streamable_http import streamablehttp_client
from mcp.types import CallToolRequest, CallToolRequestParams, CallToolResult, ClientRequest, TextContent

from resources.messages import say
from resources.network import cause_of
from resources.opgg.reply import ROLES, LaneRow, OpggError, parse_lanes

TOOL = "lol_list_lane_meta_champions"
FIELDS = "{champion,play,win,win_rate,pick_rate,tier}"
ARGUMENTS = {
    "position": "all",
    "lang": "en_US",
    "desired_output_fields": [f"data.positions.{lane}[].{FIELDS}" for lane in ROLES],
}
EVERY_LANE = CallToolRequest(params=CallToolRequestParams(name=TOOL, arguments=ARGUMENTS))
MAX_BYTES = 2_000_000
TIMEOUT_SECONDS = 15


class _SizeLimitedStream(httpx.AsyncByteStream):
    def __init__(self, stream: Any) -> None:
        self._stream = stream

    async def __aiter__(self) -> AsyncIterator[bytes]:
        received = 0
        async for chunk in self._stream:
            if (received := received + len(chunk)) > MAX_BYTES:
                raise OpggError(say("opgg-too_large"))
            yield chunk

    async def aclose(self) -> None:
        await self._stream.aclose()


async def _limit_size(response: httpx.Response) -> None:
    if response.headers.get("content-encoding", "identity") != "identity":
        raise OpggError(say("opgg-unreadable"))
    response.stream = _SizeLimitedStream(response.stream)


def _http_client(
    headers: dict[str, str] | None = None,
    timeout: httpx.Timeout | None = None,
    auth: httpx.Auth | None = None,
) -> httpx.AsyncClient:
    # Compressed, a small reply could unpack to any size.
    plain = {**(headers or {}), "Accept-Encoding": "identity"}
    return httpx.AsyncClient(
        headers=plain, timeout=timeout, auth=auth, event_hooks={"response": [_limit_size]}
    )


async def _call_tool(url: str, seconds: float) -> list[LaneRow]:
    async def fail_at_once(message: object) -> None:
        # Left alone, the SDK would wait out the time limit for a reply that it has already refused.
        if isinstance(message, Exception):
            failures.append(message)
            scope.cancel()

    failures: list[Exception] = []
    # OP.GG answers the closing DELETE with 405.
    connection = streamablehttp_client(url, terminate_on_close=False, httpx_client_factory=_http_client)
    with anyio.move_on_after(seconds) as scope:
        async with (
            connection as (read, write, _),
            ClientSession(read, write, message_handler=fail_at_once) as session,
        ):
            await session.initialize()
            # Not `call_tool`, which would go on to ask for the list of tools.
            result = await session.send_request(ClientRequest(EVERY_LANE), CallToolResult)
    if scope.cancel_called:
        raise next(iter(failures), TimeoutError())
    if result.isError:
        raise OpggError(say("opgg-refused"))
    return parse_lanes("".join(part.text for part in result.content if isinstance(part, TextContent)))


def fetch_lanes(url: str, seconds: float = TIMEOUT_SECONDS) -> list[LaneRow]:
    # The SDK logs a traceback for what it also raises.
    logging.getLogger("mcp.client").setLevel(logging.CRITICAL)
    try:
        return anyio.run(_call_tool, url, seconds)
    # The SDK, its task groups and httpx share no exception type.
    except Exception as error:
        cause: BaseException = error
        while isinstance(cause, BaseExceptionGroup):
            cause = cause.exceptions[0]
        if isinstance(cause, OpggError):
            raise cause from None
        raise OpggError(say("opgg-unreachable", cause=cause_of(cause))) from None

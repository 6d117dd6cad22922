"""Reading OP.GG's reply: lines that name each record's fields, then one nested expression. Nothing is run."""

import ast
import re
import warnings

from pydantic import BaseModel, Field

from resources.errors import RiftCoachError
from resources.messages import say

MAX_CHARACTERS = 300_000
ROLES = {"top": "TOP", "jungle": "JUNGLE", "mid": "MIDDLE", "adc": "BOTTOM", "support": "UTILITY"}
HEADER = re.compile(r"^class (\w+): *([\w, ]*?) *\r?$", re.MULTILINE)
JSON_CONSTANTS = {"true": True, "false": False, "null": None}


class OpggError(RiftCoachError):
    """OP.GG could not be reached or understood."""


class LaneRow(BaseModel):
    role: str
    champion: str = Field(min_length=1, max_length=40)
    play: int = Field(ge=0)
    win: int | None = Field(None, ge=0)
    win_rate: float | None = Field(None, ge=0, le=1)
    pick_rate: float | None = Field(None, ge=0, le=1)
    tier: int | None = Field(None, ge=0, le=9)

    @property
    def share_won(self) -> float | None:
        """The rate is worked out from the counts where possible, as OP.GG's own has only two decimals."""
        return self.win / self.play if self.win is not None and 0 < self.play >= self.win else self.win_rate


def parse_lanes(text: str) -> list[LaneRow]:
    """A row takes its lane from the list that holds it, since OP.GG can label every lane's rows `Top`."""
    if len(text) > MAX_CHARACTERS:
        raise OpggError(say("opgg-too_large"))
    fields = {name: [field.strip() for field in listed.split(",")] for name, listed in HEADER.findall(text)}
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(HEADER.sub("", text).strip(), mode="eval")
        root = _value(tree.body, fields)
        lanes = root["data"]["positions"].items()  # type: ignore[index]
        rows = [
            LaneRow(**{**row, "role": ROLES[lane]})
            for lane, listed in lanes
            if lane in ROLES
            for row in listed or ()
        ]
    except SyntaxError, ValueError, KeyError, TypeError, AttributeError, RecursionError, MemoryError:
        raise OpggError(say("opgg-unreadable")) from None
    if not rows:
        raise OpggError(say("opgg-unreadable"))
    return rows


def _value(node: ast.expr, fields: dict[str, list[str]]) -> object:
    match node:
        case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]):
            return dict(zip(fields[name], (_value(argument, fields) for argument in arguments), strict=True))
        case ast.List(elts=items):
            return [_value(item, fields) for item in items]
        case ast.Name(id=word):
            return JSON_CONSTANTS[word]
        case ast.Constant(value=value):
            return value
        case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int(number) | float(number))):
            return -number
    raise ValueError

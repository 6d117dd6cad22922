"""The coach's settings: `coach.yaml`, with the user's own file laid over it."""

import os
import re
from itertools import count
from pathlib import Path
from typing import Annotated, Any, Self

import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from resources.errors import RiftCoachError
from resources.files import read_text
from resources.messages import say
from resources.settings import Settings, saved_variables

DEFAULTS_FILE = Path(__file__).with_name("coach.yaml")
PLACEHOLDER = re.compile(r"\$\{(\w+)(?::-([^}]*))?\}")
# The persona is sent to the model and stored, so nothing that may be a secret can be filled into it.
SECRET = re.compile("KEY|TOKEN(?!S)|SECRET|PASS|CREDENTIAL|URL|DSN|PROXY", re.IGNORECASE)
MOST_VALUES, MOST_DEPTH = 2_000, 8
Share = Annotated[float, Field(ge=0, le=1)]


class CoachSection(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, hide_input_in_errors=True)


class Window(CoachSection):
    tokens: int = Field(ge=8_000)
    compress_at: Share
    flush_at: Share

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if not 0.5 <= self.compress_at <= self.flush_at:
            raise ValueError("compress_at must be from 0.5 to flush_at")
        return self


class Layers(CoachSection):
    hot_turns: int = Field(ge=1, le=50)
    warm_tokens: int = Field(ge=0)
    cold_tokens: int = Field(ge=0)
    cold_top_k: int = Field(ge=0, le=50)
    cold_threshold: Share


class ThinkingPath(CoachSection):
    name: str
    steps: str
    active: bool = True


class ValueAnchor(CoachSection):
    value: str
    confidence: Share


class AntiPattern(CoachSection):
    name: str
    instead: str
    signals: list[Annotated[str, Field(min_length=2)]]


class Persona(CoachSection):
    name: str
    identity: str
    ground_rules: list[str]
    thinking_paths: list[ThinkingPath]
    value_anchors: list[ValueAnchor]
    anti_patterns: list[AntiPattern]

    @property
    def forbidden(self) -> tuple[str, ...]:
        return tuple(signal for pattern in self.anti_patterns for signal in pattern.signals)


class Coach(CoachSection):
    window: Window
    layers: Layers
    persona: Persona


def load_coach(settings: Settings) -> Coach:
    path = settings.coach_file or settings.home / "coach.yaml"
    try:
        own = yaml.safe_load(read_text(path)) if settings.coach_file or path.exists() else None
        merged = _merged(yaml.safe_load(DEFAULTS_FILE.read_text(encoding="utf-8")), own or {})
        return Coach.model_validate(_with_variables(merged, path))
    except ValidationError as error:
        first = error.errors()[0]
        reason = f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
    except yaml.MarkedYAMLError as error:
        reason = f"{error.problem}, line {error.problem_mark.line + 1 if error.problem_mark else 1}"
    except yaml.YAMLError, RecursionError, ValueError:
        reason = "YAML"
    raise RiftCoachError(say("coach_file-invalid", path=path, reason=reason))


def _merged(base: Any, own: Any) -> Any:
    if not (isinstance(base, dict) and isinstance(own, dict)):
        return own
    return base | {key: _merged(base.get(key), value) for key, value in own.items()}


def _with_variables(tree: Any, path: Path) -> Any:
    """Placeholders are filled after parsing, so that a value cannot change the file's structure."""
    variables, values_seen = {**saved_variables(), **os.environ}, count(1)

    def variable(found: re.Match[str]) -> str:
        name, default = found.groups()
        if SECRET.search(name):
            raise RiftCoachError(say("coach_file-secret", path=path, name=name))
        if (value := variables.get(name) or default) is None:
            raise RiftCoachError(say("coach_file-unset", path=path, name=name))
        return str(value)

    def filled(node: Any, depth: int) -> Any:
        # YAML's aliases can make a small file stand for a huge tree.
        if next(values_seen) > MOST_VALUES or depth > MOST_DEPTH:
            raise RiftCoachError(say("coach_file-too_large", path=path, limit=MOST_VALUES))
        if isinstance(node, dict):
            return {key: filled(value, depth + 1) for key, value in node.items()}
        if isinstance(node, list):
            return [filled(value, depth + 1) for value in node]
        return PLACEHOLDER.sub(variable, node) if isinstance(node, str) else node

    return filled(tree, 0)

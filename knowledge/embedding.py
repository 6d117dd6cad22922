"""Which model turns text into vectors, if any."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from resources.errors import RiftCoachError
from resources.messages import say
from resources.settings import Settings

SWITCHED_OFF = ("none", "off")


@dataclass(frozen=True)
class Embedder:
    # Vectors made under two names must never be compared.
    name: str
    # One vector a text. Raises RiftCoachError when the model cannot be had.
    embed: Callable[[Sequence[str]], Sequence[Sequence[float]]]


def choose_embedder(settings: Settings) -> Embedder | None:
    """A local model if one is named, else Zhipu's if there is a key. Nothing is loaded until `embed`."""
    model = settings.embedding_model
    if model and model.lower() in SWITCHED_OFF:
        return None
    if model:
        return Embedder(f"fastembed:{model}", lambda texts: _local(model, settings.home / "models", texts))
    if settings.zhipuai_api_key:
        # Another server behind the base URL can serve another model under the same name.
        return Embedder(f"embedding-3:512:{settings.zhipuai_base_url}", lambda texts: _zhipu(settings, texts))
    return None


def _zhipu(settings: Settings, texts: Sequence[str]) -> Sequence[Sequence[float]]:
    from resources.glm import GlmEmbedder

    return GlmEmbedder(settings).embed(list(texts))


def _local(model: str, folder: Path, texts: Sequence[str]) -> list[list[float]]:
    try:
        return [vector.tolist() for vector in _load(model, folder).embed(list(texts))]
    except ImportError:
        raise RiftCoachError(say("notes-not_installed")) from None
    # fastembed, its downloader and ONNX Runtime share no exception type.
    except Exception as error:
        raise RiftCoachError(say("notes-not_loaded", model=model, reason=error)) from error


@cache
def _load(model: str, folder: Path) -> Any:
    from fastembed import TextEmbedding

    return TextEmbedding(model, cache_dir=str(folder))

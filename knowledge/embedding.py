"""Which model turns text into vectors, if any."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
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
    # It gives one vector a text, and raises RiftCoachError when the model is unavailable.
    embed: Callable[[Sequence[str]], Sequence[Sequence[float]]]


def choose_embedder(settings: Settings) -> Embedder | None:
    """A local model if one is named, else Zhipu's if there is a key. Nothing is loaded until `embed`."""
    model = settings.embedding_model
    if model and model.lower() in SWITCHED_OFF:
        return None
    if model:
        return Embedder(f"fastembed:{model}", partial(_embed_locally, model, settings.home / "models"))
    if settings.zhipuai_api_key:
        # Another server behind the base URL can serve another model under the same name.
        return Embedder(f"embedding-3:512:{settings.zhipuai_base_url}", partial(_embed_with_zhipu, settings))
    return None


def _embed_with_zhipu(settings: Settings, texts: Sequence[str]) -> Sequence[Sequence[float]]:
    from resources.glm import embed

    return embed(settings, texts)


def _embed_locally(model: str, folder: Path, texts: Sequence[str]) -> list[list[float]]:
    try:
        return [vector.tolist() for vector in _load_model(model, folder).embed(list(texts))]
    except ImportError:
        raise RiftCoachError(say("notes-not_installed")) from None
    # fastembed, its downloader and ONNX Runtime share no exception type.
    except Exception as error:
        raise RiftCoachError(say("notes-not_loaded", model=model, reason=error)) from error


@cache
def _load_model(model: str, folder: Path) -> Any:
    from fastembed import TextEmbedding

    return TextEmbedding(model, cache_dir=str(folder))

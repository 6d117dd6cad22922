"""Text in both languages, and the phrasebooks that keep it out of the logic.

The phrases of `folder/module.py` live in `folder/phrases/module.toml`, one table a phrase:

    [unknown_player]
    en = "Riot knows no player called {riot_id}."
    zh = "Riot 查不到玩家 {riot_id}。"

A phrase may add `en_one`, the English for when its `count` is 1.
"""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

Lang = Literal["en", "zh"]
LANGS: tuple[Lang, ...] = ("en", "zh")


@dataclass(frozen=True, slots=True)
class Text:
    en: str
    zh: str

    @classmethod
    def same(cls, text: str) -> "Text":
        return cls(text, text)

    @classmethod
    def listing(cls, parts: "Sequence[Text]") -> "Text":
        return cls(", ".join(part.en for part in parts), "、".join(part.zh for part in parts))

    @classmethod
    def series(cls, parts: "Sequence[Text]") -> "Text":
        """A listing for prose: "a, b and c"."""
        if len(parts) == 1:
            return parts[0]
        first = cls.listing(parts[:-1])
        return cls(f"{first.en} and {parts[-1].en}", f"{first.zh}和{parts[-1].zh}")

    @property
    def capitalized(self) -> "Text":
        return Text(self.en[:1].upper() + self.en[1:], self.zh)

    def of(self, lang: Lang) -> str:
        return self.zh if lang == "zh" else self.en

    def __str__(self) -> str:
        return self.en


class Phrasebook:
    """`say = Phrasebook(__file__)`, then `say("unknown_player", riot_id=...)` gives a `Text`."""

    def __init__(self, module_file: str) -> None:
        module = Path(module_file)
        self._path = module.parent / "phrases" / f"{module.stem}.toml"

    @cached_property
    def _phrases(self) -> dict[str, dict[str, str]]:
        return tomllib.loads(self._path.read_text(encoding="utf-8"))

    def __contains__(self, key: str) -> bool:
        return key in self._phrases

    def __call__(self, key: str, /, **values: object) -> Text:
        """A value that is itself a `Text` goes in in the phrase's language."""

        def fill(lang: Lang) -> str:
            local = {name: v.of(lang) if isinstance(v, Text) else v for name, v in values.items()}
            phrase = self._phrases[key]
            singular = phrase.get(f"{lang}_one") if values.get("count") == 1 else None
            return (singular or phrase[lang]).format_map(local)

        return Text(fill("en"), fill("zh"))

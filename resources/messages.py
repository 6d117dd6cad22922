"""Messages, whose words are in `catalogues/`: one Fluent file a language."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

CATALOGUES = Path(__file__).with_name("catalogues")
ENTRY = re.compile(r"^([\w-]+) *=.*(?:\n[ }].*)*", re.MULTILINE)
# Reviews are written in these, since they have notes, prompts and a verifier. The interface needs only a
# catalogue.
Lang = Literal["en", "zh"]
LANGS: tuple[Lang, ...] = ("en", "zh")
# Fluent raises on a value of over 2,500 characters, and some values are what a user typed.
LONGEST_VALUE = 2_000


class Message:
    """Something to tell a person, in a language that is chosen when it is shown.

    It is stored as its words in each of `LANGS`, so a stored review needs nothing from a later catalogue.
    """

    def __init__(
        self, words_in: Callable[[str], str], key: str = "", values: Mapping[str, object] | None = None
    ) -> None:
        """Only a message straight from the catalogues has a key and values."""
        self.key, self.values = key, values or {}
        self._words_in = words_in
        self._words: dict[str, str] = {}

    @classmethod
    def verbatim(cls, text: str) -> Message:
        return cls(lambda _: text)

    @classmethod
    def translated(cls, words: Mapping[str, str]) -> Message:
        """For words that come with the data, such as a champion's names."""
        return cls(lambda lang: words[lang if lang in words else "en"])

    @classmethod
    def listing(
        cls, parts: Sequence[Message], separator: Message | None = None, last: Message | None = None
    ) -> Message:
        between = separator or say("list-separator")
        if last and parts[1:]:
            return cls.listing([cls.listing(parts[:-1], between), parts[-1]], last)
        return cls(lambda lang: between.of(lang).join([part.of(lang) for part in parts]))

    @classmethod
    def series(cls, parts: Sequence[Message]) -> Message:
        """A listing for prose: "a, b and c"."""
        return cls.listing(parts, last=say("list-last_separator"))

    @property
    def capitalized(self) -> Message:
        return Message(lambda lang: self.of(lang)[:1].upper() + self.of(lang)[1:])

    def of(self, lang: str) -> str:
        if lang not in self._words:
            self._words[lang] = self._words_in(lang)
        return self._words[lang]

    def translations(self) -> dict[str, str]:
        return {lang: self.of(lang) for lang in LANGS}

    def __str__(self) -> str:
        return self.of("en")

    def __repr__(self) -> str:
        return f"Message({self.of('en')!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and self.translations() == other.translations()

    def __hash__(self) -> int:
        return hash(self.of("en"))

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: object, _handler: object) -> Any:
        from pydantic_core import core_schema as schema

        words = schema.typed_dict_schema(
            {lang: schema.typed_dict_field(schema.str_schema()) for lang in LANGS}
        )
        stored = schema.no_info_after_validator_function(cls.translated, words)
        return schema.json_or_python_schema(
            stored,
            schema.union_schema([schema.is_instance_schema(cls), stored]),
            serialization=schema.plain_serializer_function_ser_schema(cls.translations),
        )


def say(key: str, /, **values: object) -> Message:
    """The catalogues' message of that key. A value that is itself a message is put in the same language."""
    return Message(lambda lang: _formatted(lang, key, values), key, values) if values else _plain(key)


def has_message(key: str) -> bool:
    return key in _entries("en")


def interface_langs() -> list[str]:
    return sorted(path.stem for path in CATALOGUES.glob("*.ftl"))


@cache
def _plain(key: str) -> Message:
    return Message(lambda lang: _formatted(lang, key, {}), key)


@cache
def _entries(lang: str) -> dict[str, str]:
    """Each message's source. Parsing a whole catalogue would add a tenth of a second to every command."""
    return {entry[1]: entry[0] for entry in ENTRY.finditer((CATALOGUES / f"{lang}.ftl").read_text("utf-8"))}


@cache
def _bundle(lang: str) -> FluentBundle:
    from fluent.runtime import FluentBundle

    # Isolating marks would end up in JSON and prompts.
    return FluentBundle([lang], use_isolating=False)


@cache
def _pattern(lang: str, key: str) -> Any:
    from fluent.runtime import FluentResource

    # Asked for once, since two threads that both come first each make a bundle, and only one is kept.
    bundle = _bundle(lang)
    bundle.add_resource(FluentResource(_entries(lang)[key]))
    return bundle.get_message(key).value


def _formatted(lang: str, key: str, values: Mapping[str, object]) -> str:
    arguments = {name: _argument(value, lang) for name, value in values.items()}
    words, errors = _bundle(lang).format_pattern(_pattern(lang, key), arguments)
    if errors:
        raise LookupError(f"{key} in {lang}.ftl: {errors[0]}")
    return str(words)


def _argument(value: object, lang: str) -> object:
    if isinstance(value, int | float):
        from fluent.runtime.types import fluent_number

        # Many numbers are ids, ports or lines, so a message that wants thousands grouped asks for that.
        return fluent_number(value, useGrouping=False)
    text = value.of(lang) if isinstance(value, Message) else str(value)
    return text if len(text) <= LONGEST_VALUE else f"{text[:LONGEST_VALUE]}…"

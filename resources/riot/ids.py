"""Riot IDs and match ids, as people type and paste them."""

import re
import unicodedata
from dataclasses import dataclass

from resources.errors import RiftCoachError
from resources.messages import say

# Some of Tencent's platforms have names such as WT1_NEW.
MATCH_ID = re.compile(r"[A-Z][A-Z0-9]{1,7}(?:_NEW)?_[0-9]{1,20}")
# The game's client has this form of a PUUID. The API encrypts it for each project's key.
UNENCRYPTED = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)
# Real ids exceed Riot's published limits (16 and 5), so this is far above them, and above a PUUID.
LONGEST_ID = 128
# These are format marks (the game client puts them around a copied name), control codes and bad bytes.
INVISIBLE = {"Cf", "Cc", "Cs"}
# The client puts isolate marks round a name and its tag, and its own words, in any language, outside them.
ISOLATED = re.compile("[\u2066-\u2068][^#＃]{1,128}[#＃][^\u2069]{1,32}\u2069")


def isolated_id(text: str) -> str:
    """The Riot ID in a line of the client's lobby chat, or else the text itself."""
    found = ISOLATED.search(text) if text.replace("＃", "#").count("#") == 1 else None
    return found[0] if found else text


def clean_id(text: str) -> str:
    """The text as it looks on screen, with a full-width ＃ and a no-break space made plain."""
    if len(text) > LONGEST_ID:
        raise RiftCoachError(say("riot-too_long", limit=LONGEST_ID))
    kept = (character for character in isolated_id(text) if unicodedata.category(character) not in INVISIBLE)
    return unicodedata.normalize("NFC", "".join(kept)).replace("＃", "#").replace("\xa0", " ").strip()


def loosely(name: str) -> str:
    """What two spellings of one name have in common, whatever their letter case and spaces."""
    return "".join(name.casefold().split())


@dataclass(frozen=True, slots=True)
class RiotId:
    name: str
    tag: str

    @classmethod
    def parse(cls, text: str) -> RiotId:
        parts = [part.strip() for part in clean_id(text).split("#")]
        if len(parts) != 2 or not all(parts):
            raise RiftCoachError(say("riot-not_a_riot_id", text=clean_id(text)))
        return cls(*parts)

    def __str__(self) -> str:
        return f"{self.name}#{self.tag}"


def parse_match_id(text: str) -> str:
    match_id = clean_id(text).upper()
    if not MATCH_ID.fullmatch(match_id):
        raise RiftCoachError(say("riot-not_a_match_id", text=clean_id(text)))
    return match_id

"""This module normalises prose for checking: it narrows characters, drops emphasis and writes digits."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

from text_to_num import alpha2digit

SMALL = "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]{3,5}(?<!can)teen"
NUMBER_WORD = rf"(?:{SMALL}|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand)"
ORDINAL = (
    r"(?:first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf)th|[a-z]+teenth|[a-z]+tieth)"
)
ENGLISH = re.compile(
    rf"\b(?:a (?=hundred|thousand))?{NUMBER_WORD}(?:(?:[ -]| point |(?<=hundred) and "
    rf"|(?<=thousand) and ){NUMBER_WORD})*"
    rf"(?:[ -]{ORDINAL}(?= (?:game|match|percentile)))?\b|\b{ORDINAL}(?= (?:game|match|percentile))",
    re.IGNORECASE,
)
DIGITS = "零〇一二两三四五六七八九"
CHINESE = re.compile(rf"(?<![\d])[{DIGITS}十][{DIGITS}十百千万]*(?:点[{DIGITS}]+(?![点定些]))?")
# Without a measure word, a Chinese numeral is most often part of another word: 十分, 一直, 零散.
CHINESE_MEASURE = re.compile(
    r" ?(?:多|来|余|出头)?(?:[场局把盘战次个刀成胜负败杀死助倍秒块层颗件名位%]|分钟|分[^钟]{1,3}秒|连|金"
    r"|经|点[伤经视]|补|左右|上下)"
)
CHINESE_LEAD_IN = re.compile(r"(?:[是为有到第负比约]|之|领先|落后|平均|场均|达|才) ?$")
# A lone "one" is nearly always an article or a pronoun.
COUNTING_ONE = re.compile(
    r"(?:\b(?:only|just|won|lost|game|averaged?|exactly)|[只仅才第]有?|[赢输死]了|[胜负杀死]) ?$",
    re.IGNORECASE,
)
FRACTION = re.compile(
    r"\b(a|one|two|three|four)[- ](third|quarter|fifth)s?\b(?= of)|([三四五])分之([一二三四])", re.IGNORECASE
)
FRACTION_WORDS = {"a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "third": 3, "quarter": 4, "fifth": 5}
FRACTION_WORDS |= {"一": 1, "二": 2, "三": 3, "四": 4, "五": 5}
UNUSUAL, SPACES = re.compile(r"[^ -~\u4e00-\u9fff]"), re.compile(" {2,}")
INVISIBLE = re.compile(r"[*`\\\u200b-\u200f\u2060-\u2069\ufeff]|(?<![\w\\])_+|_+(?!\w)")
REWRITES: tuple[tuple[re.Pattern[str], Callable[[re.Match[str]], str]], ...] = (
    (re.compile(r"\bhalf as\b", re.IGNORECASE), lambda _: "about 0.5x as"),
    (re.compile(r"(\d+) and a half\b"), lambda m: f"{m[1]}.5"),
    (re.compile(r"(\d+)([次个])半"), lambda m: f"{m[1]}.5{m[2]}"),
    (re.compile(r"百分之 ?(\d+(?:\.\d+)?)"), lambda m: f"{m[1]}%"),
    (
        re.compile(r"(?<![\d.])(\d)成(?:([\d一二三四五六七八九半]))?(?![装功为])"),
        lambda m: _tenths(m[1], m[2]),
    ),
    (re.compile(r"(\d+) ?分钟? ?0?(\d{1,2}) ?秒"), lambda m: f"{m[1]}:{int(m[2]):02}"),
    (
        re.compile(r"(\d+) ?m(?:in(?:utes?)?)?,? ?(?:and )?(\d{1,2}) ?s(?:ec(?:onds?)?)?\b"),
        lambda m: f"{m[1]}:{int(m[2]):02}",
    ),
    (re.compile(r"\ba dozen\b", re.IGNORECASE), lambda _: "12"),
    (re.compile(r"\btwice as\b|\bdouble(?= (?:the|what|that|your|their))", re.IGNORECASE), lambda _: "2x as"),
    (re.compile(r"\btwice\b", re.IGNORECASE), lambda _: "2 times"),
    (re.compile(r"\b(?:(?<=died )|(?<=only )|(?<=just ))once\b", re.IGNORECASE), lambda _: "1 time"),
    (
        re.compile(
            r"\bhalf(?= (?:of )?(?:your|the|those|these|them)\b)|一半(?=的?(?:对局|比赛|场次|阵亡|死亡))"
            r"|(?<=[赢输]了)一半",
            re.IGNORECASE,
        ),
        lambda _: "50%",
    ),
)


CHANGEABLE = re.compile(
    rf"{UNUSUAL.pattern}|[{DIGITS}十半_*]|\b(?:{NUMBER_WORD}|twice|double|half)\b", re.IGNORECASE
)


@dataclass(frozen=True)
class Spelled:
    """`text` is the normalised form of `written`. `origins` gives each character's span in `written`."""

    written: str
    text: str
    origins: tuple[tuple[int, int], ...]

    def quote(self, start: int, end: int) -> str:
        return self.written[self.origins[start][0] : self.origins[end - 1][1]].strip()

    def rewritten(self, pattern: re.Pattern[str], change: Callable[[re.Match[str]], str]) -> Spelled:
        origins: list[tuple[int, int]] = []
        pieces, position = [], 0
        for found in pattern.finditer(self.text):
            if (new := change(found)) != found[0]:
                start, end = found.span()
                pieces += [self.text[position:start], new]
                origins += self.origins[position:start]
                origins += [(self.origins[start][0], self.origins[end - 1][1])] * len(new)
                position = end
        if not pieces:
            return self
        text = "".join(pieces) + self.text[position:]
        return Spelled(self.written, text, (*origins, *self.origins[position:]))


def spell(written: str) -> Spelled:
    spelled = Spelled(written, written, tuple((at, at + 1) for at in range(len(written))))
    spelled = spelled.rewritten(INVISIBLE, lambda _: "")
    spelled = spelled.rewritten(UNUSUAL, lambda found: _narrow(found[0]))
    spelled = spelled.rewritten(SPACES, lambda _: " ")
    spelled = spelled.rewritten(FRACTION, _fraction).rewritten(ENGLISH, _english).rewritten(CHINESE, _chinese)
    for pattern, change in REWRITES:
        spelled = spelled.rewritten(pattern, change)
    return spelled


def spell_name(name: str) -> str:
    """Normalises a name as `spell` does, but skips the work for the many names that would not change."""
    return spell(name).text if CHANGEABLE.search(name) else name


def _narrow(character: str) -> str:
    # A Chinese comma between two figures must not become a thousands separator.
    special = {"，": ", ", "、": ", ", "−": "-", "–": "-", "’": "'", "\t": " "}
    return special.get(character) or unicodedata.normalize("NFKC", character)


def _english(found: re.Match[str]) -> str:
    words = re.sub("^a ", "one ", found[0].lower())
    if words == "one" and not COUNTING_ONE.search(found.string, max(found.start() - 12, 0), found.start()):
        return found[0]
    return str(alpha2digit(words, "en", 0))


def _chinese(found: re.Match[str]) -> str:
    numeral, line = found[0], found.string
    look_from = max(found.start() - 4, 0)
    measured = CHINESE_MEASURE.match(line, found.end())
    led = CHINESE_LEAD_IN.search(line, look_from, found.start())
    ends_a_word = not re.match(r"[\u4e00-\u9fff]", line[found.end() : found.end() + 1])
    if numeral == "一":
        counts = measured and (
            COUNTING_ONE.search(line, look_from, found.start()) or measured[0] in "胜负败杀死助成"
        )
    else:
        vague = re.fullmatch(rf"[{DIGITS[2:]}]{{2}}|一点[{DIGITS}]?点|万一", numeral)
        counts = not vague and (measured or len(numeral) > 1 or (led and ends_a_word))
    return _in_digits(numeral) if counts else numeral


def _in_digits(numeral: str) -> str:
    """A last digit with no unit takes the next smaller unit: 一千二 is 1200."""
    whole, _, decimals = numeral.replace("两", "二").partition("点")
    total, digits, unit = 0, 0, 10
    for value in (int(unicodedata.numeric(character)) for character in whole):
        if value < 10:
            digits, unit = 10 * digits + value, unit if value else 10
        else:
            total = (total + digits) * value if value == 10_000 else total + (digits or 1) * value
            digits, unit = 0, value
    fraction = "".join(f"{unicodedata.numeric(character):.0f}" for character in decimals)
    return f"{total + digits * unit // 10}{'.' * bool(fraction)}{fraction}"


def _fraction(found: re.Match[str]) -> str:
    part, whole = (FRACTION_WORDS[word.lower()] for word in (found[1] or found[4], found[2] or found[3]))
    return f"~{5 * round(20 * part / whole)}%"


def _tenths(tens: str, units: str | None) -> str:
    """六成 is about 60%, and 六成五 is 65%."""
    if units is None:
        return f"约{tens}0%"
    return f"{tens}{5 if units == '半' else unicodedata.numeric(units):.0f}%"

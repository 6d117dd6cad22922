"""Claims about champions, items and games: that they exist, and that they belong together."""

import re
from collections.abc import Iterator

from knowledge.glossary import lookup
from riftcoach_assets.coaching.claims.binding import OPPOSED
from riftcoach_assets.coaching.claims.ledger import Ledger
from riftcoach_assets.coaching.claims.reading import Cue, Reading, values

PLAYED = re.compile(
    r"(?:\b(?:on|as|your|play(?:ed|ing)?|pick(?:ed|ing)?|with|locked in|piloted)|[用玩选]了?(?:的是)?|使用|操刀|你的|拿出) ?$",
    re.IGNORECASE,
)
LANE_OPPONENT = re.compile(
    r"\b(?:against|vs|versus|into|fac(?:ed|ing)|opponent)\b|对阵|对上|面对|对线|对位|对手", re.IGNORECASE
)
MOST_PLAYED = re.compile(
    r"\bmost[- ](?:played|picked|used)|played (?:the )?most|\bmain\b|[玩用]得最多|最常[用玩]|使用最多|场次最多|本命|主力",
    re.IGNORECASE,
)
FIRST_ITEM = re.compile(r"\b(?:first|1st) (?:\w+ )?item|\brush(?:ed)?\b|第 ?[一1] ?件|首件", re.IGNORECASE)
# A name that nobody knows: capitals after a word that takes a champion or an item, or in Chinese the
# characters that spell foreign names, or the shape of an item's.
UNKNOWN = re.compile(
    r"(?:\b(?i:on|as|against|versus|vs\.?|into|your|play(?:ed|ing)?|pick(?:ed|ing)?|with|by|bought|buy(?:ing)?|buil[dt]|building|rushed"
    r"|finish(?:ed|ing)|complet(?:ed|ing)|purchased|was|is|faced|facing) (?:an? |the )?|^(?=\S+ (?:is|was) your))"
    r"(?P<latin>[A-Z][a-z']{2,}(?:(?: of(?: the)?)? [A-Z][a-z']+)*)"
    r"|(?P<foreign>[阿艾埃奥安巴贝比波布达德迪蒂多厄尔恩菲法芙弗伽格戈古哈赫吉迦杰卡凯科克库奎拉莱兰蕾雷莉丽里利琳隆卢鲁露伦罗洛玛曼梅蒙米莫姆娜纳奈妮尼诺欧帕佩普奇琪乔瑞萨塞瑟赛莎丝斯索苏塔泰坦特提图托瓦薇维韦温沃乌西希辛修雅亚娅耶伊依因尤泽扎兹佐祖]{3,})"
    r"|(?P<item>[\u4e00-\u9fff]{2}(?:之[刃剑盾杖冠弓斧矛锤靴甲镰怒牙心眼力拥息刺书戒]|[战巨魔圣神][刃剑斧锤弓盾]|法杖|权杖|护甲|[战铠板]甲))"
)
ORDINARY = re.compile(
    r"^(?:Baron|Nashor|Dragon|Drake|Elder|Herald|Rift|Atakhan|Void|Grubs|Nexus|Summoner|Riot|League|Flash|Heal|Ignite|Smite|Teleport|Ghost"
    r"|Practice|Ranked|Solo|Flex|Normal|Blue|Red|Game|Match|Control|Oracle|Stealth|Farsight|Boots|Data|Iron|Bronze|Silver|Gold|Platinum"
    r"|Emerald|Diamond|Master|Grandmaster|Challenger|The|This|That|What|\w+day)|[比多里][比多里]|^[比多里]|[比多里]$"
)


def false_names(reading: Reading, ledger: Ledger) -> Iterator[tuple[str, int, int]]:
    """The kind of each fault, and where it is."""
    games = reading.of("game")
    for cue in games:
        if cue.value not in ledger.game_ids:
            yield "game", cue.start, cue.end
    for cue in reading.of("champion", "item"):
        suggested = reading.is_advice(cue.start) and not reading.beside(cue.start, "game")
        negated = reading.beside(cue.start, "negation")
        if not (suggested or (negated and cue.value) or _belongs(cue, reading, ledger)):
            yield "name", cue.start, cue.end
    for cue in reading.of("outcome", "role"):
        if not _is_true_of_game(cue, reading, ledger):
            yield "game", cue.start, cue.end
    for found in UNKNOWN.finditer(reading.text):
        start, end = found.span(found.lastgroup or 0)
        word = reading.text[start:end]
        is_read = any(
            cue.start < end and start < cue.end
            for cue in reading.cues
            if cue.kind not in ("direction", "advice")
        )
        if not (is_read or ORDINARY.search(word) or lookup(word) or ledger.has_word(word)):
            yield "name", start, end


def _game_of(cue: Cue, reading: Reading, ledger: Ledger) -> str | None:
    if len(ledger.games) == 1:
        return next(iter(ledger.games))
    games = values(reading.beside(cue.start, "game")) or values(reading.of("game"))
    return ledger.game_ids.get(games.pop()) if len(games) == 1 else None


def _belongs(cue: Cue, reading: Reading, ledger: Ledger) -> bool:
    text, game = reading.text, _game_of(cue, reading, ledger)
    start, end = reading.clause_span(cue.start)
    if cue.kind == "item":
        only = (
            len(reading.of("item")) == 1
            and FIRST_ITEM.search(text, start, end)
            and ledger.linked("first_item", game)
        )
        # Items of one name can have several ids.
        owned = ledger.linked("first_item" if only else "item", game)
        return cue.value in owned or ledger.text_of(cue.value) in {ledger.text_of(item) for item in owned}
    if opposed := OPPOSED.search(text, 0, cue.start):
        relations = ["opponent"] if LANE_OPPONENT.search(opposed[0]) else ["opponent", "killer"]
        relations += (
            ["champion"]
            if re.match(r"to|by|.对", opposed[0]) and not reading.of("topic", end=cue.start)
            else []
        )
    elif PLAYED.search(text, 0, cue.start) or reading.figures:
        relations = (
            ["champion"]
            if PLAYED.search(text, 0, cue.start) or not game
            else ["champion", "opponent", "killer"]
        )
    else:
        relations = ["champion", "opponent", "killer"]
    if MOST_PLAYED.search(text, start, end) and len(reading.of("champion")) == 1:
        counts = {id: e.value for id in ledger.linked("champion") if (e := ledger.find("games", champion=id))}
        return counts.get(cue.value) == max(counts.values(), default=0)
    return any(cue.value in ledger.linked(relation, game) for relation in relations)


def _is_true_of_game(cue: Cue, reading: Reading, ledger: Ledger) -> bool:
    game, text = _game_of(cue, reading, ledger), reading.text
    if game is None or reading.is_advice(cue.start) or reading.beside(cue.start, "negation"):
        return True
    if cue.kind == "role":
        played = re.search(r"\b(?:play(?:ed|ing)|as)(?: an?| the)? $|[玩打走]的?是?$", text[: cue.start])
        return not played or f"role.{cue.value}" in ledger.linked("role", game)
    # A fight, a lane or a turret can be won in a game that is lost.
    start, end = reading.clause_span(cue.start)
    of_something_else = re.search(
        r"fight|lane|trade|turret|tower|dragon|baron|objective|ground|skirmish|\d+(?:%| wins| of)|团|线|塔|龙|资源|人头",
        text[start:end],
        re.IGNORECASE,
    )
    counted = any(
        0 <= cue.start - figure.end <= 2 or 0 <= figure.start - cue.end <= 1
        for figure in reading.figures
        if figure.unit == "number"
    )
    return bool(of_something_else or counted) or cue.value in ledger.linked("result", game)

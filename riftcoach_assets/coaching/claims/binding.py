"""Tying each figure to a fact: the right value, of the metric named, for the games named."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from riftcoach_assets.coaching.claims.ledger import ANY, Entry, Ledger
from riftcoach_assets.coaching.claims.reading import Cue, Reading, values
from riftcoach_assets.gate.facts import Unit
from riftcoach_assets.gate.figures import Figure
from riftcoach_assets.insights.sheet import role_name
from riftcoach_assets.metrics.registry import METRICS

GAMES_AFTER = re.compile(
    r"[ -](?:(?!per|a |each|in |of )[\w'/]+ ){0,3}?(?:games?|match(?:es)?)\b| ?[场局把盘](?![均])",
    re.IGNORECASE,
)
OUT_OF = re.compile(r"(?:\bof|/) ?(?:(?:your|the|those|these|last|past|recent|all) )*$", re.IGNORECASE)
SCORELINE = re.compile(
    r"(?<![\d./])([\d.]+) ?/ ?([\d.]+) ?/ ?([\d.]*\d)|(?<![\d.-])(\d+)-(\d+)-(\d+)(?![\d-])"
)
RECORD = re.compile(
    r"(?<![\d./-])(\d+) ?w? ?[-/] ?(\d+)l?(?![\d/%-]|\.\d)|(?<![\d.])(\d+)w (\d+)l\b", re.IGNORECASE
)
FIGHT_SCORE = re.compile(r"(?<![\d.])(\d)[ -]?(?:for|换|to|-)[ -]?(\d)(?![\d.%])")
MINUTES = re.compile(r"[ -]?(?:min|分钟)", re.IGNORECASE)
# A cue of these kinds narrows a figure to some of the games.
SCOPES = ("game", "champion", "result")
OPPOSED = re.compile(
    r"(?:\b(?:against|vs\.?|versus|into|facing|faced|by|to|enemy|opposing|opponent(?: was)?,?)(?: an?| the| their)?"
    r"|对阵|对上|面对|对线|对位(?:的|是)?|对手是?|被|对面的?|敌方的?|死于|遇到|碰到|[^针绝相]对) ?$",
    re.IGNORECASE,
)


@dataclass
class Context:
    """What earlier sentences leave in the reader's mind. It may complete a claim, and never narrows one."""

    cues: list[Cue] = field(default_factory=list)

    def has(self, kind: str, value: str) -> bool:
        return any(cue.kind == kind and cue.value == value for cue in self.cues)


@dataclass(frozen=True)
class Claim:
    """One figure, with what its sentence says about it."""

    figure: Figure
    reading: Reading
    context: Context
    ledger: Ledger

    @cached_property
    def span(self) -> tuple[int, int]:
        """Its clause. Where a clause has several figures, words between two of them may serve either."""
        start, end = self.reading.clause_span(self.figure.start)
        others = [f for f in self.reading.figures if start <= f.start < end and not self._is_count(f)]
        before = [f.end for f in others if f.start < self.figure.start]
        after = [f.start for f in others if f.start > self.figure.start]
        return max([start, *before]), min([end, *after])

    def _is_count(self, figure: Figure) -> bool:
        return bool(GAMES_AFTER.match(self.reading.text, figure.end)) and figure.unit is Unit.NUMBER

    def near(self, *kinds: str) -> list[Cue]:
        return self.reading.of(*kinds, start=self.span[0], end=self.span[1])

    def anywhere(self, kind: str, value: str) -> bool:
        return value in values(self.reading.of(kind)) or self.context.has(kind, value)

    def leading(self, *kinds: str) -> list[Cue]:
        """The cues of the nearest earlier clause that has any, or failing that of a later one."""
        for cues in (
            self.reading.of(*kinds, end=self.span[0])[::-1],
            self.reading.of(*kinds, start=self.span[1]),
        ):
            if cues:
                return self.reading.beside(cues[0].start, *kinds)
        return []

    @cached_property
    def topics(self) -> set[str]:
        return self._in_a_scoreline() or self._counting_games() or self._named_topics()

    def _in_a_scoreline(self) -> set[str]:
        shapes: list[tuple[re.Pattern[str], tuple[set[str], ...]]] = [
            (SCORELINE, ({"kills"}, {"deaths"}, {"assists"}) * 2)
        ]
        if "fight" in values(self.reading.of("death")):
            shapes.append((FIGHT_SCORE, ({"kills"}, {"kills"})))
        if not self.near("topic", "statistic"):
            shapes.append(
                (RECORD, ({"wins"}, {"losses", "games"} if "/" in self.reading.text else {"losses"}) * 2)
            )
        for pattern, parts in shapes:
            for found in pattern.finditer(self.reading.text):
                for group, topics in enumerate(parts, start=1):
                    if found.start(group) == self.figure.start:
                        return topics
        return set()

    def _counting_games(self) -> set[str]:
        figure, text = self.figure, self.reading.text
        if figure.unit is not Unit.NUMBER or figure.step != 1:
            return set()
        holding = [cue for cue in self.reading.of("result") if cue.start <= figure.start < cue.end]
        outcomes = self.reading.beside(figure.start, "outcome")
        following = [
            c
            for c in outcomes
            if re.fullmatch(r" ?[场局把]? ?|(?: of \w+)? (?:were|are) ", text[figure.end : c.start])
            and c.start >= figure.end
        ]
        preceding = [
            c
            for c in outcomes
            if c.end <= figure.start and re.fullmatch(r"\D{0,12}", text[c.end : figure.start])
        ]
        # In 12胜8负 the 胜 belongs to the 12.
        preceding = [
            c for c in preceding if not re.search(r"\d ?$", text[: c.start]) and not self.near("topic")
        ]
        if holding or following:
            return values(holding or following) | (
                values(preceding) if "场" in text[figure.end :][:2] else set()
            )
        if OUT_OF.search(text, 0, figure.start) and (outcomes or self._is_count(figure)):
            return {"games"}
        if (
            preceding
            and not MINUTES.match(text, figure.end)
            and not re.search(r"\b(?:over|across|in|from) ", text[preceding[-1].end : figure.start])
        ):
            return {preceding[-1].value}
        labelled = re.search(r"(?:\bgames(?: played)?|场次|局数):? ?$", text[: figure.start], re.IGNORECASE)
        return {"games"} if labelled or self._is_count(figure) else set()

    def _named_topics(self) -> set[str]:
        kinds = ("topic", "death") if self.figure.unit is Unit.CLOCK else ("topic", "death", "outcome")
        cues = self.near(*kinds)
        before = [cue for cue in cues if cue.start < self.figure.start]
        after = [cue for cue in cues if cue.start >= self.figure.start]
        touching = after and re.fullmatch(
            r"(?: ?[个次点]的?)? ?(?:[a-z]+ )?", self.reading.text[self.figure.end : after[0].start]
        )
        if touching and after[0].kind == "topic" and not self._label_comes_first():
            chosen = after[:1] + [cue for cue in before if cue.value == "wards_killed"]
        elif touching and self._label_comes_first():
            chosen = before
        else:
            chosen = cues
        if not any(cue.kind == "topic" for cue in chosen):
            earlier = self.reading.of("topic", "outcome", end=self.span[0])
            after_a_record = self.figure.unit is Unit.SHARE and earlier and earlier[-1].kind == "outcome"
            chosen = chosen + (self.leading("outcome") if after_a_record else [])
            chosen = chosen + (self.leading("topic") or self._remembered())
        topics = {"deaths" if cue.kind == "death" else cue.value for cue in chosen}
        if self.figure.unit is Unit.CLOCK or MINUTES.match(self.reading.text, self.figure.end):
            topics |= (
                {ANY} | values(self.reading.of("outcome")) | ({"games"} if self._about_games() else set())
            )
        if "gold" in topics:
            topics |= values(self.reading.of("topic")) & {"unspent_gold", "shutdown_gold"}
        return (
            topics - {"wards"} if topics & {"wards_killed", "control_wards"} and len(chosen) == 2 else topics
        )

    def _about_games(self) -> bool:
        return bool(re.search(r"\b(?:games?|match(?:es)?)\b|[场局把]|比赛", self.reading.text, re.IGNORECASE))

    def _label_comes_first(self) -> bool:
        """As in 击杀3死亡7, where each figure touches the next one's label too."""
        start, end = self.reading.clause_span(self.figure.start)
        figures = [figure for figure in self.reading.figures if start <= figure.start < end]
        topics = self.reading.beside(self.figure.start, "topic")
        return (
            len(topics) == len(figures) > 1
            and topics[0].start < figures[0].start
            and topics[-1].start < figures[-1].start
        )

    def _remembered(self) -> list[Cue]:
        return [cue for cue in self.context.cues if cue.kind == "topic"]

    def candidates(self) -> Iterator[Entry]:
        for topic in self.topics:
            yield from self.ledger.by_topic.get(topic, ())
        if "games" in self.topics:
            # "Over 18 games" may be how many had the metric, or how many the cohort has.
            for topic in values(self.reading.of("topic")) | values(self._remembered()):
                for entry in self.ledger.by_topic.get(topic, ()):
                    if entry.statistic == "value" and "game" not in entry.within:
                        yield replace(entry, metric="games", value=entry.fact.sample_size, unit=Unit.NUMBER)

    def has_value(self, entry: Entry) -> bool:
        figure = self.figure
        if figure.is_multiple != (entry.statistic == "ratio"):
            return False
        if entry.statistic == "percentile":
            from_the_top = re.search(r"(?:\btop |前 ?)$", self.reading.text[: figure.start], re.IGNORECASE)
            return figure.unit is not Unit.CLOCK and figure.fits(
                100 - entry.value if from_the_top else entry.value
            )
        if entry.statistic == "minutes":
            timed = MINUTES.match(self.reading.text, figure.end) or self.reading.text[
                : figure.start
            ].endswith("minute ")
            return bool(timed) and (figure.fits(entry.value) or figure.size == int(entry.value))
        same_unit = figure.unit is entry.unit or (entry.unit is Unit.POINTS and figure.unit is not Unit.CLOCK)
        return same_unit and figure.fits(entry.value)

    def is_of_metric(self, entry: Entry) -> bool:
        if entry.metric not in METRICS:
            return True
        wanted = entry.signature
        if entry.statistic == "effect":
            named = values(self.reading.of("topic")) - {"win_rate"}
            return not named or wanted.topics[0] in named
        variants = [other.signature for other in self.ledger.variants(wanted.topics[0])]
        when = values(self.near("when")) if any(other.when for other in variants) else set()
        if wanted.when:
            loose = wanted.when != "after_15" and self.anywhere("when", "early")
            if not (wanted.when in when if when - {"early"} else loose or self.anywhere("when", wanted.when)):
                return False
        elif when - {"early"} or (when and wanted.topics == ("deaths",)):
            return False
        rate = values(self.near("rate"))
        only_kind = all(other.rate or other.when for other in variants) or wanted.topics == ("cs",)
        if wanted.rate:
            if not (wanted.rate in rate if rate else only_kind or self.anywhere("rate", wanted.rate)):
                return False
        elif rate - {"per_game"} and entry.unit is Unit.NUMBER and not wanted.when:
            return False
        return self._is_of_form(entry)

    def _is_of_form(self, entry: Entry) -> bool:
        directions = values(self.near("direction"))
        if not entry.signature.is_lead:
            start = self.figure.start
            named = any(
                self.reading.text[t.end : c.start] in ("", " ") and t.end <= c.start < start
                for c in self.near("form")
                if c.value == "lead"
                for t in self.near("topic")
            )
            return not named or entry.statistic != "value"
        compared = (
            self.reading.of("direction")
            or self.anywhere("form", "lead")
            or self.anywhere("whose", "opponent")
        )
        if not (compared or self.figure.sign):
            return False
        if self.figure.sign or entry.statistic not in ("value", "target") or not round(entry.value, 1):
            return True
        directions = directions or values(self.leading("direction"))
        return bool(directions & {"behind", "down", "bad", "fell"}) == (entry.value < 0)

    def is_of_statistic(self, entry: Entry) -> bool:
        said, forms = values(self.near("statistic")), values(self.near("form"))
        directions = self.reading.of("direction")
        match entry.statistic:
            case "percentile":
                beats = (
                    self.figure.unit is Unit.SHARE and directions and "cohort" in values(self.near("whose"))
                )
                return (
                    bool(beats) or "percentile" in said or ("percentile" in values(self.leading("statistic")))
                )
            case "low" | "high":
                return self.anywhere("statistic", "interval") and not (said - {"interval"})
            case "effect":
                return bool(self.reading.of("statistic")) or bool(
                    re.search("point|百分点", self.reading.text)
                )
            case "target":
                return self.anywhere("statistic", "target") or bool(self.reading.of("advice"))
            case "gap" | "ratio":
                return self.figure.is_multiple or self._states_a_gap()
            case "count":
                return not (self.near("rate") or "average" in forms) or entry.fact.sample_size == 1
            case "before" | "after":
                return self._in_order(entry.statistic == "before")
        if "percentile" in said and self._touches("statistic"):
            return False
        return not (
            "total" in forms
            and entry.fact.sample_size > 1
            and entry.metric in METRICS
            and entry.statistic == "value"
        )

    def _touches(self, kind: str) -> bool:
        text, figure = self.reading.text, self.figure
        gaps = (
            text[cue.end : figure.start] if cue.end <= figure.start else text[figure.end : cue.start]
            for cue in self.near(kind)
        )
        return any(len(gap) <= 4 for gap in gaps)

    def _states_a_gap(self) -> bool:
        text, figure = self.reading.text, self.figure
        by = re.search(
            r"(?:\bby|\b(?:gap|difference) (?:of|is)|[差多少高低出了后先距][了是为有约]*) ?(?:about |around |roughly |nearly |大?约 ?|将?近 ?)?$",
            text[: figure.start],
        )
        after = [
            cue
            for cue in self.near("direction", "form")
            if figure.end <= cue.start and cue.value not in ("average", "total")
        ]
        return bool(by or after)

    def _in_order(self, is_first: bool) -> bool:
        lead_in = self.reading.text[: self.figure.start]
        if re.search(r"(?:\bfrom|[从由])\D{0,8}$", lead_in):
            return is_first
        return not (is_first and re.search(r"(?:\bto|[到至]|[变降升]为) ?(?:about |just )?$", lead_in))

    @cached_property
    def whose(self) -> set[str]:
        """Whose figure it can be: the nearest owner on either side in its clause, or the sentence's subject."""
        figure, text = self.figure, self.reading.text
        owners = self.near("whose")
        before = [cue for cue in owners if cue.start < figure.start]
        after = [cue for cue in owners if cue.start >= figure.start]
        found = values(before[-1:])
        if after and not self.reading.of("direction", start=figure.end, end=after[0].end):
            tied = re.fullmatch(
                r"[^,]{0,40}\b(?:for|of|among|from|by|that) (?:the |your )?| ?",
                text[figure.end : after[0].start],
            )
            if not re.search(r"\b(?:than|against|to)\b|比", text[figure.end : after[0].start]):
                found = values(after[:1]) if tied and after[0].value != "you" else found | values(after[:1])
        if (
            before
            and before[-1].value != "you"
            and re.search(
                r"比|[于过后先]|\bthan\b|\b(?:above|below|behind|of)\b",
                text[max(before[-1].start - 8, 0) : before[-1].start],
            )
        ):
            found |= {"you"}
        if not found:
            found = {"you"} | values(self.reading.of("whose", end=figure.start)[-1:])
        return {"player" if owner == "you" else "cohort" for owner in found} | (
            {"player"} if "opponent" in found else set()
        )

    def is_of_owner(self, entry: Entry) -> bool:
        if entry.statistic not in ("value", "count") or entry.whose == "enemy" or entry.metric not in METRICS:
            return entry.whose != "cohort" or self.anywhere("whose", "cohort")
        return entry.whose in self.whose

    def stated(self, kind: str) -> set[str]:
        """The scope that binds the figure: its own clause's, or one that opens the sentence."""
        reading = self.reading
        first = min(f.start for f in reading.figures)
        cues = self.near(kind) or reading.beside(self.figure.start, kind)
        if kind == "champion":
            cues = [cue for cue in cues if not OPPOSED.search(reading.text, 0, cue.start)]
        if cues:
            compared = [
                c
                for c in cues
                if re.search(r"(?:\bthan|比)[^\d,]{0,12}$", reading.text[: c.start])
                and c.start > self.figure.start
            ]
            return values(c for c in cues if c not in compared)
        if (
            "overall" in values(self.near("period"))
            or self.whose == {"cohort"}
            or reading.of(*SCOPES, "role", start=first)
        ):
            return set()
        return values(
            c
            for c in reading.of(kind, end=first)
            if kind != "champion" or not OPPOSED.search(reading.text, 0, c.start)
        )

    def is_of_scope(self, entry: Entry) -> bool:
        within, ledger = entry.within, self.ledger
        game = within.get("game")
        if len(ledger.games) == 1 and entry.whose == "player":
            game = next(iter(ledger.games))
        if entry.whose == "cohort" or entry.statistic in ("gap", "ratio", "target"):
            return self._is_of_role(entry, game)
        for kind in SCOPES:
            has = ({game} if kind == "game" else ledger.linked(kind, game)) if game else {within.get(kind)}
            stated = {ledger.game_ids.get(value, value) for value in self.stated(kind)}
            counts_it = entry.metric in stated or (self.topics == {"games"} and self._is_the_whole(entry))
            if stated and not has & stated and not counts_it:
                return False
        required = [
            (kind, within[kind])
            for kind in ("champion", "result", "item", "zone", "period")
            if kind in within
        ]
        if not all(
            self.anywhere(kind, value) or self._was_earlier(value) or self._goes_unnamed(value)
            for kind, value in required
        ):
            return False
        if "game" in within and len(ledger.games) > 1 and not self._names_game(within["game"], entry):
            return False
        return self._is_of_role(entry, game) and self._is_of_period(entry) and self._is_of_deaths(entry)

    def _is_the_whole(self, entry: Entry) -> bool:
        """The 20 of "Jinx in 8 of your 20 games"."""
        text, figure = self.reading.text, self.figure
        part_follows = re.match(r" ?[场局把](?:对局|比赛|排位)?[中里]", text[figure.end :])
        return (
            not entry.within
            and bool(OUT_OF.search(text, 0, figure.start) or part_follows)
            and len(self.reading.figures) > 1
            and not self._counts_wins()
        )

    def _counts_wins(self) -> bool:
        return bool(self.reading.beside(self.figure.start, "outcome"))

    def _names_game(self, game: str, entry: Entry) -> bool:
        ledger = self.ledger
        cues = [*self.reading.cues, *self.context.cues]
        if any(ledger.game_ids.get(cue.value) == game for cue in cues if cue.kind == "game"):
            return True
        # "Your one Ashe game" and "the game against Zed" name a game too, and so does a time on the clock.
        named = values(cue for cue in cues if cue.kind == "champion")
        single = re.search(
            r"\bgame\b(?<!per game)(?<!a game)|那[一]?[场局把]|有一[场局把]", self.reading.text, re.IGNORECASE
        )
        players = ledger.linked("champion", game) | ledger.linked("opponent", game)
        return not self.reading.of("game") and bool(
            single and (named & players or not named) and (named or entry.unit is Unit.CLOCK)
        )

    def _was_earlier(self, value: str) -> bool:
        return value == "earlier" and bool(
            re.search(r"(?:\bfrom|[从由])\D{0,8}$", self.reading.text[: self.figure.start])
        )

    def _goes_unnamed(self, value: str) -> bool:
        """A lane is read as the role of that name, and a Control Ward as the metric."""
        if value.startswith("item."):
            return ("item", value) not in self.ledger.names.values()
        lanes = {role_name(role) for role in values(self.reading.of("role"))}
        return value.startswith("zone.") and self.ledger.text_of(value) in lanes

    def _is_of_role(self, entry: Entry, game: str | None) -> bool:
        role = entry.within.get("role")
        near = self.near("role") or self.reading.beside(self.figure.start, "role")
        first = min(f.start for f in self.reading.figures)
        stated = {f"role.{cue.value}" for cue in near or self.reading.of("role", end=first)}
        if role:
            mentioned = self.anywhere("role", role.removeprefix("role."))
            implied = role == self.ledger.main_role and (
                entry.metric in METRICS or entry.whose == "cohort" or "period" in entry.within
            )
            return role in stated if stated else mentioned or implied
        narrowed = (
            game or entry.within or entry.statistic == "target" or "overall" in values(self.near("period"))
        )
        own_role = [c for c in near if not any(w.start <= c.start < w.end for w in self.reading.of("whose"))]
        return bool(narrowed) or not own_role or (self.topics == {"games"} and self._is_the_whole(entry))

    def _is_of_period(self, entry: Entry) -> bool:
        if entry.statistic != "value" or entry.metric not in METRICS:
            return True
        said = values(self.near("period"))
        lead_in = self.reading.text[: self.figure.start]
        if entry.within.get("period") == "earlier":
            return "earlier" in said or not (re.search(r"(?:\bto|[到至]|变为) ?$", lead_in) or "now" in said)
        trend = values(self.reading.of("direction")) & {"rose", "fell", "improved", "worsened"}
        compared = values(self.near("direction")) or len(self.reading.figures) > 1
        is_origin = (
            self._was_earlier("earlier")
            and trend
            and not self.reading.of(*SCOPES)
            and not self.reading.of("advice")
        )
        return "period" in entry.within or not (is_origin or (said == {"earlier"} and not compared))

    def _is_of_deaths(self, entry: Entry) -> bool:
        if entry.metric != "deaths":
            return True
        if "stretch" in entry.within:
            return False
        kind, said = entry.within.get("death"), values(self.near("death"))
        if kind:
            return kind in (said or values(self.leading("death")))
        is_whole = OUT_OF.search(self.reading.text, 0, self.figure.start) or re.match(
            r" ?次(?:阵亡|死亡)[中里]", self.reading.text[self.figure.end :]
        )
        return bool(is_whole) or not (said or self.near("zone")) or "zone" in entry.within

    def tie(self) -> tuple[list[Entry], str | None]:
        """The facts that bear the figure out, or else the kind of fault."""
        fitting = [entry for entry in self.candidates() if self.has_value(entry)]
        of_metric = [entry for entry in fitting if self.is_of_metric(entry) and self.is_of_statistic(entry)]
        tied = [entry for entry in of_metric if self.is_of_owner(entry) and self.is_of_scope(entry)]
        if tied:
            return tied, None
        if any("game" not in entry.within or self.reading.of("game") for entry in of_metric):
            return [], "scope"
        pooled = (entry for entries in self.ledger.by_topic.values() for entry in entries if not entry.within)
        return [], "metric" if self.figure.step < 1 and any(map(self.has_value, pooled)) else "number"

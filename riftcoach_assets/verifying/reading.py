"""One clause while it is checked: whose games it speaks of, and which of its words are accounted for."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from resources.messages import Message
from riftcoach_assets.analysis.story_types import Death, Passage
from riftcoach_assets.claims.query import ALL, Query
from riftcoach_assets.gate.figures import Figure
from riftcoach_assets.verifying.review import Review
from riftcoach_assets.verifying.topics import Label, metrics_for, topics_in
from riftcoach_assets.verifying.words import Clause, Word, grammar, values

SIDE_KINDS = ("game", "last", "champion", "role", "result", "period", "whose")
Moment = Death | Passage


@dataclass(frozen=True)
class Ruling:
    holds: bool | None
    """None when the games cannot tell, or the words were not understood."""
    answer: Message | None = None
    """What the games say instead."""
    figure: Figure | None = None
    """The one that is wrong."""


UNDECIDED, HOLDS = Ruling(None), Ruling(True)


def all_of(rulings: Iterable[Ruling]) -> Ruling:
    return min(rulings, key=lambda ruling: [False, None, True].index(ruling.holds), default=HOLDS)


def any_of(rulings: Iterable[Ruling]) -> Ruling:
    return min(rulings, key=lambda ruling: [True, None, False].index(ruling.holds), default=Ruling(False))


def agreed(rulings: Iterable[Ruling]) -> Ruling:
    """The ruling that every reading gives, if there is one."""
    rulings = list(rulings)
    return rulings[0] if len({ruling.holds for ruling in rulings}) == 1 else UNDECIDED


@dataclass(frozen=True)
class Side:
    """Whose figures are meant, and from which games."""

    whose: str = "you"
    """Or "cohort", "opponent", or "earlier" for the player's games before the review."""
    games: Query = ALL

    @property
    def usual_rival(self) -> Side:
        """Wins are compared with losses, and anything else with the peers."""
        other = {"win": "loss", "loss": "win"}.get(self.games.result or "")
        return Side(games=self.games.narrowed(result=other)) if other else replace(self, whose="cohort")


@dataclass(frozen=True)
class Context:
    """What earlier clauses said, and a later one may leave out."""

    side: Side = Side()
    rival: Side | None = None
    label: Label | None = None
    when: str | None = None
    """A minute that a clause of its own gave, as in "At 15 minutes, you are ahead"."""
    moment: Moment | None = None
    """The death or the fight that the sentence is tried against."""


class Reading:
    def __init__(self, clause: Clause, review: Review, context: Context) -> None:
        self.clause, self.review, self.context, self.moment = clause, review, context, context.moment
        self.unread = list(clause.words)
        self.is_unclear = False
        """A check may find that the words can be meant in a way that it cannot test."""
        self.rival_words = self._rival_words()
        self.own_words = [word for word in clause.words if word not in self.rival_words]
        self.topics = topics_in(clause.words)
        inherited = context.label.topic if context.label and not self.topics else None
        self.is_of_deaths = "deaths" in {*values(self.topics), inherited} or (
            clause.says("passive") and bool(clause.of("death"))
        )
        inherited_side = context.rival if clause.says("relative") else None
        self.side = self._side(self.own_words, inherited_side or context.side)
        self.rival = self._rival()

    def left(self, *kinds: str) -> list[Word]:
        return [word for word in self.unread if word.kind in kinds]

    def take(self, *kinds: str, only: Iterable[str] | None = None) -> list[Word]:
        return self.use(*(word for word in self.left(*kinds) if only is None or word.value in only))

    def use(self, *words: Word) -> list[Word]:
        self.unread = [word for word in self.unread if word not in words]
        return list(words)

    def neighbour(self, word: Word, step: int) -> Word | None:
        """The next word or the last, not counting "you" and words that only qualify a topic."""
        words = [w for w in self.clause.words if w is word or (w.kind != "form" and w.value != "you")]
        place = words.index(word) + step
        return words[place] if 0 <= place < len(words) else None

    def part_of(self, champion: Word) -> str:
        """Whether a champion is named as the player's, as the lane opponent or as a killer."""
        clause = self.clause
        may_be_met = clause.follows("lead_on", champion.start) or clause.precedes("its_game", champion.end)
        if may_be_met and not self.review.rows_of(Query(champion=champion.value)):
            return "opponent"
        if clause.follows("played", champion.start) and not clause.follows("opposed", champion.start):
            return "champion"
        is_killing = clause.follows("killer_before", champion.start) or clause.says("kills_you")
        if self.is_of_deaths and is_killing:
            return "killer"
        if clause.follows("opposed", champion.start):
            return "opponent"
        # "Jinx killed you three times and Diana twice."
        is_a_killer = self.is_of_deaths and not self.topics and grammar("kills_you").search(clause.sentence)
        return "killer" if is_a_killer else "champion"

    def label(self, topic: Word | None, *, is_lead: bool = False, is_share: bool = False) -> Label | None:
        """Accounts for the topic and the words that qualify it. With no topic, the last one goes on."""
        said = {word.kind: word.value for word in self.clause.of("when", "rate")}
        if len(values(self.clause.of("when", "rate"))) > len(said):
            return None
        forms = values(self.clause.of("form"))
        is_lead, is_share = is_lead or "lead" in forms, is_share or "share" in forms
        self.take("when", "rate")
        self.take("form", only=("lead", "share"))
        if topic:
            self.use(topic, *(word for word in self.left("topic") if word not in self.topics))
        return self._label(topic, is_lead, is_share)

    def _label(self, topic: Word | None, is_lead: bool, is_share: bool) -> Label | None:
        said, last = {word.kind: word.value for word in self.clause.of("when", "rate")}, self.context.label
        when, rate = said.get("when", self.context.when), said.get("rate")
        own = Label(topic.value, when, rate, is_lead, is_share) if topic else None
        if not last or (own and own.topic != last.topic):
            return replace(own, when=when or last.when) if own and last and is_lead else own
        is_lead, is_share = is_lead or (last.is_lead and not own), is_share or (last.is_share and not own)
        continued = Label(last.topic, when or last.when, rate or last.rate, is_lead, is_share)
        return own if own and (said or not metrics_for(continued)) else continued

    def following(self) -> Context:
        """The context of the next clause."""
        is_lead = bool(values(self.clause.of("form", "direction")) & {"lead", "ahead", "behind"})
        label = self._label(self.topics[-1] if self.topics else None, is_lead and not self.rival, False)
        if self.is_of_deaths and not self.topics and not (label and label.topic == "deaths"):
            label = Label("deaths")
        when = next(iter(values(self.clause.of("when"))), None)
        when = None if when and self.topics else when or self.context.when
        return Context(self.side, self.rival, label, when, self.moment)

    def _rival_words(self) -> list[Word]:
        """Those that say what the subject is compared with."""
        clause = self.clause
        directions = clause.of("direction")
        pivots = clause.of("than") or [w for w in directions if clause.follows("takes_object", w.end)]
        if not pivots:
            return []
        after = [word for word in clause.words if word.start >= pivots[0].end]
        if not clause.of("than") and pivots[0].value in ("ahead", "behind"):
            return after if any(word.value.startswith("cohort") for word in after) else []
        if not directions or directions[-1].start > pivots[0].start:
            # The rival comes first, as in 比别人高 and "compared with others, you die less".
            ends = (n for n, w in enumerate(after) if w.value == "you" or w.kind in ("direction", "topic"))
            return after[: next(filter(None, ends), len(after))]
        return after

    def _rival(self) -> Side | None:
        words = [word for word in self.rival_words if word.kind in SIDE_KINDS]
        if not words or values(words) == {"you"} == {self.side.whose}:
            return None
        is_players = not any(word.value.startswith(("cohort", "earlier", "opponent")) for word in words)
        games = self.side.games.narrowed(game=None) if is_players else Query(role=self.side.games.role)
        return self._side(words, Side(games=games))

    def _side(self, words: list[Word], inherited: Side) -> Side:
        whose = "you" if values(words) & {"you", "now"} or self.topics else inherited.whose
        said: dict[str, object] = {}
        for word in words:
            if word.kind in ("game", "last"):
                said[word.kind] = word.numbers[0]
            elif word.kind == "champion" and self.part_of(word) != "killer":
                said[self.part_of(word)] = word.value
            elif word.kind == "result" or (word.kind == "role" and not self.is_place(word)):
                said[word.kind] = word.value
            elif word.value.startswith("cohort"):
                whose, _, role = word.value.partition(" ")
                said |= {"role": role} if role else {}
            elif word.value == "earlier":
                whose = word.value
        games = inherited.games
        if "overall" in values(words) and not self.review.only_game:
            games = ALL
        elif games.game:
            games = Query(game=games.game)
        elif "game" in said or ("champion" in said and games.champion):
            games = ALL if "game" in said else games.narrowed(opponent=None)
        return replace(inherited, whose=whose, games=games.narrowed(**said))

    def is_place(self, role: Word) -> bool:
        """In "you died most often in mid lane", a role's word is a place on the map."""
        if self.moment or self.clause.of("feat"):
            return True
        is_a_rate = self.clause.of("when", "rate", "direction") or "average" in values(self.clause.words)
        is_a_mean = any(word.figure and word.figure.step < 1 for word in self.clause.words)
        return self.is_of_deaths and role.value != "UTILITY" and not (is_a_rate or is_a_mean)

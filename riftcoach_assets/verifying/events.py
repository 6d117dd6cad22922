"""What happened in a game: a death, a fight, an objective, a multikill, the build."""

from collections.abc import Iterator

from riftcoach_assets.analysis.passages import place_of
from riftcoach_assets.analysis.story_types import Death
from riftcoach_assets.claims.milestones import multikills
from riftcoach_assets.claims.query import Query
from riftcoach_assets.gate.units import Unit
from riftcoach_assets.verifying.deaths import death_conditions
from riftcoach_assets.verifying.quantifiers import quantified
from riftcoach_assets.verifying.reading import UNDECIDED, Moment, Reading, Ruling, all_of, any_of
from riftcoach_assets.verifying.review import Row
from riftcoach_assets.verifying.values import Value, compare_figure
from riftcoach_assets.verifying.words import Word, clocks_in, values

# A text may time a moment by anything that led up to it or followed.
SAME_MOMENT_S, SAME_PLAY_S = 60, 150


def check_moment(reading: Reading) -> Iterator[Ruling]:
    """Whether what the clause says is true of the one death or fight that the sentence is tried against."""
    moment, clause = reading.moment, reading.clause
    if moment is None:
        return
    if not (clause.of("item") or "duration" in values(reading.topics)):
        for word in reading.use(*clocks_in(reading.unread)):
            yield Ruling(_is_at(word, moment))
    if isinstance(moment, Death):
        yield from _check_death(reading, moment)
    else:
        yield from _check_fight(reading, moment)
    # "You had no takedown" may be of the moment or of the whole game.
    reading.is_unclear |= bool(reading.left("topic"))


def _is_at(clock: Word, moment: Moment) -> bool | None:
    assert clock.figure
    start, end = (moment.timestamp_ms,) * 2 if isinstance(moment, Death) else (moment.start_ms, moment.end_ms)
    if clock.figure.fits(start // 1000) or start // 1000 <= clock.figure.size <= end / 1000:
        return True
    return None if start / 1000 - SAME_MOMENT_S <= clock.figure.size <= end / 1000 + SAME_MOMENT_S else False


def _check_death(reading: Reading, death: Death) -> Iterator[Ruling]:
    if reading.is_of_deaths or not reading.left("outcome", "score"):
        is_caught = "ganked" in values(reading.left("death"))
        for sort, fits in death_conditions(reading).items():
            # Anyone who dies may loosely be said to have been caught.
            # A fight may begin in one place and end in another.
            is_loose = is_caught if sort == "kind" else sort == "place" and reading.clause.has("fight")
            yield Ruling(fits(death) or (None if is_loose else False))
    stories = reading.review.stories(Query(game=reading.side.games.game)) or []
    for word in reading.take("ordinal", only=None if reading.is_of_deaths else []):
        yield Ruling(stories[0].deaths[int(word.value) :][:1] == [death] if stories else None)
    gold = {"unspent_gold": death.estimated_unspent_gold, "shutdown_gold": death.shutdown_gold}
    reading.is_unclear |= bool(reading.left("figure")) and not values(reading.topics) & {*gold, "win_chance"}
    for topic in (topic for topic in reading.topics if topic.value in gold):
        figures, size = reading.take("figure"), gold[topic.value]
        reading.take("topic", only=[topic.value, "gold"])
        found = [] if size is None else [Value(size)]
        yield all_of(compare_figure(w.figure, found) for w in figures if w.figure) if figures else UNDECIDED


def _check_fight(reading: Reading, fight: Moment) -> Iterator[Ruling]:
    assert not isinstance(fight, Death)
    if reading.is_of_deaths or reading.left("quantifier"):
        return
    sign = -1 if reading.take("whose", only=["enemy"]) else 1
    reading.take("whose", only=["team"])
    score = [fight.kills_for, fight.kills_against][::sign]
    if reading.take("death", only=["fight"]) or reading.left("score"):
        for word in reading.take("outcome"):
            yield Ruling(score[0] != score[1] and (score[0] > score[1]) == (word.value == "win"))
    for word in reading.take("score", "record"):
        # Writers differ on which side's kills come first.
        yield Ruling(word.numbers == score or (None if word.numbers == score[::-1] else False))
    for word in reading.take("zone", "role"):
        said = reading.clause.sentence[word.start : word.end].lower()
        zone = place_of(fight) or fight.told
        yield Ruling((zone and any(said in name for name in zone.translations().values())) or None)
    if reading.take("topic", only=["win_chance", "win_rate"]) and sign > 0:
        if fight.before is None or fight.after is None:
            yield UNDECIDED
            return
        for word in reading.take("direction", only=["rose", "fell"]):
            yield Ruling((fight.after > fight.before) == (word.value == "rose"))
        chances = {"from": fight.before, "to": fight.after}
        for word in reading.left("figure"):
            ends = [size for end, size in chances.items() if reading.clause.follows(end, word.start)]
            if word.figure and word.figure.unit is Unit.SHARE and ends:
                yield compare_figure(reading.use(word)[0].figure or word.figure, [Value(100 * ends[-1])])


def check_fights(reading: Reading) -> Iterator[Ruling]:
    """Whether none, most or all of a game's fights were won, or had a takedown by the player."""
    stories = reading.review.stories(reading.side.games) if reading.side.games.game else None
    if not (stories and reading.left("quantifier") and reading.clause.has("fight")) or reading.is_of_deaths:
        return
    fights = stories[0].fights
    if reading.moment or reading.left("figure") or len(reading.left("outcome", "topic")) != 1:
        return
    if outcomes := values(reading.take("outcome")):
        sign = 1 if outcomes == {"win"} else -1
        count = sum(sign * (fight.kills_for - fight.kills_against) > 0 for fight in fights)
        reading.take("whose", only=["team"])
    elif reading.take("topic", only=["takedowns"]):
        count = sum(bool(fight.part.kills or fight.part.assists) for fight in fights)
    else:
        return
    reading.take("death", only=["fight"])
    yield Ruling(quantified(reading, count, len(fights)))


def check_feat(reading: Reading) -> Iterator[Ruling]:
    """First blood, a multikill, or an epic monster."""
    rows = reading.review.rows_of(reading.side.games)
    if len(reading.left("feat")) != 1 or reading.review.stories(reading.side.games) is None:
        return
    feat = reading.take("feat")[0].value
    whose = values(reading.take("whose", only=["team", "enemy"]))
    is_not_taken = reading.clause.says("gave") or (feat.isupper() and not reading.clause.says("took"))
    if len(whose) > 1 or is_not_taken or (feat.isdigit() and whose):
        yield UNDECIDED
        return
    times = [time for row in rows for time in _feats(reading, row, feat, next(iter(whose), "you"))]
    for clock in (word.figure for word in reading.use(*clocks_in(reading.clause.words)) if word.figure):
        times = [(ms, is_sure) for ms, is_sure in times if abs(ms / 1000 - clock.size) <= SAME_PLAY_S]
        times = [(ms, is_sure and abs(ms / 1000 - clock.size) <= SAME_MOMENT_S) for ms, is_sure in times]
    if reading.left("steal") and not whose:
        times = [(ms, is_sure) for ms, is_sure in times if is_sure]
    counts = [Value(sum(is_sure for _, is_sure in times)), Value(len(times), is_likely=False)]
    holds = True if counts[0].size else None if times else False
    reading.take("unit", only=["single", "times"])
    if reading.take("quantifier", only=["none"]):
        yield Ruling(None if holds is None else not holds)
    elif figures := reading.take("figure"):
        yield all_of(compare_figure(word.figure, counts, is_count=True) for word in figures if word.figure)
    else:
        # Where and how it happened are not checked, and can only make it less true.
        is_detailed = reading.take("zone", "role", "steal") or reading.moment
        yield Ruling(None if holds and is_detailed else holds)


def _feats(reading: Reading, row: Row, feat: str, whose: str) -> list[tuple[int, bool]]:
    """When each happened, and whether it surely counts: "you took Baron" may be said of the team."""
    events = [event for event in reading.review.takedowns if event["match_id"] == row["match_id"]]
    kills, me = [event for event in events if event["type"] == "CHAMPION_KILL"], row["participant_id"]
    if feat.isdigit():
        times = [kill["timestamp_ms"] for kill in kills if kill["participant_id"] == me]
        return [(time, True) for time, run in zip(times, multikills(times), strict=True) if run == int(feat)]
    chosen = [event for event in events if event["kind"] == feat]
    if feat == "first_blood":
        takers = [id for kill in kills[:1] for id in (kill["participant_id"], *(kill["assist_ids"] or ()))]
        chosen = kills[:1] if whose != "you" or me in takers else []
    return [
        (event["timestamp_ms"], whose != "you" or event["participant_id"] == me)
        for event in chosen
        if (event["team_id"] == row["team_id"]) != (whose == "enemy")
    ]


def check_build(reading: Reading) -> Iterator[Ruling]:
    game = reading.review.listed.get(reading.side.games.game or 0)
    if not (game and reading.left("item", "setup")):
        return
    build, is_denied = game.build, bool(reading.take("quantifier", only=["none"]))
    for word in reading.take("setup"):
        yield Ruling(any(c.name.of("en") == word.value for c in (*build.runes, *build.spells)) != is_denied)
    finished = [item.name.of("en") for item in build.completed_items or ()]
    owned = [*(build.completed_items or ()), *build.final_items, *filter(None, [build.boots])]
    for word in reading.take("item") if len(reading.left("item")) == 1 else []:
        times = [item.bought_s for item in owned if item.name.of("en") == word.value]
        is_known = build.completed_items is not None
        is_traceable = times or (is_known and word.value in reading.review.finished_items)
        if not is_traceable or (reading.left("ordinal") and not is_known):
            # A component leaves no trace in the build, and an old patch may have no recipes.
            yield UNDECIDED
            continue
        yield Ruling(None if is_denied and reading.left("figure", "ordinal") else bool(times) != is_denied)
        for ordinal in reading.take("ordinal"):
            is_in_place = finished[int(ordinal.value) :][:1] == [word.value]
            yield Ruling(is_in_place or (False if word.value in finished or not times else None))
        for clock in (w.figure for w in reading.use(*clocks_in(reading.unread)) if w.figure):
            yield any_of(compare_figure(clock, [] if time is None else [Value(time)]) for time in times)

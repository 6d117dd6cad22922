"""The catalogues against each other, and against every `say` in the source."""

import ast
import re
import shutil
from functools import cache
from pathlib import Path
from typing import get_args

import pytest
from fluent.syntax import ast as fluent
from fluent.syntax import parse
from jinja2 import Environment, nodes

from resources import messages
from resources.glm_replies import KIND_BY_FINISH, KIND_BY_STATUS
from resources.messages import CATALOGUES, Message, interface_langs, say
from resources.riot import errors
from riftcoach_assets.claims.query import Grouping
from riftcoach_assets.deaths.table import DeathKind, ObjectiveKind
from riftcoach_assets.deaths.zones import ZONES
from riftcoach_assets.fetching.selection import UnavailableReason
from riftcoach_assets.matches.queues import QUEUES
from riftcoach_assets.matches.schema import ROLES
from riftcoach_assets.metrics.registry import METRICS
from tests.support.history_fixtures import history

ROOT = Path(__file__).parents[1]
PACKAGES = ("riftcoach", "riftcoach_assets", "knowledge", "resources", "sensors", "schedules")


@cache
def arguments_by_key(lang):
    text = (CATALOGUES / f"{lang}.ftl").read_text(encoding="utf-8")
    entries = parse(text).body
    assert [entry.content for entry in entries if isinstance(entry, fluent.Junk)] == []
    found = [
        (entry.id.name, set(re.findall(r"\$(\w+)", text[entry.span.start : entry.span.end])))
        for entry in entries
        if isinstance(entry, fluent.Message)
    ]
    assert len(dict(found)) == len(found)
    return dict(found)


def patterns_of(key):
    """A key in the source may be a choice of keys, or have a part that is computed."""
    match key:
        case ast.Constant(text) | nodes.Const(value=text):
            return [re.escape(text)]
        case nodes.Concat(nodes=parts):
            return ["".join(re.escape(p.value) if isinstance(p, nodes.Const) else r"\w+" for p in parts)]
        case ast.IfExp(_, one, other) | nodes.CondExpr(expr1=one, expr2=other):
            return patterns_of(one) + patterns_of(other)
        case ast.JoinedStr(parts):
            return ["".join(re.escape(p.value) if isinstance(p, ast.Constant) else r"\w+" for p in parts)]
    return []


@cache
def calls():
    """Each one's place, its key as a pattern, and its arguments' names, or None if some are computed."""
    errors_of_riot = {error.__name__ for error in vars(errors).values() if isinstance(error, type)}
    found = []
    for path in (path for package in PACKAGES for path in (ROOT / package).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            name = isinstance(node, ast.Call) and getattr(node.func, "id", None)
            if name == "say" or (name == "GlmError" and isinstance(node.args[0], ast.Constant)):
                keys = [("glm-" if name == "GlmError" else "") + key for key in patterns_of(node.args[0])]
            elif name in errors_of_riot - {"RiftCoachError"}:
                keys = [f"riot-{name}"]
            else:
                continue
            given = {keyword.arg for keyword in node.keywords}
            found += [(f"{path.name}:{node.lineno}", key, None if None in given else given) for key in keys]
    for path in ROOT.glob("riftcoach*/*/templates/*.html"):
        for call in Environment().parse(path.read_text(encoding="utf-8")).find_all(nodes.Call):
            if getattr(call.node, "name", None) == "say":
                given = {keyword.key for keyword in call.kwargs}
                found += [(f"{path.name}:{call.lineno}", key, given) for key in patterns_of(call.args[0])]
    return found


@pytest.mark.parametrize("lang", sorted({*interface_langs()} - {"en"}))
def test_each_catalogue_has_the_keys_and_arguments_of_the_english_one(lang):
    english, other = arguments_by_key("en"), arguments_by_key(lang)
    assert english.keys() ^ other.keys() == set()
    # A language with no plural has no use for a count that only chooses one.
    assert {key for key in english if not english[key] - {"count"} <= other[key] <= english[key]} == set()


def test_every_call_names_a_message_and_gives_its_arguments():
    catalogue = arguments_by_key("en")
    unmet = [
        (place, pattern)
        for place, pattern, given in calls()
        if not any(
            re.fullmatch(pattern, key) and (given is None or needed <= given)
            for key, needed in catalogue.items()
        )
    ]
    assert len(calls()) > 400
    assert unmet == []


def test_every_message_is_used():
    used = re.compile("|".join({pattern for _, pattern, _ in calls()}))
    assert [
        key for key in arguments_by_key("en") if not (used.fullmatch(key) or key.startswith("metric-"))
    ] == []


def test_every_member_of_a_family_has_its_message():
    families = {
        "metric-{}": METRICS,
        "metric-{}-synonyms": METRICS,
        "queue-{}": QUEUES,
        "label-role_{}": ROLES,
        "findings-{}": ROLES,
        "zone-{}": ZONES,
        "by-{}": set(get_args(Grouping)) - {"game"},
        "story-{}": (*get_args(DeathKind), *get_args(ObjectiveKind)),
        "conclusions-{}": get_args(DeathKind),
        "unavailable-{}": get_args(UnavailableReason),
        "glm-{}": (*KIND_BY_STATUS.values(), *KIND_BY_FINISH.values()),
    }
    keys = {shape.format(member) for shape, members in families.items() for member in members}
    assert keys - arguments_by_key("en").keys() == set()
    assert {key for key in arguments_by_key("en") if key.startswith("metric-")} <= keys


def test_a_missing_argument_is_an_error_and_a_value_stays_text():
    with pytest.raises(LookupError, match="name"):
        say("players-removed", other=1).of("zh")
    assert say("players-removed", name="{ $name } 12345").of("en").startswith("{ $name } 12345 is")
    assert say("ddragon-unknown_item", id=12345) == Message.translated(
        {"en": "Unknown item 12345", "zh": "未知装备 12345"}
    )
    assert say("players-removed", name="x" * 10_000).of("en").endswith("Their reviews stay.")


def test_a_third_language_is_one_file(tmp_path, monkeypatch, cli, store, review):
    shutil.copytree(CATALOGUES, tmp_path / "catalogues")
    english = (CATALOGUES / "en.ftl").read_text(encoding="utf-8")
    (tmp_path / "catalogues/de.ftl").write_text(
        english.replace("Nobody is tracked.", "Niemand wird verfolgt."), "utf-8"
    )
    monkeypatch.setattr(messages, "CATALOGUES", tmp_path / "catalogues")
    monkeypatch.setenv("RIFTCOACH_LANG", "de_DE")
    assert cli("players", "list").out.startswith("Niemand wird verfolgt.")
    store(history(1))
    assert review()["lang"] == "en"


def test_a_message_is_worded_when_another_thread_replaces_the_bundle(monkeypatch):
    monkeypatch.setattr(messages, "_bundle", messages._bundle.__wrapped__)
    monkeypatch.setattr(messages, "_pattern", messages._pattern.__wrapped__)
    assert "Blue" in say("teams-unknown", name="Blue").of("en")

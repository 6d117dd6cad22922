"""A scripted model server, and a small dossier and a cache to run the gate with."""

import pytest

from tests.support.glm_server import KEY, GlmServer


@pytest.fixture
def glm_server(monkeypatch):
    """`glm_server("lies")` or `glm_server(judge="harsh")` starts one and points the settings at it."""
    servers = []

    def start(writer="well_behaved", *, timeout=None, **scripts):
        servers.append(GlmServer(writer, **scripts))
        monkeypatch.setenv("ZHIPUAI_API_KEY", KEY)
        monkeypatch.setenv("ZHIPUAI_BASE_URL", servers[-1].url)
        if timeout:
            monkeypatch.setenv("RIFTCOACH_MODEL_TIMEOUT_SECONDS", str(timeout))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


class MemoryCache(dict):
    read = dict.get
    write = dict.__setitem__


@pytest.fixture
def reply_cache():
    return MemoryCache()


CONCLUSIONS = {
    "en": {
        "verdict": ("You won {{win_rate}} of your games on {{champion.222}}.",),
        "weaknesses": ("Your CS at 10 is {{cs_at_10}}, against {{cs_at_10.cohort}} for others [last-hit].",),
        "strengths": (),
        "next_step": ("Over your next 10 games: last-hit alone for 12 minutes, 3 times a week [last-hit].",),
    },
    "zh": {
        "verdict": ("你用{{champion.222}}的胜率是 {{win_rate}}。",),
        "weaknesses": ("你的 10 分钟补刀是 {{cs_at_10}}，同位置玩家是 {{cs_at_10.cohort}} [last-hit]。",),
        "strengths": (),
        "next_step": ("接下来 10 场：在训练模式里单独补刀 12 分钟，每周 3 次 [last-hit]。",),
    },
}
DRILL = {
    "en": "Last-hit alone for 12 minutes, 3 times a week.",
    "zh": "在训练模式里单独补刀 12 分钟，每周 3 次。",
}


@pytest.fixture
def small_dossier():
    """`small_dossier("zh")`: a bot laner who farms too little."""
    from resources.messages import Message
    from riftcoach_assets.gate.statements import Dossier, Evidence
    from riftcoach_assets.gate.units import Unit
    from riftcoach_assets.verifying.fact_types import Fact, Name, Scope

    def fact(fact_id, value, unit=Unit.NUMBER, decimals=1, **within):
        metric, _, whose = fact_id.partition(".")
        return Fact(
            id=fact_id,
            metric=metric,
            scope=Scope(whose=whose or "player", within=within),
            value=value,
            unit=unit,
            decimals=decimals,
            sample_size=20,
            label=Message.verbatim(fact_id.replace("_", " ")),
            sources=("EUW1_7000000001",),
        )

    def build(lang="en", **changes):
        fields = {
            "facts": (
                fact("win_rate", 0.45, Unit.SHARE, 0, champion="champion.222"),
                fact("cs_at_10", 61.35),
                fact("cs_at_10.cohort", 72.8),
                fact("gold_diff_at_15", -1234.4, decimals=0),
                fact("death", 754.8, Unit.CLOCK),
            ),
            "names": (
                Name(
                    id="champion.222",
                    kind="champion",
                    text=Message.translated({"en": "Jinx", "zh": "金克丝"}),
                ),
                Name(
                    id="game.3",
                    kind="game",
                    text=Message.translated({"en": "game 3", "zh": "第 3 场"}),
                    links={"champion": ("champion.222",)},
                ),
            ),
            "evidence": (
                Evidence(id="last-hit", title="Last-hitting", text="Be patient.", drill=DRILL[lang]),
            ),
            "conclusions": CONCLUSIONS[lang],
        }
        return Dossier(lang=lang, **fields | changes)

    return build

"""Memory at scale: planted facts in a 2,000-turn history, and routing time at 100,000 memories.

    python -m benchmarks.recall [MODEL]

MODEL is a fastembed model, for the questions that share no word with their fact.
"""

import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median, quantiles

import numpy as np
import sqlalchemy as sa
import yaml

from benchmarks.real import rate
from knowledge.embedding import Embedder, choose_embedder
from knowledge.fulltext import EXAMPLES
from resources.database import open_database
from resources.settings import Settings
from riftcoach_assets.memory import recall
from riftcoach_assets.memory.coach_file import load_coach
from riftcoach_assets.memory.conversations import open_conversation, receive, save_reply
from riftcoach_assets.memory.personas import save_persona
from riftcoach_assets.memory.router import Router, tokens
from riftcoach_assets.memory.write_backs import Inferred, InferredDecision, write_back
from riftcoach_assets.players.store import save_player

TURNS, MEMORIES, BUDGET = 2_000, 100_000, 20_000
FACTS = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
CHATTER = [
    question for asked in yaml.safe_load(EXAMPLES.read_bytes()).values() for question in asked.split(" | ")
]


def router_for(settings, database, name, embedder):
    player = save_player(database, "local", name=name, platform=None, puuids=[name])
    coach = load_coach(settings)
    save_persona(database, "local", coach.persona)
    return Router(database, player, coach, embedder), open_conversation(database, player)


def live_through(router, conversation, facts, turns=TURNS):
    """Small talk about the game, with each fact said once, after an earlier version of it if it has one."""
    rng = Random(6)
    script = {}
    for fact, place in zip(facts, rng.sample(range(0, turns // 2 - 10), len(facts)), strict=True):
        script[place + turns // 2 if "was" in fact else place] = InferredDecision(
            topic=fact["ask"], text=fact["is"]
        )
        if "was" in fact:
            script[place] = InferredDecision(topic=fact["ask"], text=fact["was"])
    for number in range(turns):
        decision = script.get(number)
        turn = receive(
            router.database, conversation, str(number), decision.text if decision else rng.choice(CHATTER)
        )
        turn.reply = " ".join(rng.sample(CHATTER, 6))
        with router.database.engine.begin() as connection:
            save_reply(connection, turn)
            write_back(connection, router.player, turn, Inferred(decisions=[decision] if decision else []))
            router.advance(connection, turn)
            if router.embedder and number % 32 == 0:
                recall.index_new_memories(connection, router.player.id, router.embedder)


def asked(router, conversation, facts, wording):
    """For each fact: whether it reached the prompt, whether its old version did, and the prompt's size."""
    for fact in facts:
        turn = receive(router.database, conversation, f"{wording}/{fact['ask']}", fact[wording])
        prompt = router.route(turn, BUDGET)
        yield (
            fact["is"] in str(prompt["remembered"]),
            "was" in fact and fact["was"] in str(prompt),
            tokens(prompt),
        )


def routing_ms(settings, database):
    """One player holds them all. The time of embedding the question is left out."""
    rng = np.random.default_rng(1)
    topics = rng.normal(size=(500, recall.DIMENSIONS))
    embedder = Embedder(
        "random", lambda texts: topics[rng.integers(500, size=len(texts))] + rng.normal(size=topics.shape[1])
    )
    router, conversation = router_for(settings, database, "Many#1", embedder)
    terms = {text: recall.key_words(text) for text in CHATTER}
    with database.engine.begin() as connection:
        for start in range(10**6, 10**6 + MEMORIES, 1_000):
            texts = dict(enumerate(rng.choice(CHATTER, 1_000).tolist(), start))
            same = {
                "player_id": router.player.id,
                "kind": "turn",
                "long_term": True,
                "inferred": True,
                "has_terms": True,
            }
            rows = [{"id": id, "text": text} for id, text in texts.items()]
            connection.execute(recall.MEMORIES.insert().values(**same, embedder="random"), rows)
            vectors = [
                {"memory_id": id, **recall.stored_form(embedder.embed([id])[0].round(2))} for id in texts
            ]
            connection.execute(recall.VECTORS.insert().values(player_id=router.player.id), vectors)
            words = [{"term": term, "memory_id": id} for id, text in texts.items() for term in terms[text]]
            connection.execute(recall.TERMS.insert().values(player_id=router.player.id), words)
        connection.execute(sa.text("ANALYZE"))
    times = []
    for number, question in enumerate(CHATTER[::10]):
        turn = receive(database, conversation, str(number), question)
        began = time.perf_counter()
        router.route(turn, BUDGET)
        times.append(1000 * (time.perf_counter() - began))
    return median(times), quantiles(times, n=20)[-1]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        settings = Settings.model_construct(home=Path(home), embedding_model=next(iter(sys.argv[1:]), None))
        with open_database(settings) as database:
            ways = [("ask", None), *([("reworded", choose_embedder(settings))] if sys.argv[1:] else [])]
            for wording, embedder in ways:
                for lang, facts in FACTS.items():
                    router, conversation = router_for(settings, database, f"{wording}#{lang}", embedder)
                    live_through(router, conversation, facts)
                    found, stale, sizes = zip(*asked(router, conversation, facts, wording), strict=True)
                    print(
                        f"{lang}, {wording}: {rate(found)};",
                        f"superseded {sum(stale)}; at most {max(sizes)} of {BUDGET} tokens",
                    )
            print(
                "Routing at 100,000 memories: median {:.0f} ms, p95 {:.0f} ms".format(
                    *routing_ms(settings, database)
                )
            )

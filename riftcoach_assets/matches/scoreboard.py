"""The `matches` table and the base of `player_games`: what the end-of-game screen shows."""

from collections.abc import Iterator, Sequence

import polars as pl

from riftcoach_assets.matches.game import Game
from riftcoach_assets.matches.packing import mixed_rows
from riftcoach_assets.matches.replies import Participant, Perks
from riftcoach_assets.matches.schema import GameColumns, Matches, Scoreboard

# What the role quest's slot holds when it holds no boots: a token, or a support's Control Wards.
NOT_BOOTS = {*range(1200, 1300), 2055}
GAME_NAMES = [name for name in GameColumns.column_names() if name != "match_id"]
OWN_DTYPES = pl.Schema({name: dtype for name, dtype in Scoreboard.dtypes().items() if name not in GAME_NAMES})


def matches_table(games: Sequence[Game]) -> pl.DataFrame:
    return mixed_rows([match_row(game) for game in games], Matches.dtypes())


def players_table(games: Sequence[Game], matches: pl.DataFrame) -> pl.DataFrame:
    players = mixed_rows([row for game in games for row in player_rows(game)], OWN_DTYPES)
    game_of_row = [index for index, game in enumerate(games) for _ in game.players]
    return players.hstack(matches[game_of_row, GAME_NAMES])


def match_row(game: Game) -> dict[str, object]:
    match = game.match
    return {
        "match_id": match.match_id,
        "platform": match.match_id.partition("_")[0].lower(),
        "queue_id": match.queue_id,
        "mode": game.mode,
        "custom": match.custom,
        "season": match.patch.season,
        "patch": str(match.patch),
        "started_at": match.started_at,
        "duration_s": match.duration_s,
        "counted": game.uncounted_reason is None,
        "uncounted_reason": game.uncounted_reason,
        "timeline_status": game.timeline_status,
        "source": match.source,
        "timeline_source": game.timeline_source,
        "generated": match.generated,
        "winning_team": game.winning_team,
        "wards_recorded": game.wards_recorded,
        "plates_reliable": game.plates_reliable,
    }


def player_rows(game: Game) -> Iterator[dict[str, object]]:
    opponents = lane_opponents(game)
    for player in game.players:
        opponent = opponents.get(player.participant_id)
        perks = player.perks or Perks()
        shards = perks.stat_perks
        plates = player.challenges.turret_plates_taken if player.challenges else None
        yield {
            "match_id": game.match.match_id,
            "participant_id": player.participant_id,
            "puuid": player.puuid,
            "riot_id": riot_id_of(player),
            "summoner_name": player.summoner_name or None,
            "team_id": player.team_id,
            "subteam_id": player.player_subteam_id or None,
            "placement": player.subteam_placement or None,
            "role": game.roles.get(player.participant_id),
            "role_inferred": player.participant_id in game.inferred_roles,
            "champion_id": player.champion_id,
            "champion_name": player.champion_name,
            "win": player.win,
            "opponent_id": opponent.participant_id if opponent else None,
            "opponent_champion_id": opponent.champion_id if opponent else None,
            "kills": player.kills,
            "deaths": player.deaths,
            "assists": player.assists,
            "cs": player.total_minions_killed + player.neutral_minions_killed,
            "gold": player.gold_earned,
            "damage": player.total_damage_dealt_to_champions,
            "level": player.champ_level,
            "objective_damage": player.damage_dealt_to_objectives,
            "turret_damage": player.damage_dealt_to_turrets,
            "time_dead_s": player.total_time_spent_dead,
            "vision_score": player.vision_score,
            "wards_placed": player.wards_placed if game.wards_recorded else None,
            "wards_killed": player.wards_killed,
            "control_wards": player.detector_wards_placed if game.wards_recorded else None,
            "plates": int(plates) if plates is not None and game.plates_reliable else None,
            "items": final_items(player),
            "trinket": player.item6 or None,
            "role_bound_item": player.role_bound_item or None,
            "runes": [pick.perk for style in perks.styles for pick in style.selections if pick.perk],
            "rune_styles": [style.style for style in perks.styles if style.style],
            "shards": present(shards.offense, shards.flex, shards.defense) if shards else [],
            "spells": present(player.summoner1_id, player.summoner2_id),
        }


def lane_opponents(game: Game) -> dict[int, Participant]:
    by_role: dict[str | None, list[Participant]] = {}
    for player in game.players:
        by_role.setdefault(game.roles.get(player.participant_id), []).append(player)
    opponents = {}
    for role, pair in by_role.items():
        if role and len(pair) == 2 and pair[0].team_id != pair[1].team_id:
            opponents[pair[0].participant_id], opponents[pair[1].participant_id] = pair[1], pair[0]
    return opponents


def riot_id_of(player: Participant) -> str | None:
    # The field was renamed in late 2023.
    name = player.riot_id_game_name or player.riot_id_name
    return f"{name}#{player.riot_id_tagline}" if name and player.riot_id_tagline else None


def final_items(player: Participant) -> list[int]:
    # A bot laner's finished quest moves their boots out of the six slots.
    moved = 0 if player.role_bound_item in NOT_BOOTS else player.role_bound_item
    return present(*player.items, moved)


def present(*ids: int) -> list[int]:
    """Riot writes 0 for an empty slot."""
    return list(filter(None, ids))

### RiftCoach in English. A key starts with its subject. Another language is a copy of this file, under its own code.

advice-deaths_per_10 = give away fewer deaths for nothing
advice-deaths_before_15 = die less in the first 15 minutes
advice-picked_off_per_10 = get picked off less
advice-repeat_deaths_per_10 = after a death, play safe until you are back in step
advice-gold_wait_s = go back and spend your gold sooner
advice-wards_placed_per_10 = place more wards
advice-wards_killed_per_10 = clear more wards
advice-control_wards_per_10 = buy and place control wards
advice-objective_wards = ward before the fight for an objective
advice-objective_participation = be there when your team fights for an objective
advice-cs_at_10 = get more farm in the first ten minutes
advice-cs_diff_at_15 = keep up with your opponent in farm
advice-cs_per_min = farm more
advice-cs_per_min_after_15 = keep farming between fights
advice-xp_diff_at_10 = keep up with your opponent in experience
advice-damage_diff_at_10 = take fewer trades that you lose

ask-abstained = No note answers that. The notes cover how to play and practise, and this season's rules, not particular champions or builds.
ask-drill = Drill: { $drill }
ask-skipped = Skipped the note { $path }: { $reason }
ask-no_vectors = Searched by words alone. { $reason }
ask-own_games = Only your own games can answer that. Try riftcoach stats "Name#TAG", with --by champion, opponent, month or previous-result, or ask in riftcoach chat "Name#TAG".

attention-title = Needs attention.
attention-reached = The plan's target for { $label } is reached: set the next.
attention-plan_worse = Clearly worse in { $label } since the plan began.
attention-streak = Lost the last { $count } games.
attention-poor_form = Won only { $wins } of { $games }.
attention-declining = Clearly worse than before in { $label }.
attention-not_polled = Riot is not listing their new games.

audit-no_reply = { $match_id } is in the tables, but its reply is gone. Import it again.
audit-table = The table { $table } is damaged ({ $fault }). Run riftcoach import --rebuild.
audit-damaged = The stored reply of { $match_id } fails its checksum. Restore the lake's raw folder from a backup.
audit-doubled = The reply of { $match_id } is stored twice.

banner-no_key = There is no Riot key, so no new games are fetched.
banner-key_rejected = The Riot key has expired or is wrong, so new games are not arriving. Get a new one at developer.riotgames.com.
banner-outage = Riot's API is having an outage or cannot be reached, so new games are late. Check your connection; RiftCoach keeps trying, and loses no game.

build-possession = Viego's final items are left out: they may belong to a champion he was possessing.
build-no_purchases = There is no record of this game's purchases, so item timings are unknown.
build-no_recipes = Item data for this patch was unavailable, so items and runes are not named.
build-uncertain_order = An item is missing from the purchase record or the item data, so the order of completed items is uncertain.

by-champion = Champion
by-opponent = Lane opponent
by-role = Role
by-teammate = Teammate
by-queue = Queue
by-season = Season
by-month = Month
by-side = Side
by-length = Game length
by-result = Result
by-lane = Lane at 15 minutes
by-first_blood = First blood
by-first_dragon = First dragon
by-first_baron = First Baron
by-first_turret = First turret
by-multikill = Largest multikill
by-losses_before = Losses just before
by-previous_result = Previous result
by-session_game = Place in a session

celery-not_installed = RIFTCOACH_BROKER_URL needs Celery. Install RiftCoach with its cluster extra.
celery-not_shared = Workers need RIFTCOACH_BROKER_URL, RIFTCOACH_DATABASE_URL and RIFTCOACH_LAKE_URL, the same on every machine.

chart-curve = { $game }: { $champion }, { $result }, { $scoreline }
chart-turn = { $time }, { $before } → { $after }: { $description }
chart-curves = The curve is your team's chance of winning, against the game clock.
chart-map = Your base is at the bottom left, whichever side you played. Top lane is always along the top.
chart-buckets = Your deaths in each five minutes, added up over { $count } games
chart-lane_lead = Gold against your lane opponent
chart-mean_lane_lead = Gold against your lane opponent, on average
chart-progress = Games since the plan began. Dashed: where you began. Green: the target
chart-interval = Your level now is likely between { $low } and { $high }. With no real change it would be about { $expected }.
chart-chance = Your team's chance of winning
chart-turns = one of the largest swings, as listed
chart-own_death = your death
chart-plays = The kills and objectives on the map
chart-ours = for your team
chart-theirs = for the enemy
chart-objective = an objective
chart-minutes = Minutes of the game
chart-days = A dot for each game, by month and day. Dashed: other players
chart-days_level = A dot for each game, by month and day. Dashed: level

chat-no_key = Chat needs a model. Set ZHIPUAI_API_KEY, and ZHIPUAI_BASE_URL for a server other than Zhipu's.
chat-opened = Conversation { $id }, about { $name }. Ctrl-C ends it.
chat-no_model = I cannot answer in my own words just now. { $reason }
chat-too_long = A message can have up to { NUMBER($limit, useGrouping: 1) } characters.
chat-review_failed = The review could not be made. { $reason }
chat-review_rejected = The review did not pass its checks, so nothing was published.
chat-reviewed = { $verdict } The whole report is { $id } in the list of reviews.
chat-id_too_long = A message's id can have up to { $limit } characters.
chat-no_game = No stored game fits.
chat-gone = This conversation has been forgotten. Start another with riftcoach chat.
chat-id_reused = The id { $id } belongs to another message.
chat-of_game = The following is from your { $queue } game of { $day } on { $champion }.
chat-of_recent_games = The following is from your newest { $count } games of { $queue }.
chat-limit_no_answer = I go only by your finished games and the coaching notes, and I have no answer to that from them.
chat-limit_nearest = I cannot answer exactly that. The nearest that your games show is this.
chat-limit_why = The games show what happened, not why.
chat-limit_ladder = Riot's match data has no LP, rank history or MMR, so I cannot follow those.
chat-limit_unrecorded = Riot's match data does not record waves, cooldowns, ward positions, mechanics or chat.
chat-limit_champions = The coaching notes cover how to play and practise, and this season's rules, not particular champions or builds.
chat-span = Your stored games run from { $first } to { $last }; /review fetches newer ones.
chat-unknown_conversation = There is no conversation { $id } about { $name }.
chat-empty = Type a question first.

claim-no_games = No counted game was found { $scope }.
claim-not_recorded = That is not recorded for the games { $scope }.
claim-record = { $shape ->
    [one] { $scope }, you played 1 game, and { $wins ->
        [0] lost
       *[other] won
    } it.
   *[many] { $scope }, you won { $wins } of { $games } games ({ $value }; 95% interval { $low } to { $high }).
}
claim-figure = { $shape ->
    [one] { $scope }, your { $label } came to { $value } (1 game).
    [few] { $scope }, you average { $value } { $label } over { $games } games.
   *[many] { $scope }, you average { $value } { $label } over { $games } games (95% interval { $low } to { $high }).
}
claim-too_few = That is too few games to tell.
claim-level = That is level.
claim-clear = { $direction ->
    [better] That is better by more than chance would explain.
    [worse] That is worse by more than chance would explain.
    [higher] That is higher by more than chance would explain.
   *[lower] That is lower by more than chance would explain.
}
claim-chance = { $direction ->
    [better] That is better, but it could be chance.
    [worse] That is worse, but it could be chance.
    [higher] That is higher, but it could be chance.
   *[lower] That is lower, but it could be chance.
}
claim-played = { $games ->
    [one] { $scope }, you played 1 game.
   *[other] { $scope }, you played { $games } games.
}
claim-count = { $result ->
    [win] { $scope }, you won { $count } of { $games } ({ $share }).
    [loss] { $scope }, you lost { $count } of { $games } ({ $share }).
   *[any] { $scope }, { $count } of { $games } ({ $share }) came { $which }.
}
claim-left_out = Games that do not record this are left out.
claim-in_queue = { $champion } ({ $queue })
claim-chosen_by_result = Games that are chosen by their result have no win rate to compare.
claim-streak = { $count ->
    [one] { $scope }, you are on no streak: the newest game was a { $result ->
        [win] win
       *[loss] loss
    }, and the only one in a row.
   *[other] { $scope }, you { $result ->
        [win] won
       *[loss] lost
    } the newest { $count } games in a row.
}
claim-longest_streak = { $result ->
    [win] { $scope }, your longest run of wins is { $count }.
   *[loss] { $scope }, your longest run of losses is { $count }.
}
claim-matchup = { $champion } against { $opponent }
claim-scoreline = { $result ->
    [win] { $scope }, you won on { $champion } in { $duration }, going { $scoreline }.
   *[loss] { $scope }, you lost on { $champion } in { $duration }, going { $scoreline }.
}
claim-no_deaths = { $scope }, no death on Summoner's Rift is recorded.
claim-part = { $name } { $count } ({ $share })
claim-deaths = { $by ->
    [kind] By kind: { $parts }.
    [place] The commonest places: { $parts }.
   *[killer] The commonest killers: { $parts }.
}
claim-died = { $scope }, you died { $count ->
    [one] once
   *[other] { $count } times
} in { $games ->
    [one] 1 game
   *[other] { $games } games
} on Summoner's Rift.
claim-records = { $scope }, you won { $wins } of { $games } ({ $value }), against { $other_wins } of { $other_games } ({ $other_value }) { $other_scope }.
claim-figures = { $scope }, you average { $value } { $label } ({ $games ->
    [one] 1 game
   *[other] { $games } games
}), against { $other_value } { $other_scope } ({ $other_games ->
    [one] 1 game
   *[other] { $other_games } games
}).
claim-no_differences = There are too few games to tell what differs: { $games } { $scope }, and { $other_games } { $other_scope }.
claim-no_ranking = { $scope }, there are too few games to rank by { $by }: that takes two with at least { $fewest } games each.
claim-ranking = { $fewest ->
    [one] { $scope }, your { $end ->
        [highest] highest
       *[lowest] lowest
    } { $label } by { $by }: { $parts }.
   *[other] { $scope }, your { $end ->
        [highest] highest
       *[lowest] lowest
    } { $label } by { $by }, of those with at least { $fewest } games: { $parts }.
}
claim-ranked = { $shape ->
    [record] { $name }, { $wins } won of { $games } ({ $value })
    [game] { $name }, { $value }
    [games] { $name } ({ $games })
   *[figure] { $name }, { $value } ({ $games ->
        [one] 1 game
       *[other] { $games } games
    })
}
claim-ranking_verdict = { $verdict ->
    [few] That is too few games to tell whether { $name } really differs from the rest.
    [clear] The gap between { $name } and the rest is more than chance would explain.
   *[chance] The gap between { $name } and the rest could be chance.
}
claim-most_played = { $scope }, your most played by { $by }: { $parts }.
claim-no_peers = There is no figure of other players' for { $label } in those games.
claim-habit = { $against ->
    [opponent] Playing { $role }, { $games ->
        [one] your { $label } came to { $value } against your lane opponent.
       *[other] you average { $value } { $label } against your lane opponent, over { $games } games.
    }
   *[peers] Playing { $role }, { $games ->
        [one] your { $label } came to { $value }, against { $baseline } for other { $peers }.
       *[other] you average { $value } { $label } over { $games } games, against { $baseline } for other { $peers }.
    }
}
claim-unreadable = That cannot be asked. { $field }: { $reason }
claim-by_result = Most figures are better when a game is won, so this shows no cause.
claim-nothing_differs = { $scope }, no habit differs by more than chance from how you do { $other_scope }.
claim-newest = Your newest game { $scope } was on { $day }.
claim-no_regulars = { $scope }, nobody was your teammate more than once.
claim-in_team = { $scope }, your { $label } came to { $value }, and { $above } of your { $count } teammates had more. They had: { $parts }.
claim-beside_teammate = { $scope }, you and { $name } shared { $games } of the games: you average { $value } { $label } in those, and they average { $other }.
claim-extreme = { $end ->
    [highest] { $scope }, your highest figure for { $label } in one game is { $value }.
   *[lowest] { $scope }, your lowest figure for { $label } in one game is { $value }.
}

cli-system_error = A file could not be read or written: { $reason }. Check the free disk space and that RIFTCOACH_HOME is writable.

coach_file-invalid = { $path } is not valid ({ $reason }).
coach_file-too_large = { $path } holds more than { NUMBER($limit, useGrouping: 1) } values, or nests them too deeply.
coach_file-secret = { $path } uses { $name }, which may be a secret. This file's text is sent to the model, so remove it.
coach_file-unset = { $path } uses { $name }, which is not set.

conclusions-record = { $count ->
    [one] You { $wins ->
        [0] lost
       *[other] won
    } the only game, with a KDA of { $kda }.
   *[other] You won { $wins } of { $count } games ({ $rate }), with a KDA of { $kda }.
}
conclusions-work_on = The first thing to work on is your { $label }.
conclusions-best = Your clearest strength is your { $label }.
conclusions-rewatch = Watch { $game } ({ $champion }) from { $time }: { $why }.
conclusions-rewatch_here = Watch from { $time }: { $why }.
conclusions-finding = { $against ->
    [behind] { $label }: playing { $role }, you average { $value } behind your lane opponent.
    [ahead] { $label }: playing { $role }, you average { $value } ahead of your lane opponent.
   *[peers] { $label }: playing { $role }, you average { $value }, against { $baseline } for other { $peers }.
}
conclusions-death_kinds = { $count ->
    [one] Of your { $count } death, { $parts }.
   *[other] Of your { $count } deaths, { $parts }.
}
conclusions-fight = { $count } came in fights
conclusions-ganked = { $count } came when ganked or caught
conclusions-solo = { $count } came in solo kills
conclusions-duo = { $count } came in a two against two
conclusions-executed = { $count } came by execution
conclusions-untraded = { $count ->
    [one] Deaths with no kill in return: { $untraded }. Deaths followed within a minute by an objective for the enemy: { $lost }.
   *[other] { $untraded } of the { $count } deaths brought no kill in return, and after { $lost } the enemy took an objective within a minute.
}
conclusions-death_place = You died most often in { $zone }, { $count } times.
conclusions-improved = Playing { $role }, your { $label } improved, from { $earlier } in the { $games } games before these to { $now } now.
conclusions-worse = Playing { $role }, your { $label } got worse, from { $earlier } in the { $games } games before these to { $now } now.
conclusions-steady = Against your { $games } earlier games playing { $role }, no habit has clearly changed.
conclusions-won = You won on { $champion } in { $duration }, going { $scoreline }.
conclusions-lost = You lost on { $champion } in { $duration }, going { $scoreline }.
conclusions-turning_point = At { $time }, your team's win probability went from { $before } to { $after }: { $description }.
conclusions-lane_figure = Your { $label } was { $value }.
conclusions-lane_against = Your { $label } was { $value }, against { $baseline } for other { $peers }.
conclusions-first_item = Your first completed item was { $item }, at { $time }.
conclusions-next_item = You finished { $item } at { $time }.
conclusions-plan_figures = { $count ->
    [one] Since your plan began, your { $label } is { $value } in { $count } game. When the plan began it was { $baseline }, and the target is { $target }.
   *[other] Since your plan began, your { $label } is { $value } over { $count } games. When the plan began it was { $baseline }, and the target is { $target }.
}
conclusions-plan_improved = Your { $label } has improved since the plan began, beyond what luck would explain.
conclusions-plan_worse = Your { $label } has got worse since the plan began, beyond what luck would explain.
conclusions-plan_no_clear_change = That is no progress yet, and no clear step back.
conclusions-plan_new_season = The season has changed since the plan began, so there is no verdict. Set a new plan once this season has enough games.
conclusions-plan_waiting = No game has counted yet towards your plan for { $label }.
conclusions-same_again = Your previous review pointed at the same habit.
conclusions-outside_pool = Outside the champion pool in your profile, you played { $champions }.
conclusions-no_clear_change = Playing { $role }, your { $label } went from { $earlier } in the { $games } games before these to { $now } now, which could still be chance.
conclusions-better = { $sureness ->
    [clear] That is a strength, by more than chance would explain.
    [few] That is better, but from too few games to call it a habit.
   *[chance] That is better, but it could be chance.
}
conclusions-poorer = { $sureness ->
    [clear] That is a weakness, by more than chance would explain.
    [few] That is worse, but from too few games to call it a habit.
   *[chance] That is worse, but it could be chance.
}
conclusions-death = At { $time } you died in { $zone } ({ $how }; { $then }), and your team's win probability fell by { $cost } points.
conclusions-final_items = You ended the game with { $items }.
conclusions-also_behind = You are also clearly behind other players in { $label }.
conclusions-on_champions = On the champions that you play, par is about { $par }.
conclusions-worth = Closing the gap should be worth about { $points } points of win probability a game.
conclusions-sureness = { $tenths ->
    [9] From your { $games } games this season, in any role, it is very likely a real habit: left alone, a gap like this shows again over the next { $next } games at least 9 times in 10.
    [8] From your { $games } games this season, in any role, it is likely a real habit: left alone, a gap like this shows again over the next { $next } games about 8 times in 10.
   *[other] From your { $games } games this season, in any role, it may well be a habit: left alone, a gap like this shows again over the next { $next } games about { $tenths } times in 10.
}
conclusions-target = { $shape ->
    [lower] Over your next { $games } games playing { $role }, aim for { $target } or fewer { $label }.
    [behind] Over your next { $games } games playing { $role }, aim to bring your { $label } to within { $target } of your lane opponent.
    [level] Over your next { $games } games playing { $role }, aim to be level with your lane opponent or better in { $label }.
    [ahead] Over your next { $games } games playing { $role }, aim for a { $label } of at least { $target } in your favour.
   *[higher] Over your next { $games } games playing { $role }, aim for { $target } or more in { $label }.
}
conclusions-no_priority = Taking the season's games together, no habit of yours is far enough behind other players to be worth a drill.
conclusions-instead = { $count ->
    [one] This death, in a game that you lost, was costly and bought nothing.
   *[other] These deaths, in games that you lost, were costly and bought nothing.
}
conclusions-plan_first = Finish or abandon your plan before you take on a target for this.
conclusions-with_champions = Playing { $role }, your { $label } went from { $earlier } in the { $games } games before these to { $now } now. You changed champions too, which may be the reason.
conclusions-placed = You finished in place { $place } on { $champion }, going { $scoreline }.
conclusions-placements = { $count ->
    [one] You finished the only game in place { $best }, with a KDA of { $kda }.
   *[other] Over { $count } games your average place was { $mean } and your best was { $best }, with a KDA of { $kda }.
}
conclusions-team_share = You dealt { $damage_share } of your team's damage, took part in { $kill_participation } of its kills, and were dead for { $time_dead_share } of the time.
conclusions-plan_reached = You have reached the target.
conclusions-plan_on_the_way = That is { $share } of the way there.
conclusions-plan_luck = It is not yet certain to last: with no real change, { $games } games would come out this well about { $chance } of the time.
conclusions-plan_too_early = It takes { $games } games to say more.
conclusions-first_thing = The first thing to work on: { $advice } ({ $label }).
conclusions-small_gain = No one habit costs you much, but there is a small gain to be had: { $advice } ({ $label }).
conclusions-sureness_again = { $tenths ->
    [9] It is very likely a real habit (at least 9 in 10).
    [8] It is likely a real habit (about 8 in 10).
   *[other] It may well be a habit (about { $tenths } in 10).
}
conclusions-sweeper = You ended { $count } of those { $games } games with Oracle Lens, which places no wards: swap to it later, or carry control wards to make up for it.

database-failed = The built-in Postgres did not start: { $reason }. Check that the disk has room; the details are in { $log }.
database-other_version = { $data } holds data of Postgres { $found }, but this RiftCoach runs Postgres { $wanted }. Use the RiftCoach version that wrote it; nothing was changed.
database-in_use = { $data } is in use by a Postgres that this command cannot see, perhaps in another container. Stop that one, or share a server through RIFTCOACH_DATABASE_URL.
database-bad_url = RIFTCOACH_DATABASE_URL is not a Postgres URL. Write it as postgresql://user:password@host:5432/database, with any @ in the password as %40.
database-unreachable = Could not connect to the Postgres of RIFTCOACH_DATABASE_URL: { $reason }. Check the URL and the server, or unset it to use the built-in database.
database-lost = Postgres failed in the middle of the command: { $reason }. Check the server and the free disk space, then run the command again.
database-no_url = This Dagster instance is stored in an outside Postgres. Set RIFTCOACH_DATABASE_URL for this process too.
database-missing = The built-in Postgres has no runnable { $name }. Reinstall RiftCoach, or set RIFTCOACH_DATABASE_URL to a Postgres with pgvector.
database-root = Postgres does not run as root, and this system offers no way to run it as someone else (unshare or setpriv). Run RiftCoach as an ordinary user, or set RIFTCOACH_DATABASE_URL.
database-newer = This database was written by a newer RiftCoach (revision { $stored }; this one knows up to { $known }). Upgrade RiftCoach; nothing was changed.
database-no_pgvector = Postgres could not enable pgvector: { $reason }. Install pgvector on the server, then have its administrator run CREATE EXTENSION vector in this database.
database-schema_failed = The database's tables could not be brought up to date: { $reason }. Nothing was changed. Check that the disk has room and that the database user may create tables.
database-other_user = { $folder } belongs to another user. Run RiftCoach as that user, or set RIFTCOACH_HOME to a folder of your own.
database-busy = Another RiftCoach command has been starting or stopping the database in { $folder } for minutes. Resume or end that command, then try again.
database-unusable = The database folder { $folder } cannot be used: { $reason }. Check its permissions and the free disk space, or set RIFTCOACH_HOME to another folder.

ddragon-unavailable = Data Dragon, Riot's source of names, was unavailable. Champions appear under Riot's internal names, and items, runes and item timings are not identified. The other figures are unaffected.
ddragon-older = Data Dragon was unavailable for the patch of some games, so their names and item recipes come from the nearest older version, { $version }.
ddragon-newer = Data Dragon was unavailable for the patch of some games, so their champions' names come from a newer version, { $version }, and their items and runes are left out.
ddragon-unknown_champion = Unknown champion { $id }
ddragon-unknown_item = Unknown item { $id }
ddragon-unknown_rune = Unknown rune { $id }
ddragon-unknown_spell = Unknown spell { $id }
ddragon-champion_62 = Wukong
ddragon-champion_9 = Fiddlesticks
ddragon-shard_5001 = Scaling health shard
ddragon-shard_5002 = Armor shard
ddragon-shard_5003 = Magic resist shard
ddragon-shard_5005 = Attack speed shard
ddragon-shard_5007 = Ability haste shard
ddragon-shard_5008 = Adaptive force shard
ddragon-shard_5010 = Move speed shard
ddragon-shard_5011 = Health shard
ddragon-shard_5013 = Tenacity shard

diagnosis-led_lane = { $place ->
    [jungle] you were ahead of your opposite number in gold at 15 minutes in { $count } of { $games } games, and in { $lost } of your { $losses } losses.
   *[lane] you led your lane in gold at 15 minutes in { $count } of { $games } games, and in { $lost } of your { $losses } losses.
}
diagnosis-trailed_lane = { $place ->
    [jungle] you were behind your opposite number in gold at 15 minutes in { $count } of { $games } games, and in { $lost } of your { $losses } losses.
   *[lane] you were behind in lane gold at 15 minutes in { $count } of { $games } games, and in { $lost } of your { $losses } losses.
}
diagnosis-lane_split = { $place ->
    [jungle] ahead of your opposite number in gold at 15 minutes, you won { $ahead_wins } of { $ahead }; behind, { $behind_wins } of { $behind }.
   *[lane] ahead in lane gold at 15 minutes, you won { $ahead_wins } of { $ahead }; behind, { $behind_wins } of { $behind }.
}
diagnosis-lane_always = { $state ->
    [ahead] you were ahead of your opposite number in gold in all { $games } games that reached 15 minutes, and won { $wins }.
   *[behind] you were behind your opposite number in gold in all { $games } games that reached 15 minutes, and won { $wins }.
}
diagnosis-lane_is_fine = { $place ->
    [jungle] Your early game is not the problem.
   *[lane] Laning is not the problem.
}
diagnosis-lost_later = Most of your losses come in spite of an early lead.
diagnosis-lane_is_lost = { $place ->
    [jungle] Most of your losses start from an early deficit.
   *[lane] Most of your losses start in lane.
}
diagnosis-follows_lane = { $place ->
    [jungle] Your games mostly go the way of your first 15 minutes.
   *[lane] Your games mostly go the way of your lane.
}
diagnosis-leads = Your team built a clear lead (a { $lead } chance of winning) in { $games } games and won { $wins } of them; teams so placed win about { $usual }.
diagnosis-deficits = Your team fell clearly behind (a { $deficit } chance) in { $games } games and came back in { $wins }; teams so placed manage about { $usual }.
diagnosis-thrown = Leads are getting away.
diagnosis-closed = You closed them out well.
diagnosis-phase = { $tone ->
    [worst] In kills and deaths you lose the most ground to your lane opponents { $phase }: your deaths cost { $lost } points of win probability a game and your takedowns gain { $gained }, against { $their_lost } and { $their_gained } for them.
   *[best] In kills and deaths you gain the most ground on your lane opponents { $phase }: your deaths cost { $lost } points of win probability a game and your takedowns gain { $gained }, against { $their_lost } and { $their_gained } for them.
}
diagnosis-phase_early = before 15 minutes
diagnosis-phase_mid = from 15 to 25 minutes
diagnosis-phase_late = after 25 minutes
diagnosis-length = You won { $short_wins } of { $short_games } games under { $short } minutes, and { $long_wins } of { $long_games } that lasted { $long } or more.
diagnosis-when_lane_ahead = You led your lane opponent in gold at 15:00
diagnosis-when_lane_behind = You trailed your lane opponent in gold at 15:00
diagnosis-when_led = Your team's chance reached { $lead }
diagnosis-when_trailed = Your team's chance fell to { $deficit }
diagnosis-when_short = Under { $short } minutes
diagnosis-when_medium = { $short } to { $long } minutes
diagnosis-when_long = { $long } minutes or more
diagnosis-usual = Usual wins are what other teams get from the same positions, counting all five players. A lead or deficit that first comes in a game's last three minutes is left out.
diagnosis-impact = { $count ->
    [one] In points of win probability: yours, then your lane opponent's. A death counts in full, and a kill is shared among those credited.
   *[other] In points of win probability a game: yours, then your lane opponents'. A death counts in full, and a kill is shared among those credited.
}
diagnosis-in_role = Playing { $role }, { $counts }
diagnosis-short_left_out = Games that ended before 15:00 are left out of that.
diagnosis-lane_is_idle = { $place ->
    [jungle] Your early leads are not turning into extra wins.
   *[lane] Your leads in lane are not turning into extra wins.
}

doctor-ok = ok
doctor-warning = warning
doctor-failed = FAILED
doctor-title_settings = Settings
doctor-title_home = Home folder
doctor-title_postgres = Postgres
doctor-title_dagster = Dagster
doctor-title_lake = Lake
doctor-title_riot_key = Riot key
doctor-title_model_key = Model key
doctor-title_data_dragon = Data Dragon
doctor-title_knowledge = Knowledge
doctor-settings = Owner { $owner }, language { $lang }.
doctor-home = { $home } is writable, with { NUMBER($free, minimumFractionDigits: 1, maximumFractionDigits: 1) } GB free.
doctor-home_low = { $home } has only { NUMBER($free, minimumFractionDigits: 1, maximumFractionDigits: 1) } GB free. Free some space, or move it and set RIFTCOACH_HOME.
doctor-embedded = Built-in
doctor-outside = Outside
doctor-postgres = { $kind } server { $version } with pgvector { $vector }; migrations are up to date ({ $revision }).
doctor-no_pgvector = pgvector is not enabled. Have the server's administrator run CREATE EXTENSION vector in this database.
doctor-dagster = Runs recorded: { $runs }. DAGSTER_HOME is { $folder }.
doctor-lake = Matches stored in { $uri }: { NUMBER($matches, useGrouping: 1) }.
doctor-riot_key = Set, but not tried. A development key lasts 24 hours; a personal key does not expire.
doctor-no_riot_key = RIOT_API_KEY is not set, so only the demo and stored games can be reviewed. Get a key at developer.riotgames.com.
doctor-odd_riot_key = RIOT_API_KEY does not look like a Riot key (RGAPI- and 36 more characters). Copy it again from developer.riotgames.com.
doctor-model_key = Set, but not tried. { $model } words the reviews.
doctor-no_model_key = ZHIPUAI_API_KEY is not set, so templates word the reviews.
doctor-ddragon = The newest cached version is { $version }, with { $champions } champions.
doctor-ddragon_empty = Nothing is cached yet; the first review downloads what it needs.
doctor-ddragon_off = Switched off, and nothing is cached, so reports cannot name items or runes. Unset RIFTCOACH_DDRAGON_URL to switch it on.
doctor-knowledge = { $notes } notes are indexed, and search works.
doctor-knowledge_broken = Search cannot find a note by its own title. Delete { $folder }; it will be rebuilt.
doctor-notes_skipped = Notes of yours that were skipped: { $count }. The first is { $path }: { $reason }
doctor-unexpected = { $reason }. Check that the folders under RIFTCOACH_HOME are writable and undamaged.
doctor-title_reviews = Reviews
doctor-reviews = { $count ->
    [one] { $count } review matches its manifest.
   *[other] { $count } reviews match their manifests.
}
doctor-review_broken = Damaged reviews: { $count }. { $path } is missing or does not match its review's manifest. Restore it from a backup, or delete that review's folder and run `riftcoach reviews --reindex`.
doctor-reviews_gone = Reviews that are listed but whose files are gone: { $count }. Restore the lake from a backup, or drop them from the list with `riftcoach reviews --reindex`.
doctor-reviews_unindexed = Reviews that the index lacks or cannot read: { $count }, such as { $folder }. Rebuild it from the manifests with `riftcoach reviews --reindex`. A folder that is still named after that cannot be read: restore or delete it.
doctor-title_webhook = Webhook
doctor-no_webhook = RIFTCOACH_WEBHOOK_URL is not set.
doctor-webhook = Set, and no delivery is failing.
doctor-webhook_failing = Messages that the webhook has not accepted: { $count }. The last attempt ended in { $reason }. Check RIFTCOACH_WEBHOOK_URL, and any keyword or signature that the bot demands.
doctor-lake_behind = The tables are behind the stored replies (matches: { $count }). After an upgrade the next review rebuilds them. To do it now, run riftcoach import --rebuild.
doctor-polling = No tracked player's last poll failed.
doctor-title_polling = Polling

example-champion = Which is my best champion?
example-kda = What is my KDA in my last 10 games?
example-tilt = Do I play worse after a loss?

fetch-fetching = Fetching games from Riot: { $done } of { $total }
fetch-timelines_refused = Riot refused some timelines to this API key (HTTP 403). Going on without them.
fetch-none_listed = Riot lists no games for { $name } on { $platform }. If they play on another server, name it with --platform.
fetch-none_stored = No games of { $name } are stored. Import some, or review without --offline.
fetch-none_in_queue = No games of { $name } match the queue { $queue }. Choose another with --queue, or leave --queue out.
fetch-none_retrievable = No games can be retrieved of the { $count } that Riot lists ({ $example }: { $why }). Try again after the next game, or choose another --queue.
fetch-match_unavailable = { $match_id } cannot be retrieved: { $why }. Check the id, or choose another game.
fetch-match_not_stored = { $match_id } is not stored. Import it, or review without --offline.
fetch-not_in_match = { $name } did not play in { $match_id }. Check the player and the match id.
fetch-left_out = Games left out: { $count }. The first: { $why }.

files-unreadable = Cannot read { $path }: { $reason }. Check the path.
files-too_large = { $path } is over the { $megabytes } MB limit for a text file. Split it or shorten it.
files-not_text = { $path } is not a text file. Save it as UTF-8 text.
files-ambiguous = { $path } is not UTF-8, and could be either Chinese (GB18030) or Western (Windows-1252) text. Save it as UTF-8; in Excel that is "CSV UTF-8".

findings-own_games = other { $players } in your own games
findings-widened = other { $players } in your games and in those of the people you met
findings-TOP = top laners
findings-JUNGLE = junglers
findings-MIDDLE = mid laners
findings-BOTTOM = bot laners
findings-UTILITY = supports
findings-off_the_rift = Habits are judged only in standard Summoner's Rift games that have roles.
findings-too_few = There are too few games in this role to tell a habit from luck.
findings-no_metric = No metric of this focus is a fair measure of this role.
findings-nothing = Nothing stands out from the other players by more than chance would explain.
findings-last_season = The new season has too few games yet, so the comparison with other players and the advice come from the last season that has enough. The record and the tables count every game.
findings-newest_season = These games span seasons. Only those of the newest are compared with other players.

focus-laning = laning
focus-survival = survival
focus-economy = economy
focus-vision = vision
focus-objectives = objectives

forget-player = everything private about { $name }: reviews, plans, memory, conversations and run logs
forget-conversation = conversation { $id }, with its quotes, summaries and waiting suggestions, but not the records that you accepted from it (--derived would take those too)
forget-derived = conversation { $id }, with its quotes, summaries and suggestions, and the records accepted from it
forget-confirm = Delete { $what }? This cannot be undone. Type yes to go on.
forget-kept = Nothing was deleted. Answer yes, or add --yes.
forget-no_conversation = Give --conversation with one of the ids that riftcoach memory "{ $name }" lists.
forget-done = Deleted { $what }.
forget-outside_postgres = RiftCoach cannot erase an outside Postgres's files: the deleted rows stay in its table files, write-ahead log (WAL), replicas and backups. Its administrator can run VACUUM FULL, and let the log and the backups expire.
forget-s3 = If the lake's bucket keeps versions, the deleted files stay in it until those expire.
forget-unfinished = The data is hidden, but another command or program is holding up its erasure. The next riftcoach command finishes it.

game-peak_lost = Your team had a { $chance } chance of winning at { $time }.
game-peak_won = Your team's chance of winning was down to { $chance } at { $time }.
game-slip_lost = The lead began to go at { $time } ({ $before } to { $after }): { $description }.
game-slip_won = The comeback began at { $time } ({ $before } to { $after }): { $description }.
game-drift_lost = The first big blow after that came from { $time } ({ $before } to { $after }): { $description }.
game-drift_won = The first big gain after that came from { $time } ({ $before } to { $after }): { $description }.
game-same_passage = { $result ->
    [won] That was also the game's largest swing your way.
   *[lost] That was also the game's largest swing to the enemy.
}
game-deciding_won = The largest swing your way came at { $time } ({ $before } to { $after }): { $description }.
game-deciding_lost = The largest swing to the enemy came at { $time } ({ $before } to { $after }): { $description }.
game-gradual = No one fight decided it.
game-settled_won = After { $time }, your team's chance never fell below { $chance }.
game-settled_lost = After { $time }, your team's chance never rose above { $chance }.
game-team_at_15 = { $state ->
    [ahead] At 15:00 your team was { $gold } gold ahead, with its largest lead in { $role } ({ $widest }).
    [behind] At 15:00 your team was { $gold } gold behind, with its largest deficit in { $role } ({ $widest }).
    [even_but_ahead] At 15:00 the teams were about level in gold, though your { $role } was { $widest } ahead.
    [even_but_behind] At 15:00 the teams were about level in gold, though your { $role } was { $widest } behind.
   *[even] At 15:00 the teams were about level in gold.
}
game-own_at_15 = { $state ->
    [ahead] You were { $gold } ahead of { $opponent }.
    [behind] You were { $gold } behind { $opponent }.
   *[even] You were about level with { $opponent }.
}
game-part = Added up over the game, your deaths cost { $lost } points of win probability and your share of takedowns gained { $gained }; for { $opponent } it was { $their_lost } and { $their_gained }.
game-well_passage = Done well: at { $time }, { $description }. That took your team from { $before } to { $after }.
game-well_lane = Done well: you were { $gold } gold ahead of { $opponent } at 15:00.
game-well_habit = Done well: your { $label } came to { $value }, against { $baseline } for other { $peers }.
game-well_damage = Done well: you dealt the most damage to champions on your team, { $damage }.
game-change = To change: { $change }.
game-nothing_to_change = The timeline shows no moment that was clearly your own mistake.
game-no_lessons = Only a standard Summoner's Rift game with a timeline shows what to change.
game-fights = Of { $fights } fights, your team won { $won } and lost { $lost }.
game-last_fight = In the last, from { $time }, { $description }.
game-big_monsters = Of the biggest objectives, { $taken }.
game-costliest_death = Your costliest death came at { $time } in { $zone }, and cost about { $cost } points of win probability. The timeline cannot tell whether it was avoidable, so judge that from the replay.

games-not_stored = { $name } has no stored game { $match_id }.

gate-language = It is not in English.
gate-revise = Your draft was not accepted. Fix each of its problems, keep the rest, and reply with the whole JSON object again.
gate-nonsense = The judge model gave no usable scores. Try again, or choose another RIFTCOACH_JUDGE_MODEL.
gate-low_score = The model's draft scored { $score }, below the pass mark of { $pass_score }.
gate-marks = Out of 100, a reader gave { NUMBER($fidelity, minimumFractionDigits: 0, maximumFractionDigits: 0) } for keeping to the facts, { NUMBER($evidence, minimumFractionDigits: 0, maximumFractionDigits: 0) } for using the notes and { NUMBER($restraint, minimumFractionDigits: 0, maximumFractionDigits: 0) } for not overreaching.
gate-not_json = The model's reply is not the JSON object that was asked for.
gate-too_long = The model's reply is too long: it may have { $blocks } blocks of { $characters } characters each.
gate-figure = It holds a figure. Use a claim.
gate-name = It names a champion. Use a claim.
gate-assertion = It might state a fact. Use a claim or a note's passage, or word it as plain advice.
gate-anti_pattern = The coach's persona rules out this way of talking.
gate-substance = Nothing of the model's draft was left: it used no claim or note, and none of its own words could go out.
gate-nothing_to_ask = There is no more to ask for.

gitea-not_set_up = The weekly retro needs GITEA_URL, GITEA_TOKEN and GITEA_REPO (owner/name).
gitea-unreachable = Gitea at { $url } cannot be reached ({ $cause }). Check GITEA_URL and run it again; that makes no second issue.
gitea-bad_token = Gitea refused the token. Check GITEA_TOKEN.
gitea-forbidden = The token may not use { $path }. It needs the scopes write:issue and read:repository, and its account needs write access.
gitea-not_found = Gitea at { $url } has no { $path }. Check GITEA_URL and GITEA_REPO, and that the token's account can see the repository.
gitea-refused = Gitea answered { $path } with HTTP { $status }. Check GITEA_URL.
gitea-not_gitea = { $url } does not answer like Gitea. Check GITEA_URL.
gitea-too_many = { $path } has too many entries to read.

glm-no_key = No model key is set. Set ZHIPUAI_API_KEY in the environment or in .env.
glm-bad_key = The model server refused the key. Check ZHIPUAI_API_KEY, and that ZHIPUAI_BASE_URL is the service that issued it.
glm-no_balance = The model account has no balance. Top it up, or set RIFTCOACH_MODEL to a free model such as glm-4.7-flash.
glm-no_quota = The model account's quota is used up. Wait for it to reset, or change the plan.
glm-unknown_model = The model server does not know this model or address. Check RIFTCOACH_MODEL, RIFTCOACH_JUDGE_MODEL and ZHIPUAI_BASE_URL.
glm-bad_request = The model server refused the request. Check RIFTCOACH_MODEL and ZHIPUAI_BASE_URL.
glm-prompt_too_long = The prompt is too long for this model. Set RIFTCOACH_MODEL to one with a larger context.
glm-sensitive = The model server's content filter stopped the reply. Try again, or choose another RIFTCOACH_MODEL.
glm-length = The model's reply was cut off at its length limit. Try again, or choose another RIFTCOACH_MODEL.
glm-empty = The model's reply was empty. Try again, or choose another RIFTCOACH_MODEL.
glm-busy = The model server is overloaded. Try again in a few minutes.
glm-server_error = The model server is failing. Try again later.
glm-unreachable = The model server cannot be reached. Check the network, any proxy, and ZHIPUAI_BASE_URL.
glm-timeout = The model did not answer in time. Try again, or raise RIFTCOACH_MODEL_TIMEOUT_SECONDS.
glm-too_large = The model server's reply is far too large. Check ZHIPUAI_BASE_URL.
glm-malformed = The reply is not that of an OpenAI-compatible server. Check ZHIPUAI_BASE_URL.
glm-proxy = { $reason }
glm-no_embeddings = This account or server does not serve embedding-3, which is paid even when the chat model is free. Top the account up, or set RIFTCOACH_EMBEDDING_MODEL to a local model, or to none to search by words alone.

group-all = all
group-dated = the game of { $day } on { $champion }
group-session_game = game { $key } of a session
group-side_blue = blue side
group-side_red = red side
group-length_short = under { $short } minutes
group-length_medium = { $short } to { $long } minutes
group-length_long = { $long } minutes or more
group-result_win = wins
group-result_loss = losses
group-previous_result_win = straight after a win
group-previous_result_loss = straight after a loss
group-previous_result_none = at the start of a session
group-newest = your newest game ({ $day })
group-lane_ahead = when ahead of your lane opponent in gold at 15 minutes
group-lane_behind = when behind your lane opponent in gold at 15 minutes
group-first_blood_took = when you took first blood
group-first_blood_gave = when you gave first blood
group-first_blood_ally_took = when a teammate took first blood
group-first_blood_ally_gave = when a teammate gave first blood
group-losses_before = { $key ->
    [several] straight after two or more losses in a row
    [one] straight after a single loss
   *[none] with no loss just before
}
group-multikill = { $key ->
    [0] without a kill
    [1] with single kills only
    [2] with a double kill at best
    [3] with a triple kill at best
    [4] with a quadra kill at best
   *[5] with a pentakill
}
group-first_dragon = { $key ->
    [ours] with the first dragon going to your team
   *[theirs] with the first dragon going to the enemy
}
group-first_baron = { $key ->
    [ours] with the first Baron going to your team
   *[theirs] with the first Baron going to the enemy
}
group-first_turret = { $key ->
    [ours] with the first turret taken by your team
   *[theirs] with the first turret taken by the enemy
}

grouping-champion = champion
grouping-opponent = lane opponent
grouping-role = role
grouping-teammate = teammate
grouping-queue = queue
grouping-month = month
grouping-side = side
grouping-length = game length
grouping-result = result
grouping-previous_result = previous result
grouping-session_game = place in the session
grouping-game = game
grouping-lane = lane state
grouping-first_blood = first blood
grouping-season = season
grouping-losses_before = losses just before
grouping-multikill = largest multikill
grouping-first_dragon = first dragon
grouping-first_baron = first Baron
grouping-first_turret = first turret

habits-unknown = There is no habit called { $name }. Choose from: { $known }.
habits-strength = A habit's strength must be between 0 and { $most }, not { $strength }.

http-foreign_host = RiftCoach does not answer to this host name. Open it at the address that riftcoach up printed, or set RIFTCOACH_WEB_URL to this one.
http-foreign_origin = RiftCoach takes no requests from other sites.
http-no_password = Give the password of RIFTCOACH_WEB_PASSWORD, with any user name.
http-too_large = A request's body can have up to 256 KB.
http-not_text = The address holds a NUL character.
http-no_such_address = There is nothing at this address.
http-wrong_method = This address does not take that method.
http-unreadable = The request's body cannot be read.
http-invalid = { $field } is not valid: { $reason }.
http-no_database = The database cannot be reached. Try again in a moment; riftcoach doctor can say why.
http-crashed = RiftCoach failed unexpectedly. The terminal that runs riftcoach up has the details.

import-no_paths = Name a file, folder or archive to import: riftcoach import PATH...
import-counts = Matches imported: { $imported }. Already present: { $already_present }. Timelines added: { $timelines_added }.
import-waiting = Timelines that fit no single stored match: { $count }. They are kept until it is imported. If it has been, put the game's number in the timeline's file name, and import that again.
import-skipped = Skipped: { $count }
import-more = and { $count } more; --json lists them all.
import-rebuilt = Matches rebuilt from the stored replies: { $count }.
import-compacted = Compacted. Files replaced in the last { $minutes } minutes may still be in use; a later compaction frees them.
import-fruitless = No usable match or timeline was found in: { $paths }
import-no_names = Data Dragon could not be reached, so offline reviews cannot name items or runes yet. Run this import again when it can.
import-progress = Read so far: { $matches } matches, { $timelines } timelines
import-hopeless = { $count } entries in a row were not matches or timelines, so the rest of the file was not read.
import-empty = It is empty.
import-not_json = It is not valid JSON. Save Riot's reply unchanged.
import-other_things = It lists something other than matches and timelines, such as match ids. Import the replies themselves.
import-cut_short = The JSON is cut short. Save or download it again.
import-too_large = No reply ends within { $megabytes } MB, the limit for one reply, so the rest of the file was not read.
import-missing = There is no file or folder at { $path }. Check the path; nothing was imported.
import-unreadable = It cannot be read: { $reason }.
import-damaged = It is damaged or cut short ({ $reason }). Copy or download it again.
import-password = It has a password. Unpack it first.
import-unsupported = RAR and 7z archives are not supported. Unpack it first, or use zip.
import-replay = It is a replay (.rofl), which only the game can play. Import the game's match and timeline as JSON.
import-too_deep = It is inside more than { $layers } layers of archives and compression. Unpack it first.
import-inner_zip = A zip inside another archive may be { $megabytes } MB at most. Unpack the outer one first.
import-overgrown = It expands to over { $times } times its size, so the rest was not read. If you trust it, unpack it first.

instance-bad_config = { $path } is not a valid Dagster configuration. Fix it, or delete it and RiftCoach will write a new one.
instance-unwritable = { $folder } cannot be written: { $reason }. Check its permissions and the free disk space, or set RIFTCOACH_HOME to another folder.
instance-glob = Dagster cannot use { $folder }, whose path holds [, * or ?, and no link to it could be made at { $link }. Move RIFTCOACH_HOME to a path without those.

instead-riot_KeyMissing = No game of this player is stored, and fetching games needs a Riot key.
instead-riot_KeyRejected = Riot refused the key: it has expired or is wrong. A development key lasts 24 hours. Get a new one at developer.riotgames.com.
instead-riot_TimelinesRefused = Riot refuses timelines to this key, so it may have just expired. Get a new one at developer.riotgames.com.
instead-riot_Outage = Riot's API is having an outage or cannot be reached. Check your connection, and try again in a few minutes. Stored games can still be read.
instead-riot_RequestFailed = Riot's API is having an outage or cannot be reached. Check your connection, and try again in a few minutes. Stored games can still be read.
instead-riot_PlatformUnknown = Riot cannot say which server this account plays on. Choose the server, and try again.
instead-riot_not_a_riot_id = That is not a Riot ID. Type the name, a # and the tag, as in Name#TAG.
instead-players_not_a_player = Type the whole Riot ID: the name, a # and the tag, as in Name#TAG.
instead-players_not_stored = No stored game has this player. Ask for a review by their Riot ID, which fetches their games.
instead-players_ambiguous = More than one account has played under that name. Give the Riot ID that it has now.
instead-players_unknown_player = You have no player of that name. Track or review them first.
instead-fetch_none_listed = Riot lists no games for this player on that server. If they play on another, choose it beside the Riot ID on the home page.
instead-fetch_none_stored = No games of this player are stored yet.
instead-fetch_none_in_queue = This player has no games in that queue. Choose another.
instead-memory_no_profile = Only a player who is tracked as yourself or as coached has a profile or a plan.
instead-forget_no_conversation = This player has no such conversation.

key-offline = RiftCoach is running offline or as the demo, so it takes no key.
key-malformed = That is not a Riot key. Copy it again: it starts with RGAPI- and has no spaces.
key-not_shared = Reviews run on other machines, which would not get a key that is pasted here. Set RIOT_API_KEY on each of them.

label-game = game { $number }
label-qualified = { $label } ({ $qualifiers })
label-games = games
label-wins = wins
label-losses = losses
label-win_rate = win rate
label-duration = game length
label-count = total
label-role_TOP = top lane
label-role_JUNGLE = jungle
label-role_MIDDLE = mid lane
label-role_BOTTOM = bot lane
label-role_UTILITY = support
label-percentile = percentile
label-in_earlier = earlier games
label-this_game = this game

lake-failed =
    Cannot use the table { $table } in { $uri }: { $reason }
    Check free space and access, then run the command again. For a damaged table, see `riftcoach import --help`.
lake-newer_format = The data in { $uri } has storage format { $found }, and this RiftCoach reads up to { $known }. Upgrade RiftCoach.
lake-written_once = { $path } already exists and is never overwritten. Start a new review instead.
lake-unreachable = Cannot use { $path }: { $reason }. Check the free disk space and RIFTCOACH_LAKE_URL.
lake-generated = { $match_id } is a generated sample game, and those are kept apart from real ones. Run `riftcoach demo` to see one reviewed.
lake-damaged = The stored reply for { $match_id } in { $uri } is damaged. Restore the folder `raw` from a backup.
lake-broken = { $match_id } does not fit the tables ({ $fault }). Its replies are kept; please report this as a bug.
lake-rebuilding = Rebuilding the tables of { NUMBER($count, useGrouping: 1) } matches, since a formula, a column or the model has changed.

lane_meta-line = { $champion }, { $role }: { $won } won of { NUMBER($games, useGrouping: 1) } games on OP.GG.
lane_meta-line_with_tier = { $champion }, { $role }: { $won } won of { NUMBER($games, useGrouping: 1) } games on OP.GG, tier { $tier }.
lane_meta-stamp = Fetched { $fetched } UTC. The provenance is partial: OP.GG names no patch, region or rank, so these figures may not be from the patch of your games.
lane_meta-unavailable = OP.GG did not answer in time or could not be read, so this report has no lane meta.
lane_meta-off = The lane meta is not fetched: RIFTCOACH_OPGG_URL is empty, or RIFTCOACH_OFFLINE is set.

lineup-unknown_role = There is no role called { $role }. Choose from: { $known }.
lineup-clash = The player and each teammate need a name and a role of their own.
lineup-riot_id = { $name } is not a Riot ID. Write it as Name#TAG.

list-separator = {", "}
list-clause_separator = {", "}
list-sentence_separator = {" "}
list-last_separator = {" and "}
list-last_clause_separator = {" and "}
list-part_separator = {"; "}

meaning-gold_wait_s = That is how long the gold that you earn waits to be spent, from minute 4 to 20.
meaning-picked_off_per_10 = That counts deaths with no other kill and no objective nearby.
meaning-repeat_deaths_per_10 = That counts deaths within two minutes of the last.
meaning-objective_wards = That counts wards placed anywhere in the 90 seconds before a dragon, Herald, Baron or Atakhan falls.
meaning-damage_diff_at_10 = That is damage to champions, and shows who wins the trades.

memory-usage = Give { $usage }
memory-nothing = Nothing is remembered yet.
memory-record = { $key }: { $value } ({ $source }, version { $version })
memory-superseded = { $key }: { $value } ({ $source }, version { $version }, superseded)
memory-candidate = Suggestion { $id }, to accept or reject: { $key } = { $value }, inferred from “{ $quote }”
memory-conversation = Conversation { $id }, begun { $created_at }. Turns: { $turns }
memory-unknown_key = Nothing called "{ $key }" can be set. Choose from { $keys }.
memory-no_profile = Only a player who is tracked as self or coached has a profile or a plan. Run: riftcoach players add "{ $name }" --relation coached
memory-bad_value = That is no value for { $key }: { $reason }.
memory-no_candidate = No suggestion { $id } is waiting for this player. It may have been decided, or have expired.
memory-stale = { $key } has changed since this was suggested, so it was not accepted. Reject it, or set the value yourself.
memory-no_room = The persona and this message do not fit the window. Shorten one, or raise window.tokens in coach.yaml.

metric-kills = kills
metric-kills-synonyms = kills, kill count, frags
metric-deaths = deaths
metric-deaths-synonyms = deaths, dying, die, died, feeding, inting, getting killed
metric-assists = assists
metric-assists-synonyms = assists, assist
metric-kda = KDA
metric-kda-synonyms = KDA, K/D/A, KDA ratio, scoreline
metric-cs = CS
metric-cs-synonyms = CS, creep score, farm, minions, creeps, last hits
metric-cs_per_min = CS per minute
metric-cs_per_min-synonyms = CS per minute, CS/min, CSPM, CS a minute, farming, csing, last hitting
metric-gold_per_min = gold per minute
metric-gold_per_min-synonyms = gold per minute, gold/min, GPM, gold income, income, economy
metric-damage_per_min = damage per minute
metric-damage_per_min-synonyms = damage per minute, damage/min, DPM, damage output, DPS, champion damage
metric-vision_score = vision score
metric-vision_score-synonyms = vision score, ward score, vision
metric-vision_per_min = vision score per minute
metric-vision_per_min-synonyms = vision score per minute, vision per minute, vision/min, VSPM, vision control, map vision
metric-kill_participation = kill participation
metric-kill_participation-synonyms = kill participation, KP, fight participation, joining fights, missing fights, map presence
metric-damage_share = damage share
metric-damage_share-synonyms = damage share, damage percentage, team damage share, DMG%
metric-gold_share = gold share
metric-gold_share-synonyms = gold share, gold percentage, resource share, gold%
metric-deaths_before_15 = deaths before 15 minutes
metric-deaths_before_15-synonyms = deaths before 15, early deaths, dying early, lane deaths, dying in lane, feeding early, early game deaths
metric-deaths_per_10 = deaths per 10 minutes
metric-deaths_per_10-synonyms = deaths per 10 minutes, death rate, dying too much, getting caught, caught out, overextending
metric-time_dead_share = share of time spent dead
metric-time_dead_share-synonyms = time spent dead, time dead, grey screen, gray screen, death timer, respawn time
metric-cs_at_10 = CS at 10 minutes
metric-cs_at_10-synonyms = CS at 10, CS@10, CS10, early CS, early farm, last hitting in lane, missing CS, farming under tower
metric-cs_at_15 = CS at 15 minutes
metric-cs_at_15-synonyms = CS at 15, CS@15, CS15, laning phase CS, lane farm
metric-cs_per_min_after_15 = CS per minute after 15 minutes
metric-cs_per_min_after_15-synonyms = CS per minute after 15, mid game CS, mid game farm, late game farm, side lane farm, catching waves, CS drops off
metric-gold_at_10 = gold at 10 minutes
metric-gold_at_10-synonyms = gold at 10, gold@10, early gold, early income
metric-cs_diff_at_10 = CS difference at 10 minutes
metric-cs_diff_at_10-synonyms = CS difference at 10, CS diff at 10, CSD@10, CSD10, early CS lead, zoned off CS
metric-cs_diff_at_15 = CS difference at 15 minutes
metric-cs_diff_at_15-synonyms = CS difference at 15, CS diff at 15, CSD@15, CSD15, CS lead, CS deficit, outfarmed
metric-gold_diff_at_10 = gold difference at 10 minutes
metric-gold_diff_at_10-synonyms = gold difference at 10, gold diff at 10, GD@10, GD10, early gold lead, behind early
metric-gold_diff_at_15 = gold difference at 15 minutes
metric-gold_diff_at_15-synonyms = gold difference at 15, gold diff at 15, GD@15, GD15, gold lead, gold deficit, winning lane, losing lane, lane diff
metric-xp_diff_at_10 = XP difference at 10 minutes
metric-xp_diff_at_10-synonyms = XP difference at 10, XP diff at 10, XPD@10, XPD10, early level lead, missing XP
metric-xp_diff_at_15 = XP difference at 15 minutes
metric-xp_diff_at_15-synonyms = XP difference at 15, XP diff at 15, XPD@15, XPD15, level lead, underlevelled, underleveled, behind in levels
metric-takedowns_before_15 = takedowns before 15 minutes
metric-takedowns_before_15-synonyms = takedowns before 15, early takedowns, early kills, ganking, roaming, early impact, skirmishes
metric-wards_placed = wards placed
metric-wards_placed-synonyms = wards placed, wards, warding, trinket, yellow trinket
metric-wards_killed = wards cleared
metric-wards_killed-synonyms = wards cleared, wards killed, wards destroyed, dewarding, sweeper, oracle lens
metric-control_wards = control wards
metric-control_wards-synonyms = control wards, control ward, pink wards, pinks, vision wards
metric-wards_placed_per_10 = wards placed per 10 minutes
metric-wards_placed_per_10-synonyms = wards placed per 10 minutes, wards per 10, warding rate, forgetting to ward, trinket use
metric-wards_killed_per_10 = wards cleared per 10 minutes
metric-wards_killed_per_10-synonyms = wards cleared per 10 minutes, wards killed per 10, vision denial, denying vision, sweeping, clearing wards
metric-control_wards_per_10 = control wards per 10 minutes
metric-control_wards_per_10-synonyms = control wards per 10 minutes, control ward rate, buying control wards, buying pinks
metric-objective_participation = objective participation
metric-objective_participation-synonyms = objective participation, objective control, objectives, dragon, drake, baron, herald, grubs, rotating to objectives
metric-objective_damage_share = objective damage share
metric-objective_damage_share-synonyms = objective damage share, objective damage, damage to objectives, hitting objectives
metric-turret_damage_per_min = turret damage per minute
metric-turret_damage_per_min-synonyms = turret damage per minute, turret damage, tower damage, taking towers, split pushing, sieging
metric-plates = turret plates
metric-plates-synonyms = turret plates, plates, plating, tower plates, plate gold
metric-picked_off_per_10 = times picked off per 10 minutes
metric-picked_off_per_10-synonyms = picked off, getting picked, caught alone, dying alone, isolated deaths
metric-repeat_deaths_per_10 = back-to-back deaths per 10 minutes
metric-repeat_deaths_per_10-synonyms = back-to-back deaths, dying again, repeat deaths, chain deaths, chain feeding
metric-damage_diff_at_10 = damage difference at 10 minutes
metric-damage_diff_at_10-synonyms = damage difference at 10, lane trading, trading, losing trades, lane damage
metric-gold_wait_s = seconds holding unspent gold
metric-gold_wait_s-synonyms = unspent gold, sitting on gold, late recalls, overstaying, backing late
metric-objective_wards = wards before each big objective
metric-objective_wards-synonyms = wards before objectives, objective vision, dragon vision, Baron vision, objective setup

moments-farm = between { $start } and { $end } you took { $mine } CS to your lane opponent's { $theirs }, though you were alive and had no takedown
moments-solo = at { $time } { $killer } killed you one on one in { $zone }, with no kill in return
moments-duo = at { $time } you died to { $killer } in a two against two in { $zone }, with no kill in return
moments-ganked = { $attackers ->
    [1] at { $time } { $killer } caught you in { $zone }, with no kill in return
   *[other] at { $time } you were caught in { $zone } by { $attackers } enemies, and finished by { $killer }, with no kill in return
}
moments-fight = { $attackers ->
    [1] at { $time } { $killer } killed you in { $zone }, with no kill in return
   *[other] at { $time } you died to { $attackers } enemies in { $zone }, finished by { $killer }, with no kill in return
}
moments-then_lost = { $what }; the enemy took { $objective } at { $time }
moments-in_context = { $context }, and { $what }
moments-died_before = you had just died at { $time }
moments-purse = you were carrying { $gold } unspent gold at { $time }
moments-no_ward = you had not placed a ward yet
moments-no_ward_since = you had placed no ward since { $time }
moments-no_control_ward = you had not placed a control ward yet
moments-no_setup = you placed no ward from here until the objective fell
moments-far_away = at { $time } you were alive and far from the fight for { $objective }
moments-passage = from { $time } { $what }
moments-xp = between { $start } and { $end } you gained { $mine } experience to your lane opponent's { $theirs }, though you were alive and had no takedown
moments-trading = between { $start } and { $end } you dealt { $mine } damage to champions, and your lane opponent dealt { $theirs }
moments-cost = { $count ->
    [one] The cost was about 1 point of win probability.
   *[other] The cost was about { $count } points of win probability.
}

nav-players = Players
nav-retros = Retros
nav-settings = Settings
nav-teams = Teams
nav-scout = Scout

network-bad_proxy = The proxy or certificate settings cannot be used. HTTPS_PROXY, HTTP_PROXY and ALL_PROXY take an http://, https:// or socks5:// address. Check those, NO_PROXY and SSL_CERT_FILE.
network-through_proxy = { $cause }; a proxy is set, so check HTTPS_PROXY and ALL_PROXY

notes-not_installed = RIFTCOACH_EMBEDDING_MODEL needs fastembed. Install RiftCoach with its local-embeddings extra.
notes-not_loaded = Cannot run the embedding model { $model }: { $reason } Check RIFTCOACH_EMBEDDING_MODEL.
notes-too_long = The question is over { $limit } characters. Ask one thing at a time.
notes-unknown_source = No note has the source '{ $source }'. Use one of: { $known }.
notes-unknown_role = '{ $role }' is not a role. Use top, jungle, mid, adc or support.
notes-unknown_patch = '{ $patch }' is not a patch. Write one like 26.7, or in a note a range like 25.1-25.24.
notes-bad_field = The front matter's { $name } has the wrong shape. Write plain text, or [a, b] for roles and metrics.
notes-bad_front_matter = The front matter between the --- lines is not valid YAML. Put quotes around a value that holds a colon.
notes-empty = It has no text. Write something under the title, or delete the file.
notes-binary = It is not a text file. Save it as UTF-8 text.
notes-taken = Another note already has the id { $id }. Give this one a different id.
notes-unusable = The embedding model sent vectors that cannot be used. Check ZHIPUAI_BASE_URL and RIFTCOACH_EMBEDDING_MODEL.
notes-failed_check = The knowledge index failed its check, so no review may cite it. Reinstall RiftCoach, or delete the folder `knowledge` in RIFTCOACH_HOME to have it built again.

notice-solo = No queue was asked for, so this covers { $queue }, the queue of at least five of the newest games.
notice-most_played = No queue was asked for, so this covers { $queue }, the most played lately.
notice-left_out = { $count ->
    [one] 1 game is left out: { $why }.
   *[other] { $count } games are left out: { $why }.
}
notice-timelines_refused = Riot refused some timelines to this API key (HTTP 403). The next review asks again; if it goes on, get a new key.
notice-other_ladder = { $rank } in { $queue }
notice-division = { $tier } { $division }
notice-points = { $tier }, { $lp } LP
notice-IRON = Iron
notice-BRONZE = Bronze
notice-SILVER = Silver
notice-GOLD = Gold
notice-PLATINUM = Platinum
notice-EMERALD = Emerald
notice-DIAMOND = Diamond
notice-MASTER = Master
notice-GRANDMASTER = Grandmaster
notice-CHALLENGER = Challenger
notice-none_counted = None of these games of { $name } counts: each was a remake, ended by the vote against a griefer, shorter than five minutes or without a winner. Choose other games.
notice-games = { $count ->
    [one] 1 game
   *[other] { $count } games
}
notice-uncounted = Listed but not counted: { $games } (a remake, ended by the vote against a griefer, shorter than five minutes, or without a winner).
notice-no_timeline = No whole timeline for { $games }. Figures that need one, such as lane leads and death times, leave such a game out.
notice-frames_lost = Riot's timeline has a gap in the laning phase of { $games }. Lane figures for those minutes leave such a game out.
notice-another_mode = Left out for being of another mode than the newest: { $games }.
notice-no_role = No role is known for { $games }. Such a game has no lane opponent and is left out of role figures.
notice-client_match = Saved from the game client's history: { $games }. It does not record control wards placed, turret plates or time spent dead, so those figures leave such a game out.
notice-client_timeline = The timeline of { $games } is the client's, which has no item, ward or skill events, bounties or damage by minute. Item timings, skill order, ward timings, gold unspent at a death and lane damage are unknown there, and win probability is rougher.
notice-roles_inferred = Roles in { $games } are inferred from early positions, summoner spells, farm and the support item, since the record has no reliable ones. Lane opponents follow from them.
notice-no_wards = Riot recorded no wards for anyone in { $games }. Ward figures leave such a game out.
notice-other_mode = This queue is not standard Summoner's Rift, so its games are kept apart and get no comparison or advice by role.
notice-narrowed = This covers only stored games { $scope }.

opgg-too_large = OP.GG's reply is too large.
opgg-unreadable = OP.GG's reply is not in the form expected.
opgg-refused = OP.GG refused the request.
opgg-unreachable = OP.GG could not be reached ({ $cause }). Reviews go on without it.

page-recent_title = Recent form
page-game_title = Game review
page-patch = patch { $patch }
page-generated = These games are generated samples. Nobody played them.
page-progress = Your plan
page-verdict = Verdict
page-next_step = Your next step
page-weaknesses = Also behind other players
page-strengths = What you do well
page-deaths = How you die
page-trend = Trend
page-story = How the game went
page-lane = The lane
page-build = Build
page-standings = Against your peers
page-curves = Turning points
page-over_time = Game by game
page-splits = These games by champion and result
page-games = The games
page-meta = Your pool in the lane meta (OP.GG)
page-team = Other players' reviews of this game
page-notes = Coaching notes
page-sources = { $count ->
    [one] Computed from this game:
   *[other] Computed from these { $count } games:
}
page-about = About this report
page-template = The program computed and worded this text.
page-model = A model chose and ordered the verdict and the next step, and a judge read them. The words in italics are the model's own. Every other sentence was computed by the program, or comes from a note.
page-degraded = The model's draft did not pass, so this is the program's own text. { $reason }
page-library = The library's notes are model-written.
page-all_reviews = All players and reviews
page-game_page = Everyone's reviews of this game
page-legal = RiftCoach isn't endorsed by Riot Games and doesn't reflect the views or opinions of Riot Games or anyone officially involved in producing or managing Riot Games properties. Riot Games, and all associated properties are trademarks or registered trademarks of Riot Games, Inc.
page-checked = Computed from your games
page-own_words = The coach's own words
page-later = After that
page-diagnosis = Where your games are decided
page-pool = Champions, lanes, partners and sessions
page-item_timings = Item timings
page-scoreboard = The teams
page-citation = (See “{ $title }”.)
page-more_sources = { $count ->
    [one] One is an earlier game, outside this review.
   *[other] { $count } are earlier games, outside this review.
}
page-close = Close
page-open_game = Open the game
page-show_passage = Show it in the story
page-this_game = This game's figures
page-contents = The rest of this report
page-team_title = Team review
page-scouting_title = Scouting
page-stakes = Where win probability is won and lost
page-phases = By phase
page-lanes = By lane
page-objectives = Objectives
page-fights = Fights
page-throws = Leads thrown
page-players = The players, each against their own role
page-line_ups = Line-ups and pairs
page-bans = Bans
page-opponents = The opponents
page-early_game = Before 15 minutes
page-pools = Champion pools

plan-usage = Give one player and one of show, accept, edit, complete or abandon. Only edit takes --metric, --target, --drill or --remove, and it needs one.
plan-accept = Accepted. Games from now on count.
plan-edit = Changed.
plan-complete = Completed.
plan-abandon = Abandoned.
plan-none = There is no plan. The next review of recent form proposes one.
plan-active = Active plan:
plan-proposed = Proposed plan (start it with accept):
plan-goal =
    - { $label } ({ $name }), { $role }: from { $baseline } to { $target }
      { $drill }
plan-so_far = { $count ->
    [one] { $value } in { $count } game. { $verdict }
   *[other] { $value } over { $count } games. { $verdict }
}
plan-one_active = This player has an active plan. Complete or abandon it first.
plan-changed = The plan has just changed. Look at it again with riftcoach plan.
plan-no_proposed = No plan is proposed. A review of recent form proposes one when it finds something to work on.
plan-no_active = No plan is active.
plan-goal_count = A plan has from one to { $most } goals.
plan-unknown_metric = "{ $metric }" cannot be a goal of this plan. Choose from { $known }.
plan-bad_target = "{ $text }" is no possible value for { $label }. Write a number, with a point for decimals.

plan_button-accept = Accept the plan
plan_button-complete = Mark it complete
plan_button-abandon = Drop the plan
plan_button-coach = Track and coach this player

players-skipped = Skipped line { $line }, { $text }: { $reason }
players-none = Nobody is tracked. Run riftcoach players add "Name#TAG".
players-removed = { $name } is no longer tracked. Their reviews stay.
players-skipped_in_sheet = Skipped line { $line } of the sheet { $sheet }, { $text }: { $reason }
players-not_stored = No stored game has a player called { $text }. Import their games, or review them without --offline.
players-not_a_player = No stored game has a player called "{ $text }". Give the whole Riot ID, as "Name#TAG", in quotes.
players-ambiguous = More than one account has played as { $text }. Give the Riot ID that it has now, or its PUUID. The latest seen: { $puuids }
players-name_passed_on = { $name } now belongs to another account, and this API key cannot look up the old one. Give the player's present Riot ID, or add --offline.
players-unknown_key = No player has the key { $key }. Run riftcoach review with the Riot ID first.
players-unknown_player = You have no player called { $text }. Run riftcoach players add, or review them first.
players-unknown_number = There is no player number { $id }. They may have been forgotten.

pool-scope = This draws on { $count } stored games of this queue.
pool-all_chance = No gap in these tables is large enough, for its number of games, to act on.
pool-rest_is_chance = Apart from what follows, the gaps in these tables could be chance.
pool-champion_advice = { $verdict ->
    [better] Keep playing { $name }: you won { $wins } of { $games }, against { $other_wins } of { $other_games } on your other champions.
   *[worse] Think about resting { $name }: you won { $wins } of { $games }, against { $other_wins } of { $other_games } on your other champions.
}
pool-opponent_advice = { $verdict ->
    [better] { $name } is a good lane for you: over { $games } games your gold difference at 15 minutes is { $gold }, against { $other_gold } in your other lanes.
   *[worse] { $name } is a hard lane for you, and worth studying: over { $games } games your gold difference at 15 minutes is { $gold }, against { $other_gold } in your other lanes.
}
pool-partner_advice = { $verdict ->
    [better] You do better with your { $name }: you won { $wins } of { $games } together, against { $other_wins } of { $other_games } without them.
   *[worse] You do worse with your { $name }: you won { $wins } of { $games } together, against { $other_wins } of { $other_games } without them.
}
pool-session_advice = { $verdict ->
    [better] You do better { $name }: you won { $wins } of { $games }, against { $other_wins } of your other { $other_games }.
   *[worse] You do worse { $name }: you won { $wins } of { $games }, against { $other_wins } of your other { $other_games }.
}
pool-partner = regular partner
pool-partner_in = regular partner playing { $role }
pool-named = { $riot_id } ({ $name })
pool-late = from game { $game } of a session on
pool-by_champion = champion
pool-by_opponent = opponent
pool-by_partner = with
pool-by_session = when

progress-improved = { $label }: improved
progress-worse = { $label }: worse
progress-no_clear_change = { $label }: no clear change yet
progress-new_season = { $label }: the season has changed, which moves this figure for everyone. Set a new plan once the season has enough games
progress-reached = { $sureness ->
    [improved] { $label }: reached, by more than luck
   *[other] { $label }: reached, though it could still be luck
}

queue-unnamed = Queue { $queue_id }
queue-unknown = There is no queue called “{ $text }”. Use solo, flex, draft, quickplay, swiftplay, aram or arena, or a number such as 420.
queue-420 = Ranked Solo/Duo
queue-440 = Ranked Flex
queue-400 = Normal Draft
queue-430 = Normal Blind
queue-490 = Quickplay
queue-700 = Clash
queue-710 = Ranked 5s
queue-480 = Swiftplay
queue-450 = ARAM
queue-720 = ARAM Clash
queue-2400 = ARAM: Mayhem
queue-1700 = Arena
queue-1710 = Arena
queue-1750 = Arena
queue-890 = Co-op vs. AI (Intermediate)
queue-880 = Co-op vs. AI (Beginner)
queue-870 = Co-op vs. AI (Intro)
queue-850 = Co-op vs. AI (Intermediate)
queue-840 = Co-op vs. AI (Beginner)
queue-830 = Co-op vs. AI (Intro)
queue-900 = ARURF
queue-1900 = URF
queue-1020 = One for All
queue-1300 = Nexus Blitz
queue-1400 = Ultimate Spellbook
queue-1810 = Swarm
queue-1820 = Swarm
queue-1830 = Swarm
queue-1840 = Swarm
queue-0 = Custom game
queue-key_reused = This Idempotency-Key was used for another request. Give each request a key of its own.
queue-ended = This review has already ended, so it cannot be cancelled.
queue-crashed = The review stopped unexpectedly. Try again; its run in Dagster's UI has the details.
queue-no_result = This review has no result: it is still under way, or it failed or was cancelled.

refit-too_few = The lake has { $games } standard Rift games with timelines. Refitting starts at { $needed }.
refit-adopted = Adopted a new model: Brier score { NUMBER($candidate_brier, minimumFractionDigits: 4, maximumFractionDigits: 4) } against { NUMBER($current_brier, minimumFractionDigits: 4, maximumFractionDigits: 4) } on { $held_out_games } held-out games.
refit-kept = Kept the current model: a new one scored { NUMBER($candidate_brier, minimumFractionDigits: 4, maximumFractionDigits: 4) } against { NUMBER($current_brier, minimumFractionDigits: 4, maximumFractionDigits: 4) } (Brier) on { $held_out_games } held-out games, which is no clear win.

relation-self = This is me
relation-coached = I coach them
relation-observed = Only watching
relation-none = Do not track

remembered-language = Language of reviews
remembered-tone = The coach's tone
remembered-focus = What to focus on
remembered-role = Main role
remembered-champion_pool = Champion pool

reply-too_large = It is over { $megabytes } MB, far more than any match or timeline. Save one reply a file.
reply-not_json = It is not complete, valid JSON ({ $detail }). Download it again.
reply-too_deep = It is nested far more deeply than any reply from Riot. Download it again.
reply-bad_field = It does not have the form of a match-v5 match or timeline ({ $detail }). Download it again.
reply-error_body = It is an error message from Riot (HTTP { $code }), not a game. Download it again.
reply-match_v4 = It is in the retired match-v4 format. Only match-v5 replies can be read.
reply-not_a_reply = It is JSON, but neither a match nor a timeline. Use Riot's whole reply, with its metadata and info.
reply-one_player = It shows only one player of each game, as the client's list of games does. Save each game's own page, which has everyone.
reply-no_id = It does not say which game it is: it has neither a match id, nor a platformId and a gameId. Save the whole reply.
reply-never_started = The game never started: Riot's record has no players or no duration. There is nothing to review.
reply-too_long = Its duration of { $seconds } seconds is more than a day. Download it again.
reply-no_start = It does not say when the game was played. Download it again.
reply-bad_version = Its game version { $version } names no patch. Download it again.
reply-duplicate_player = It lists the same player twice. Download it again.

retro-done = { $week }: { $action }{ $issue }. Facts: { $facts }
retro-backwards = { $week } ends before it begins.
retro-team_title = Weekly retro { $week }
retro-team_heading = Candidate improvements
retro-training_title = Training retro { $week }
retro-training_heading = Next week's drills
retro-frozen = This retro lacks its section "{ $heading }". People have already commented, so its text is left as it is.
retro-duplicate = Duplicate of #{ $first }
retro-changed = The issue changed while the retro was being made. Run it again.
retro-bad_week = "{ $text }" is no ISO week from 2020 to 2045. Write it as 2026-W53.
retro-not_begun = { $week } has not begun.
retro-span = From { $start } to { $end }, { $zone }.
retro-so_far = { $span } The week was not over: these are the facts at { $now }.
retro-not_made = No such retro has been made for { $week }.

retro_candidates-failing = Fix the workflow that fails most, { $item }: the failure rate was { $failure_rate }, and failed runs numbered { $failed_runs }.
retro_candidates-unreviewed = Require a review before merging: { $unreviewed } of { $merged } merges had none, such as { $item }.
retro_candidates-slow_review = Agree on who gives the first review each day: the wait was { $review_hours_median } hours at the median and { $review_hours_p90 } at p90, longest for { $item }.
retro_candidates-waiting = Merge or close what is waiting, starting with { $item }: the queue held { $waiting } at the week's end.
retro_candidates-slow_merge = Split large pull requests: time to merge was { $merge_hours_p90 } hours at p90, longest for { $item }.
retro_candidates-open_retro = Finish or close last week's retro, { $item }, which is still open (comments: { $retro_comments }).
retro_candidates-backlog = Triage the issues, starting with { $item }: { $issues_opened } came in and { $issues_closed } went out.
retro_candidates-stale = Delete or revive the stale branches ({ $stale } in all), starting with { $item }.
retro_candidates-no_learnings = Write down a lesson from this week: { $commits } commits came with { $learnings } new learnings.
retro_candidates-first_failing = the workflow that fails most
retro_candidates-first_unreviewed = a pull request merged without review
retro_candidates-first_waiting = the pull request that has waited longest
retro_candidates-first_slowest_review = the pull request slowest to be reviewed
retro_candidates-first_slowest_merge = the pull request slowest to be merged
retro_candidates-first_retro = last week's retro
retro_candidates-first_oldest_issues = the oldest open issue
retro_candidates-first_stale = the stalest branch
retro_candidates-quiet = It was a quiet week, so there is nothing to propose.
retro_candidates-nothing = The facts that could be read support no candidate.
retro_candidates-how = Comment to choose, do the work, and close this issue.
retro_candidates-figure = { $label }: { $value }.

retro_facts-commits_title = Commits on { $branch }
retro_facts-pulls_title = Pull requests
retro_facts-issues_title = Issues
retro_facts-runs_title = Actions runs
retro_facts-branches_title = Stale branches
retro_facts-learnings_title = Learnings
retro_facts-last_retro_title = Last week's retro
retro_facts-unavailable = Unavailable: this could not be read for this week.
retro_facts-this_week = This week
retro_facts-week_before = Week before
retro_facts-change = Change
retro_facts-commits = Commits by people
retro_facts-authors = Authors
retro_facts-bot_commits = Commits by bots
retro_facts-pulls_opened = Pull requests opened
retro_facts-merged = Merged
retro_facts-waiting = Waiting at the week's end
retro_facts-unreviewed = Merged without review
retro_facts-review_hours_median = Hours to first review, median
retro_facts-review_hours_p90 = Hours to first review, p90
retro_facts-merge_hours_median = Hours to merge, median
retro_facts-merge_hours_p90 = Hours to merge, p90
retro_facts-issues_opened = Issues opened
retro_facts-issues_closed = Issues closed
retro_facts-issues_open = Open at the week's end
retro_facts-runs = Runs
retro_facts-failed_runs = Failed
retro_facts-failure_rate = Failure rate
retro_facts-stale = Branches with no commit for 30 days
retro_facts-learnings = Markdown files added under `.learnings/`
retro_facts-retro_comments = Comments on last week's retro
retro_facts-reverts_list = Reverts:
retro_facts-waiting_list = Waiting longest:
retro_facts-unreviewed_list = Merged without review:
retro_facts-slowest_review_list = Slowest to be reviewed:
retro_facts-slowest_merge_list = Slowest to be merged:
retro_facts-oldest_issues_list = Open longest:
retro_facts-failing_list = Workflows that fail most, each with its last failure:
retro_facts-stale_list = Untouched longest:
retro_facts-learnings_list = Added:
retro_facts-more = and { $count } more
retro_facts-no_retro = There was none.
retro_facts-retro_open = { $count ->
    [one] { $link } is still open, with { $count } comment.
   *[other] { $link } is still open, with { $count } comments.
}
retro_facts-retro_closed = { $count ->
    [one] { $link } was closed, with { $count } comment.
   *[other] { $link } was closed, with { $count } comments.
}

review-rejected = Nothing was published. { $reason }
review-generated = These games are generated samples. Nobody played them.
review-degraded = The template report went out in place of the model's. { $reason }
review-files =
    Report:   { $html }
    Markdown: { $markdown }
review-forgotten = The player was forgotten while this review ran, so it stopped and left nothing behind.
review-no_parent = There is no review of { $player } to go on from. Run the whole review first, or name one of theirs as `parent`.
review-superseded = Nothing was published: another run published this review first, or the player was forgotten.
review-bad_count = `count` must be from 1 to { $most }, not { $count }.
review-bad_choice = `{ $name }` must be one of: { $allowed }.
review-not_for_one_game = `match` names one game, so `{ $option }` has nothing to choose. Leave one of them out.
review-no_match = game_review needs a game. Set `match` in the config of `review`, or run recent_review.
review-parent_unused = `parent` is for a run that starts part-way, and this one makes a whole review. Remove it, or run redraft.
review-was_rejected = That review was rejected, so it has no text to publish. Run redraft to word it again. { $reason }

reviews-none = No reviews yet. Run `riftcoach review "Name#TAG"`.
reviews-reindexed = The index is rebuilt from the manifests. Reviews dropped because their files are gone: { $gone }.
reviews-unknown_review = There is no review { $review_id }. `riftcoach reviews` lists them.
reviews-newer = { $path } is in format { $found }, and this release reads up to { $known }. Upgrade RiftCoach.
reviews-missing = Review { $review_id } is damaged: { $path } is missing or has been changed. Restore it from a backup, or review again.

riot-unreadable = its reply made no sense
riot-bad_puuid = it sent a faulty player id
riot-KeyMissing = No Riot API key is set. Put one from developer.riotgames.com in RIOT_API_KEY, or use stored games with riftcoach review --offline.
riot-KeyRejected = Riot refused the API key: it has expired or is wrong (development keys last 24 hours). Get a new one at developer.riotgames.com and set RIOT_API_KEY. A personal key, which you register for there, does not expire.
riot-MainlandChina = Mainland China is not supported: Tencent runs those servers, and Riot's API does not cover them. Accounts on any other server work, and games saved from the client can be imported and reviewed.
riot-UnknownPlayer = Riot knows no player called { $riot_id }. Check the name and the tag in the game client; accounts in mainland China cannot be found.
riot-PlatformUnknown = Riot cannot say which server this account plays on. Name it with --platform, such as --platform euw1.
riot-ForeignPuuid = This player's PUUID came from another API key, so Riot cannot look it up. Give their Riot ID (Name#TAG), or use stored games with riftcoach review --offline.
riot-NotFound = Riot has no record of what was asked for (HTTP 404). Check --platform, and RIFTCOACH_RIOT_URL if you set it.
riot-Withheld = Riot withholds the games of some modes, such as Brawl and ARAM Mayhem. Choose another game.
riot-Outage = Riot's API is having an outage or cannot be reached ({ $cause }). What was fetched is kept: try again later, or use stored games with riftcoach review --offline.
riot-RequestFailed = Riot's API is having an outage or cannot be reached: it keeps failing ({ $cause }). What was fetched is kept: try again later, or use stored games with riftcoach review --offline.
riot-Throttled = Riot keeps asking for fewer requests (HTTP 429). What was fetched is kept: try again in a few minutes, and check that no other program is using the key.
riot-TimelinesRefused = Riot refuses timelines to this API key (HTTP 403), so it may have just expired. Get a new one at developer.riotgames.com and set RIOT_API_KEY. What was fetched is kept, and --offline reviews it.
riot-too_long = That is too long for a name or an id (over { $limit } characters). Check what was pasted.
riot-not_a_riot_id = "{ $text }" is not a Riot ID. Write it as "Name#TAG", in quotes.
riot-not_a_match_id = "{ $text }" is not a match id. It is the platform, an underscore and the game's number, such as EUW1_7012345678.
riot-waiting = Waiting { $seconds } s for Riot's rate limit...
riot-unknown_platform = "{ $text }" is not one of Riot's platforms. Use one of: { $platforms }.
riot-bad_url = RIFTCOACH_RIOT_URL is not a web address. Unset it, or write it like https://{"{"}route{"}"}.api.riotgames.com.

roster-bad_relation = "{ $text }" is no relation. Use self, coached or observed.
roster-no_riot_id = This row has no Riot ID (Name#TAG).
roster-no_players = The list has no Riot ID. Write each as Name#TAG, or use columns headed Name and Tag.
roster-too_many = A list can hold up to { NUMBER($limit, useGrouping: 1) } players.
roster-bad_workbook = { $path } cannot be read as a workbook. Save it as CSV.
roster-which_column = Several cells of this row look like a Riot ID. Add a header row that says which column is the Riot ID.
roster-stray_quote = The list cannot be read at line { $line }: a double quote there or above is not closed, or does not end its cell. Remove it.
roster-which_name = It is not clear which column has the name that goes with the tag. Head that column Game Name.
roster-empty_link = This link names no player with a tag. Copy a multi-search link or a profile's, or give the Riot IDs.

roster_page-title = Players and reviews
roster_page-form = Form, and the last games from the newest
roster_page-record = { $wins }W { $losses }L
roster_page-weakness = Work on
roster_page-progress = Plan
roster_page-recent = Recent form
roster_page-footer = Times are local. This page holds each player's newest reviews; riftcoach reviews lists them all.
roster_page-priority = { $label }: { $value }, against { $baseline } for others
roster_page-lead = { $label }: { $value }
roster_page-no_priority = Nothing stands out
roster_page-no_review = No review of recent form yet
roster_page-goal = { $count ->
    [one] { $verdict }. { $value } after one game, from { $baseline }; the target is { $target }.
   *[other] { $verdict }. { $value } over { $count } games, from { $baseline }; the target is { $target }.
}
roster_page-goal_waiting = { $label }: from { $baseline } to a target of { $target }. No game has counted yet.
roster_page-results = { $wins } won of the last { $count }, newest first
roster_page-win = W
roster_page-loss = L
roster_page-chosen = Chosen games
roster_page-in_en = in English
roster_page-in_zh = in Chinese

run-no_input = This run needs the output of `{ $asset }`, and there is none. Materialize that asset too.
run-option_unused = `{ $option }` is read by `{ $asset }`, which this run leaves out. Remove the option, or materialize `{ $asset }` too.
run-failed = The run stopped: { $reason } Run `riftcoach doctor`; the details are in Dagster's newest run of { $job }.

saved-key = The key is saved.
saved-memory = Saved.
saved-forgotten = Deleted.

schedule-source_off = This source is switched off.

scope-separator = {" "}
scope-reviewed = { $count ->
    [one] in this game
   *[other] in the games reviewed
}
scope-stored = in all your stored games
scope-others = in your other games
scope-others_within = in your other games { $scope }
scope-among = { $whole }, { $part }
scope-last = { $count ->
    [one] in your last game
   *[other] in your last { $count } games
}
scope-some_of = { $scope } (this queue's newest { $count } of { $fitting } that fit)
scope-last_reviewed = in the newest { $count } of the games reviewed
scope-game = in { $group }
scope-champion = on { $group }
scope-opponent = against { $group } in lane
scope-role = playing { $group }
scope-teammate = with { $group }
scope-queue = in { $group }
scope-month = in { $group }
scope-since = since { $group }
scope-until = up to { $group }
scope-side = on the { $group }
scope-length = in games of { $group }
scope-result = in { $group }
scope-session_game = in { $group }
scope-at_least = with at least { $bound } { $label }
scope-at_most = with at most { $bound } { $label }
scope-day = on { $group }
scope-killed_by = { $scope }, counting only kills by the enemy playing { $role }
scope-season = in the { $group } season
scope-before_minute = { $scope }, counting only the first { $minute } minutes
scope-death_kind = { $scope }, counting only the kind “{ $kind }”

scouting-how_many = Give from one to { $most } opponents, not { $count }.
scouting-looking_up = Looking up the opponents: { $done } of { $total }
scouting-no_tag = it is no Riot ID, which has a name, a # and a tag
scouting-unknown = Riot knows no such player
scouting-no_platform = Riot cannot say which server they play on, so name it
scouting-no_games = no finished public game of theirs on Summoner's Rift was found
scouting-nobody = None of these players could be scouted. For the first, { $why }.
scouting-no_lobby = This job needs a list of opponents. Start it with riftcoach scout, or from the web app.
scouting-missing = { $name } is left out: { $why }.
scouting-found = { $count } of { $asked } found
scouting-scope = It goes by each player's newest finished public games on Summoner's Rift that are stored, up to { $most }. Their scrims are not seen, and no rank is estimated. Nobody here is tracked.
scouting-ban = Ban { $place }: { $champion }. { $reasons }
scouting-plays = { $name } played it in { $count } of { $games } games ({ $record }).
scouting-also_played = { $count ->
    [one] One other opponent has played it too.
   *[other] { $count } other opponents have played it too.
}
scouting-later_bans = After those: { $champions }.
scouting-ban_method = A champion ranks by how likely each of them is to pick it, newer games counting more, times their win rate on it. A short record counts for little. This is a rule of thumb, and has not been measured against results.
scouting-pool_of = { $count ->
    [one] { $name }: one champion
   *[other] { $name }: { $count } champions
}
scouting-early = { $count ->
    [one] { $name } has one game playing { $role }. { $told }
   *[other] { $name } has { $count } games playing { $role }. { $told }
}
scouting-nothing_clear = Nothing differs from their opponents by more than chance.
scouting-gold_diff_at_15 = { $way ->
    [more] They usually win their lane: { $own } gold at 15 minutes.
   *[less] They usually lose their lane: { $own } gold at 15 minutes.
}
scouting-deaths_before_15 = { $way ->
    [more] They die early: { $own } times a game, against { $theirs } for their opponents.
   *[less] They seldom die early: { $own } times a game, against { $theirs } for their opponents.
}
scouting-takedowns_before_15 = { $way ->
    [more] They are in many early kills: { $own } a game, against { $theirs } for their opponents.
   *[less] They are in few early kills: { $own } a game, against { $theirs } for their opponents.
}
scouting-ganks = Their { $count } early kills and assists were in { $lanes }, and elsewhere ({ $rest }).
scouting-early_method = Each is a game's average in their main role: theirs, and then that of whoever faced them.
scouting-too_few = That is too few to show a habit.
scouting-losing = They lose more than they win on it, so this ban takes away comfort and not strength.
scouting-thin = That is few games, so it is a guess.
scouting-stale = No game from the last { $days } days was found for: { $names }. What they play may have changed.
scouting-pool_top = { $name }: the top { $shown } of { $count } champions

sensor-polling = Polls are working.
sensor-no_new_game = No tracked player has a new game.
sensor-stalled = New games are not being found. Players whose last poll failed: { $count }. { $reason }
sensor-older_games = Older games fetched just now: { $count }.
sensor-older_games_off = Older games are not fetched offline, with no Riot key, or with RIFTCOACH_OLDER_GAMES=0.
sensor-older_games_wait = Older games wait until no review is queued or running.
sensor-process_died = The run's process has died.
sensor-lost_runs = Runs under way: { $started }. Found dead just now: { $lost }.
sensor-notes_unchanged = No note has changed.

settings-invalid = The setting { $name } is not valid: { $reason }. Fix it in the environment or in .env.
settings-unknown_scheme = RIFTCOACH_LAKE_URL cannot start with { $scheme }://. Give a folder or an s3:// URL.

signpost-review = Read this game's review
signpost-no_review = This game has no review file yet. To make one, run riftcoach review for this player with --match { $match_id }.
signpost-web = Open the game in the web app, while riftcoach up is running

source-user = set by you
source-program = worked out from the games
source-model = accepted from a chat

sql-one_format = Choose one of --json, --csv and --parquet.
sql-saved = Saved { $path }. Rows: { $rows }.
sql-rows = Rows: { $total }
sql-cut = Rows: { $total }, of which the first { $shown } are shown. --csv, --parquet and --json give them all.
sql-not_a_file = { $path } is not a file. Give a file name, such as games.csv or games.parquet.
sql-unwritable = Cannot write { $path }: { $reason }. Check the folder, and close the file if a spreadsheet has it open.
sql-read_only = sql only reads. Give one SELECT, DESCRIBE, SUMMARIZE or SHOW statement; to save its result, add --csv FILE or --parquet FILE.
sql-sealed = A query can read only the match tables, not files, addresses or extensions. SHOW TABLES lists them.
sql-failed =
    { $reason }
    The tables are { $tables }. DESCRIBE with a table's name lists its columns.

stats-unknown_measure = There is no metric “{ $text }”. These exist: { $known }.
stats-unknown_grouping = Games cannot be split by “{ $text }”. Choose one of: { $known }.
stats-unknown_champion = No champion is called “{ $text }”.
stats-misspelled_champion = No champion is called “{ $text }”. Did you mean { $champion }?
stats-unknown_teammate = “{ $text }” is not one teammate of at least two stored games. Splitting by teammate lists them.
stats-bad_date = “{ $text }” is no date that can be read one way only. Put the year first, as in 2026-03-04 or 2026-03.
stats-dates_reversed = The first day, { $since }, is after the last, { $until }.
stats-queue = { $queue } { $games }
stats-heading = { $scope }. Games by queue: { $queues }.
stats-interval = { $value } ({ $low } to { $high })
stats-of_fewer = { $figure }, in { $games } of them
stats-intervals = In brackets is the 95% interval. Where two overlap much, the gap could be chance.
stats-unrecorded = None of these games records: { $metrics }.
stats-ungrouped = { $count ->
    [one] One of the games is in no row, since it lacks what they are split by.
   *[other] { $count } of the games are in no row, since they lack what they are split by.
}
stats-too_few = * Too few games to tell.
stats-no_groups = There is nothing to group that way { $scope }.

story-dragon = { $count ->
    [one] a dragon
   *[other] { $count } dragons
}
story-elder = { $count ->
    [one] the Elder Dragon
   *[other] { $count } Elder Dragons
}
story-baron = { $count ->
    [one] Baron
   *[other] { $count } Barons
}
story-herald = the Herald
story-grubs = { $count ->
    [one] a void grub
   *[other] { $count } void grubs
}
story-atakhan = Atakhan
story-tower = { $count ->
    [one] a turret
   *[other] { $count } turrets
}
story-inhibitor = { $count ->
    [one] an inhibitor
   *[other] { $count } inhibitors
}
story-solo = solo kill
story-duo = two against two
story-ganked = ganked or caught
story-fight = in a fight
story-executed = executed
story-fight_won = your team won a fight { $more }–{ $fewer }
story-fight_lost = the enemy won a fight { $more }–{ $fewer }
story-fight_even = the teams traded { $more }–{ $fewer }
story-took_ours = your team took { $objectives }
story-took_theirs = the enemy took { $objectives }
story-part_traded = { $count ->
    [one] you got a takedown and died
   *[other] you got { $count } takedowns and died
}
story-part_died = you died
story-part_helped = you helped with an objective
story-part_none = you had no takedown
story-then = { $first }, and { $second }
story-with_part = { $what }; { $part }
story-kill_won = your team got a kill
story-kill_lost = the enemy got a kill
story-kills_won = your team won the exchanges { $more }–{ $fewer } in separate fights
story-kills_lost = the enemy won the exchanges { $more }–{ $fewer } in separate fights
story-kills_even = the teams traded { $more }–{ $fewer } in separate fights
story-placed = { $what } in { $place }
story-execution = a player died to a turret, minion or monster
story-part_scored = { $count ->
    [one] you got a takedown
   *[other] you got { $count } takedowns
}
story-mostly_in = { $what } (mostly in { $place })
story-and_took = { $what } and took { $objectives }
story-killed = { $killer } killed { $victim }
story-was_executed = { $victim } was executed

tab-overview = Overview
tab-stats = Stats
tab-games = Games
tab-reviews = Reviews
tab-chat = Chat
tab-memory = Memory

table-metric = Metric
table-you = You
table-others = Other players
table-percentile = Percentile
table-weakness = weakness
table-strength = strength
table-cohort = Playing { $role }, you are compared with { $games } games by { $players ->
    [one] one player
   *[other] { $players } different players
}: { $description }. A higher percentile is always better, and the middle is par.
table-role = Role
table-champion = Champion
table-opponent = Against
table-games = Games
table-in_wins = In wins
table-in_losses = In losses
table-in_role = { $name } playing { $role }
table-by_result = Most figures are better when a game is won, so read this table as a description.
table-game = Game
table-date = Started ({ $zone })
table-result = Result
table-won = won
table-lost = lost
table-uncounted = not counted
table-scoreline = K/D/A
table-time = Time
table-place = Where
table-killer = Killed by
table-how = How
table-then = What followed
table-traded = traded
table-untraded = no kill in return
table-objective_lost = the enemy took { $objective }
table-shutdown = shutdown gold { $gold }
table-unspent = Estimated unspent gold
table-cost = Points lost to this death alone
table-item = Item
table-bought = Time bought
table-runes = Runes: { $names }
table-spells = Spells: { $names }
table-skills = Skills maxed: { $order }
table-priority = priority
table-placed = place { $place }
table-placement = Place
table-situation = Situation
table-wins = Won
table-usual_wins = Usual wins
table-other_games = In your other games
table-phase = Phase
table-lost_by_deaths = Lost by deaths
table-gained_by_takedowns = Gained by takedowns
table-lane_opponents = Your lane opponents
table-what = What happened
table-chance = Your team's chance
table-our_team = Your team
table-their_team = The enemy
table-me = { $champion } (you)
table-gold = Gold
table-damage = Damage
table-vision = Vision
table-matchup = Matchup
table-objectives = Objectives
table-objective_dragon = Dragons
table-objective_elder = Elder Dragon
table-objective_baron = Baron
table-objective_herald = Herald
table-objective_grubs = Void grubs
table-objective_atakhan = Atakhan
table-objective_tower = Turrets
table-objective_inhibitor = Inhibitors
table-whose = Whose build
table-this_game = This game
table-usual_own = You on { $champion }
table-usual_peers = Others on { $champion }
table-commonest = { $item } (in { $games })
table-first_item = First item
table-first_item_time = Finished at
table-second_item_time = Second item at
table-timings = From up to 20 stored games each, this season. The item is the commonest, and the times are medians whichever the item. Kills move them a lot, so read small gaps as chance.
table-sold = Time sold
table-between_rows = The chance also moves between rows, with plates, and with farm and experience, which Riot reports once a minute.
table-mixed = mixed
table-mixed_meaning = “Mixed” means that the averages point one way and most games the other, because a few games are far from the rest. No percentile is given.
table-death_columns = A death is traded when your team got a kill in the same fight. The points are percentage points of your team's chance of winning.
table-unspent_meaning = Unspent gold is estimated from what you held at the last whole minute.
table-death_kinds = Each column counts the deaths of that kind in these games: yours, and those of the players who faced you in your role.
table-theme = In
table-points_gained = Gained
table-points_lost = Lost
table-stakes = These are percentage points of your team's chance of winning, as each kill or monster moved it. Farm and buildings move it too. The priority is where you lose the most, after what you gain.
table-kills = Kills
table-monsters = Epic monsters
table-moved = Your chance moved
table-moved_in_wins = Chance moved in wins
table-moved_in_losses = Chance moved in losses
table-team_phases = Each score is yours and then the enemy's, added up. Your chance of winning moves in percentage points a game. Each void grub counts as a monster.
table-ahead_at_15 = Ahead at 15 minutes
table-played_by = Played by
table-fought = Contested
table-traded_away = Traded
table-given = Given up
table-losses = A monster of the enemy's was contested if anyone died near it within 45 seconds. Otherwise it was traded if you took a monster or a building within 90 seconds, and given up if not.
table-member = Player
table-fell_first = Fell first
table-first_falls = Of the fights, in that player's games, in which someone on your team died first. Whoever starts fights falls first more often.
table-line_up = Line-up
table-pair = Pair
table-together = Together
table-beside_opponents = Each figure is the player's, and then that of the opponents who faced them in that role in the same games.
table-team_gold = Team gold at 15 minutes
table-members_on = Members' champions
table-queue = Queue
table-roles = Roles
table-period = Played
table-gold_diff_at_15 = Gold against their opponent at 15 minutes
table-deaths_before_15 = Deaths
table-takedowns_before_15 = Kills and assists
table-points_net = Net, per game

team-record = { $count ->
    [one] You have one game together, and { $wins ->
        [0] lost it
       *[other] won it
    }.
   *[other] Together you won { $wins } of { $count } games.
}
team-ahead_at_15 = { $count ->
    [one] You led in team gold at 15 minutes in one game, and { $wins ->
        [0] lost it
       *[other] won it
    }.
   *[other] You led in team gold at 15 minutes in { $count } games, and won { $wins ->
        [0] none
       *[other] { $wins }
    } of them.
}
team-behind_at_15 = { $count ->
    [one] You were behind in team gold at 15 minutes in one game, and { $wins ->
        [0] lost it
       *[other] won it
    }.
   *[other] You were behind in team gold at 15 minutes in { $count } games, and won { $wins ->
        [0] none
       *[other] { $wins }
    } of them.
}
team-led = { $count ->
    [one] You built a clear lead (a 75% chance of winning) in one game, and { $lost ->
        [0] won it
       *[other] lost it
    }.
   *[other] You built a clear lead (a 75% chance of winning) in { $count } games, and lost { $lost ->
        [0] none
       *[other] { $lost }
    } of them.
}
team-trailed = { $count ->
    [one] You fell clearly behind (a 25% chance) in one game, and { $wins ->
        [0] lost it
       *[other] came back
    }.
   *[other] You fell clearly behind (a 25% chance) in { $count } games, and came back in { $wins ->
        [0] none
       *[other] { $wins }
    }.
}
team-fights = { $count ->
    [one] There was one fight of { $kills } or more kills: you won { $won }, lost { $lost } and drew { $even }.
   *[other] Of { $count } fights of { $kills } or more kills, you won { $won }, lost { $lost } and drew { $even }.
}
team-first_thing = The team's first thing to work on: { $advice }.
team-a_pattern = That is a pattern: it is too steady to be chance.
team-may_be_chance = That could still be chance.
team-most_lost = On balance, { $theme } cost you { $points } points of win probability a game, more than any other part. You came out behind there in { $behind } of { $count } games.
team-no_priority = These games have no timeline to go by, so there is no priority and no moment to watch.
team-game = { $game } ({ $day })
team-watch = Watch { $game } together.
team-watch_here = Watch this together.
team-setback = At { $time }, { $what }. Your chance went from { $before } to { $after }.
team-fallen = Members who died: { $names }.
team-thrown = In { $game } your chance reached { $peak } at { $time }, and you lost.
team-game_won = Your team won in { $time }, with the kills at { $kills }.
team-game_lost = Your team lost in { $time }, with the kills at { $kills }.
team-decided_won = The largest swing your way came at { $time } ({ $before } to { $after }): { $what }.
team-decided_lost = The largest swing to the enemy came at { $time } ({ $before } to { $after }): { $what }.
team-game_ahead = At 15:00 your team was { $gold } gold ahead.
team-game_behind = At 15:00 your team was { $gold } gold behind.
team-worst_lane = { $standing ->
    [ahead] Your smallest lead at 15 minutes was in
   *[behind] Your weakest lane at 15 minutes was
} { $role }: { $gold } gold on average, and ahead in { $ahead } of { $count } games.
team-best_lane = { $standing ->
    [behind] You were least behind at 15 minutes in
   *[ahead] Your strongest lane at 15 minutes was
} { $role }: { $gold } gold on average, and ahead in { $ahead } of { $count } games.
team-times = { $name } ({ $count })
team-monsters = { $count ->
    [0] You took { $ours } epic monsters, and the enemy none.
   *[other] Epic monsters went { $ours } to you and { $count } to the enemy. Of theirs, you contested { $fought }, traded { $traded }, and gave up { $given } for nothing.
}
team-first = The first { $what } went to you in { $ours } of the games ({ $record }), and to the enemy in { $theirs } ({ $other_record }).
team-first_ours = The first { $what } went to you in { $ours } of the games ({ $record }), and never to the enemy.
team-first_theirs = The first { $what } went to the enemy in { $theirs } of the games ({ $other_record }), and never to you.
team-throws_told = These are the { $count } in which your chance was highest.
team-we_fell_first = { $count ->
    [one] One of your team died first in one fight, and you { $won ->
        [0] did not win it
       *[other] won it
    }.
   *[other] One of your team died first in { $count } fights, and you won { $won ->
        [0] none
       *[other] { $won }
    } of them.
}
team-they_fell_first = { $count ->
    [one] An enemy died first in one fight, and you { $won ->
        [0] did not win it
       *[other] won it
    }.
   *[other] An enemy died first in { $count } fights, and you won { $won ->
        [0] none
       *[other] { $won }
    } of them.
}
team-falls_first = Of the members, { $name } fell first the most: in { $own } of the { $count } fights in their games that began with a death on your team, where an even share is a fifth.
team-line_ups_are_chance = No line-up or pair wins clearly more or less than the rest. Gaps like those below come by chance in so few games.
team-substitute = { $name } (substitute)
team-on = { $champion } ({ $name })
team-as_line_up = With { $names } as the only members in the game you were { $record }, and otherwise { $other_record }.
team-as_pair = With { $names } both in the game you were { $record }, and otherwise { $other_record }.
team-behind_nowhere = You are not behind your opponents in any part of the game, so these games give no priority.
team-likely_first_thing = These games do not prove it, but the best place to start is to { $advice }.

team_first-dragon = dragon
team_first-tower = turret
team_first-baron = Baron

team_notice-no_timeline = { $count ->
    [one] One game has no timeline, so it counts only in the record and the end-of-game figures.
   *[other] { $count } games have no timeline, so they count only in the record and the end-of-game figures.
}
team_notice-filled = { $count ->
    [one] In one game, others filled the team. The team's figures count all five players.
   *[other] In { $count } games, others filled the team. The team's figures count all five players.
}
team_notice-custom = { $count ->
    [one] One is a custom game. RiftCoach posts it nowhere.
   *[other] { $count } are custom games. RiftCoach posts them nowhere.
}
team_notice-seasons = These games are from more than one season, whose rules differ.

teams-unknown = You have no team called { $name }.
teams-bad_name = Give the team's name first: up to { $most } characters, with no #.
teams-not_a_member = { $name } is not in { $team }.
teams-size = A team has from { $fewest } to { $most } different members, with its substitutes.
teams-no_games = No game was found that fits and has { $count } members of { $team } on one side, on Summoner's Rift. Fetch or import their games, or ask for fewer conditions.
teams-not_shared = { $match_id } is not a stored game that { $team } shared.
teams-bad_row = { $text }: { $reason }
teams-none = There is no team. Run riftcoach team add NAME "One#TAG" "Two#TAG".
teams-removed = { $name } and its reviews are deleted. Its players and their games stay.
teams-taken = You already have a team called { $name }. Change its members on its own page, or choose another name.
teams-not_stored = { $name } is in no stored game, and there is no Riot key to look them up with. Check the spelling, add a key, or import their games.

theme-early = kills and deaths before 15 minutes
theme-picks = lone kills and deaths after 15 minutes
theme-fights = fights after 15 minutes
theme-monsters = epic monsters

theme_advice-early = give up fewer deaths in the first 15 minutes
theme_advice-picks = stop being caught alone after 15 minutes
theme_advice-fights = choose your fights after 15 minutes
theme_advice-monsters = be ready for dragons and Baron

theme_drill-early = For three games, one of you calls the enemy jungler's likely side at each full minute until 15:00. Whoever is on that side answers, and stops pushing without a ward.
theme_drill-picks = For three games, after 15:00 nobody crosses the river alone unless three enemies are showing. Whoever goes to a side lane says so, and says when they will leave it.
theme_drill-fights = For three games, one caller says the numbers before each fight, and then “go” or “back”. Afterwards, count the fights that began with no call or with fewer players.
theme_drill-monsters = For three games, a minute before each dragon or Baron, one caller says “take” or “trade”. For a take, recall and arrive together; for a trade, name what you get for it.

tone-direct = direct
tone-encouraging = encouraging
tone-detailed = detailed

training_retro-form = Games and form
training_retro-player = Player
training_retro-games = Rift games
training_retro-kda = KDA
training_retro-games_before = Week before
training_retro-kda_before = KDA the week before
training_retro-record = { $games } ({ $wins } won)
training_retro-nobody = Nobody is tracked.
training_retro-plans = Plans
training_retro-no_plans = No plan was under way.
training_retro-drill = { $name }, { $label }, target { $target }: { $drill }
training_retro-no_drills = No player has a plan, so there is no personal drill.
training_retro-team = The team { $name }

unavailable-gone = Riot no longer has it, or does not have it yet
unavailable-withheld = Riot refused with HTTP 403. It withholds some modes, such as Brawl and ARAM Mayhem; otherwise the key lacks access
unavailable-failed = Riot failed to send it; the next review tries again
unavailable-unreadable = what Riot sent could not be read
unavailable-never_started = the game never started
unavailable-unmatched = listed by Riot, but the player is not among the participants

uncounted-remake = This game was a remake, so it is not counted and has no review.
uncounted-griefing_vote = This game was ended by the vote against a griefer, so it is not counted and has no review.
uncounted-too_short = This game lasted under five minutes, so it is not counted and has no review.
uncounted-no_winner = This game had no winner, so it is not counted and has no review.

up-ready =
    Dagster is at { $url }
    Players and reviews: { $roster }
    Press Ctrl-C to stop.
up-port_taken = Port { $port } is in use. Is riftcoach up running already? If not, choose another with --port.
up-stopped = Dagster stopped by itself. Its messages above say why.
up-web_ready = RiftCoach is at { $url }
up-no_password = The web app would be open to anyone who can reach { $host }. Set RIFTCOACH_WEB_PASSWORD, of 8 characters or more, or leave --web-host out.
up-cannot_listen = The web app cannot listen on { $host }, port { $port }: { $reason }. Is riftcoach up running already? If not, check --web-host or choose another --web-port.

verifier-actual = { $label }: { $value }.
verifier-citation = This review has no note with this id.
verifier-markup = Links, images and HTML are not allowed.
verifier-substance = The text says nothing about the games.
verifier-too_long = The text is over { NUMBER($limit, useGrouping: 1) } characters. Verify it in parts.
verifier-anti_pattern = The coach's persona rules out this way of talking.
verifier-unchecked = The review's games could neither confirm nor refute this.
verifier-refuted = The games say otherwise. { $answer }
verifier-no_model = The model could not be asked, so fewer sentences were decided. { $reason }

verify-problem = { $file }:{ $line }: { $kind }: “{ $quote }”. { $reason }
verify-passed = No problem found.
verify-counts = Confirmed: { $confirmed }. False: { $false }. Unchecked: { $unchecked }. Not about the games: { $other }.

waiting-queued = Waiting for its turn
waiting-fetching = Getting the games
waiting-computing = Working out what happened
waiting-writing = Writing and checking the review
waiting-quota = Riot limits how fast a key may ask. Fetching goes on in about { $seconds } s.
waiting-failed = The review could not be made. The games that were fetched are kept.
waiting-cancelled = The review was cancelled. The games that were fetched are kept.
waiting-may_leave_player = You can leave this page. The review goes on, and will be on the player's page.
waiting-may_leave_team = You can leave this page. The review goes on, and will be on the team's page.
waiting-may_leave_scouting = You can leave this page. The work goes on, and the report will be listed under Scout.

web-own_language = English
web-in_en = English
web-in_zh = Chinese
web-skip = Skip to the content
web-tagline = Find what is costing you wins
web-pitch = Type a Riot ID. RiftCoach reads the finished games, picks one thing to work on, and shows you the moments to watch again. Every figure comes from the games.
web-step_key = First, a key from Riot
web-step_name = Whose games?
web-just_looking = Just looking?
web-demo = Look at the demo
web-demo_help = A made-up team with generated games. It needs no key, and takes about 15 seconds to open the first time.
web-leave_demo = Leave the demo
web-demo_has_no_queue = The demo has no new games to review. Leave it to review a real player.
web-no_mainland = Riot's API does not cover the servers of mainland China.
web-riot_key = Riot API key
web-save_key = Save the key
web-paste_key = Paste a key
web-key_help = It is kept on this computer, for your user alone, and never shown again. A development key lasts 24 hours; a personal key does not expire. Both are free at
web-has_key = A key is set. To replace it, paste a new one.
web-has_no_key = No key is set.
web-model = Model
web-has_model = A model chooses and connects what reviews and chat say. Its own words are in italics, and it computes no figure.
web-has_no_model = No model is set, so the program words everything by itself. To add one, put ZHIPUAI_API_KEY in the file .env.
web-your_data = Your data
web-export_help = One JSON file with all of your players, reviews, plans, memory and conversations. To delete a player's, open their Memory tab.
web-export = Export everything
web-api = The API's description
web-problem = That did not work
web-name_example = Name#TAG
web-review = Review
web-review_again = Review new games
web-relation = Who they are
web-server = Server
web-any_server = Find it
web-add_player = Add a player
web-not_tracked = Not tracked
web-cancel = Cancel
web-try_again = Try again
web-use_stored = Use stored games
web-their_page = The player's page
web-player_pages = This player's pages
web-reworded = This review was published in another language. These are the program's own sentences about the same games.
web-original = Read the original
web-download = Download as one file
web-publish_help = This page is worked out afresh each time. A published review is kept as it is, and can be downloaded.
web-publish = Publish a review of this game
web-under_way = A review is under way.
web-follow = Follow it
web-win_rate_of = { $count ->
    [one] Won, of one game
   *[other] Won, of { $count } games
}
web-whole_review = Read the whole review
web-reviewed_at = Reviewed { $time }
web-newest_games = Newest games
web-all_games = All stored games ({ $count })
web-pool_champion = Champions
web-pool_opponent = Matchups
web-all_of = See all { $count }
web-all_reviews = All reviews
web-usual_queue = The usual one
web-filters = Filter the games
web-any = Any
web-since = From
web-until = To
web-last = Only the newest
web-only_this_group = Only this group
web-apply = Show
web-clear = Clear the filters
web-split_by = Split by
web-also_show = Also show
web-too_few = too few to tell
web-range = { $low } to { $high }
web-intervals = The bar is the win rate. Under each figure is its 95% interval: where two overlap much, the gap could be chance.
web-games_shown = { $first } to { $last } of { $count }
web-newer = Newer
web-older = Older
web-plan_active = Your plan
web-plan_proposed = A proposed plan
web-plan_needs_tracking = A player who is tracked as yourself or as coached gets a plan, and a review after every game.
web-goal_counts = Games of { $queue } playing { $role } count, from when the plan is accepted.
web-plan_game = Game { $number } of the plan
web-edit_goal = Edit this goal
web-add_goal = Add a goal
web-remove_goal = Remove this goal
web-target = Target
web-drill = Drill
web-add = Add
web-save = Save
web-sure = Are you sure? This cannot be undone.
web-chat_help = Ask about these games, or about how to play. A tick opens the games behind a statement. The words in italics are the model's own.
web-chat_no_model = No model is set, so the program answers by itself: plain questions about figures, champions and deaths, and from the coaching notes. A tick opens the games behind a statement.
web-your_question = Your question
web-send = Send
web-no_reply = This message has no reply yet.
web-conversations = Conversations
web-new_conversation = New conversation
web-turns = { $count ->
    [one] one message
   *[other] { $count } messages
}
web-suggestions = The coach suggests remembering
web-you_said = You said: “{ $quote }”
web-accept = Accept
web-reject = Reject
web-remembered = What the coach remembers
web-remembered_help = What you set here is used in the next reviews, and is never replaced by what the games suggest.
web-not_set = Not set
web-remembers_reviews = { $count ->
    [one] It also remembers the verdict of one review.
   *[other] It also remembers the verdicts of { $count } reviews.
}
web-tracking = Tracking
web-tracking_help = A tracked player is reviewed after every game. One who is only watched gets no plan. Stopping deletes nothing.
web-forget_player = Forget this player
web-forget_conversation = Forget this conversation
web-confirm_player = This deletes everything private about { $name }: reviews, plans, memory, conversations and run logs. Their matches are public, and stay. It cannot be undone.
web-confirm_conversation = This deletes the conversation about { $name }, with its quotes, summaries and waiting suggestions. It cannot be undone.
web-also_derived = Also delete what I accepted from it
web-delete = Delete for good
web-keep = Keep it
web-retros_help = Each week, RiftCoach sums up the tracked players' games and plans, with each one's drill for the next.
web-make_retro = Make last week's now
web-of_fewer = (of { $count })
web-pool_scope = All stored games: { $queues }. Under each win rate is its 95% interval.
web-labelled = { $label }: { $value }
web-zone = Times are in { $zone }.
web-shared_games = { $count ->
    [one] One shared game
   *[other] { $count } shared games
}
web-new_team = A new team
web-team_help = A team is two players or more. Its shared games have three members on one side, or both of a duo. Roles are read from each game.
web-team_name = The team's name
web-team_players = Players: Riot IDs, a line each, or a multi-search link
web-team_substitutes = Substitutes, if any
web-make_team = Make the team
web-members = Members
web-review_team = Fetch games and review
web-no_shared_games = No shared game is stored yet. Fetch the team's games, or store the files of your scrims with riftcoach import.
web-leave_team = Remove
web-add_starter = Add
web-add_substitute = Add as a substitute
web-delete_team = Delete the team and its reviews
web-each_members_game = This game from each member's side
web-as_the_team = See this game as the team { $team }
web-scout_help = Each opponent's roles, champions and early game, and what to ban. They are not tracked, and the report is deleted after two weeks.
web-opponents = Up to ten Riot IDs, the lobby's text, or a multi-search link
web-scout = Scout them
web-scout_quota = With a development or personal key, Riot's limit makes each new player take about a minute.
web-past_scouting = Recent reports

webhook-recent = RiftCoach reviewed { $player }'s recent form. { $verdict }
webhook-game = RiftCoach reviewed { $player }'s game { $match_id }. { $verdict }
webhook-review_failed = RiftCoach could not review { $player }. { $reason }
webhook-failed = RiftCoach's { $job } failed. { $reason }
webhook-retro = RiftCoach has made the week's retro: { $title }

zone-base = base
zone-top_lane = top lane
zone-mid_lane = mid lane
zone-bot_lane = bot lane
zone-baron_pit = the Baron pit
zone-dragon_pit = the dragon pit
zone-top_river = the top river
zone-bot_river = the bot river
zone-top_jungle = top jungle
zone-bot_jungle = bot jungle
zone-own_lane = your side of { $zone }
zone-enemy_lane = the enemy's side of { $zone }
zone-own_area = your { $zone }
zone-enemy_area = the enemy's { $zone }

### RiftCoach 的中文文本。键名与 en.ftl 一致。

advice-deaths_per_10 = 少白给
advice-deaths_before_15 = 前期别白给
advice-picked_off_per_10 = 少掉点
advice-repeat_deaths_per_10 = 死过一次先稳住，别连着送
advice-gold_wait_s = 钱够了就回家，别攒着
advice-wards_placed_per_10 = 多插眼
advice-wards_killed_per_10 = 多排眼
advice-control_wards_per_10 = 多买真眼
advice-objective_wards = 资源团之前先做视野
advice-objective_participation = 队友打资源团时要到场
advice-cs_at_10 = 前十分钟发育别断档
advice-cs_diff_at_15 = 补刀别被对位拉开
advice-cs_per_min = 把发育补上来
advice-cs_per_min_after_15 = 两波团之间别忘了发育
advice-xp_diff_at_10 = 前期别掉经验
advice-damage_diff_at_10 = 少换吃亏的血

ask-abstained = 没有笔记能回答这个问题。笔记讲的是打法、练法和本赛季的规则，不涉及具体英雄和出装。
ask-drill = 练习：{ $drill }
ask-skipped = 已跳过笔记 { $path }：{ $reason }
ask-no_vectors = 本次只按关键词搜索。{ $reason }
ask-own_games = 这个问题要看你自己的对局。可以运行 riftcoach stats "名字#标签"，加上 --by champion、opponent、month 或 previous-result；也可以在 riftcoach chat "名字#标签" 里问。

attention-title = 需要关注。
attention-reached = 计划中{ $label }的目标已达成，可以定下一个了。
attention-plan_worse = 计划开始后，{ $label }明显变差。
attention-streak = 最近 { $count } 连败。
attention-poor_form = { $games } 场只赢了 { $wins } 场。
attention-declining = { $label }比以前明显变差。
attention-not_polled = 无法从 Riot 获取这位玩家的新对局。

audit-no_reply = { $match_id } 在数据表里，但原始数据已丢失，请重新导入。
audit-table = 数据表 { $table } 已损坏（{ $fault }）。请运行 riftcoach import --rebuild。
audit-damaged = { $match_id } 的原始数据校验失败，请从备份恢复数据湖的 raw 文件夹。
audit-doubled = { $match_id } 的原始数据存了两份。

banner-no_key = 还没有 Riot 密钥，因此不会获取新对局。
banner-key_rejected = Riot 密钥已过期或有误，新对局无法获取。请到 developer.riotgames.com 获取新密钥。
banner-outage = Riot 的 API 出现故障或无法连接，新对局会晚到。请检查网络；RiftCoach 会继续尝试，不会漏掉对局。

build-possession = 佛耶戈的最终装备可能属于被他附身的英雄，因此不予显示。
build-no_purchases = 这局没有购买记录，出装时间未知。
build-no_recipes = 没有这个版本的装备数据，因此不列出装备和符文。
build-uncertain_order = 有装备不在购买记录或装备数据中，无法确定大件的先后顺序。

by-champion = 英雄
by-opponent = 对位英雄
by-role = 位置
by-teammate = 队友
by-queue = 队列
by-season = 赛季
by-month = 月份
by-side = 红蓝方
by-length = 对局时长
by-result = 胜负
by-lane = 15 分钟对线情况
by-first_blood = 一血
by-first_dragon = 首条小龙
by-first_baron = 首条大龙
by-first_turret = 一塔
by-multikill = 最高连杀
by-losses_before = 此前连败场数
by-previous_result = 上一场的胜负
by-session_game = 连续游戏的第几场

celery-not_installed = RIFTCOACH_BROKER_URL 需要 Celery，请安装 RiftCoach 的 cluster 附加依赖。
celery-not_shared = 工作进程需要 RIFTCOACH_BROKER_URL、RIFTCOACH_DATABASE_URL 和 RIFTCOACH_LAKE_URL，且每台机器上都要相同。

chart-curve = { $game }：{ $champion }，{ $result }，{ $scoreline }
chart-turn = { $time }，{ $before } → { $after }：{ $description }
chart-curves = 曲线是己方胜率，横轴是游戏时间。
chart-map = 无论你在哪一方，己方基地都画在左下角，上路始终在上方。
chart-buckets = 每五分钟的阵亡次数（{ $count } 场合计）
chart-lane_lead = 与对位的经济差
chart-mean_lane_lead = 与对位的平均经济差
chart-progress = 横轴为计划开始后的场次。虚线：起点；绿线：目标
chart-interval = 你现在的水平大约在 { $low } 到 { $high } 之间；如果没有真正的变化，应在 { $expected } 左右。
chart-chance = 己方胜率
chart-turns = 最大的几次转折，见对应编号
chart-own_death = 你的阵亡
chart-plays = 地图上的击杀和资源
chart-ours = 己方得手
chart-theirs = 敌方得手
chart-objective = 野怪资源或建筑
chart-minutes = 游戏时间（分钟）
chart-days = 每个点是一场，横轴为月-日。虚线：其他玩家
chart-days_level = 每个点是一场，横轴为月-日。虚线：持平

chat-no_key = 对话需要模型。请设置 ZHIPUAI_API_KEY；使用智谱以外的服务时，再设置 ZHIPUAI_BASE_URL。
chat-opened = 对话 { $id }，关于 { $name }。按 Ctrl-C 结束。
chat-no_model = 我现在无法用自己的话回答。{ $reason }
chat-too_long = 一条消息最多 { NUMBER($limit, useGrouping: 1) } 个字符。
chat-review_failed = 复盘没有完成。{ $reason }
chat-review_rejected = 复盘没有通过核查，因此没有发布。
chat-reviewed = { $verdict }完整报告见复盘列表中的 { $id }。
chat-id_too_long = 消息的 id 最多 { $limit } 个字符。
chat-no_game = 没有符合条件的已存对局。
chat-gone = 这段对话已被删除，请用 riftcoach chat 重新开始。
chat-id_reused = id { $id } 已属于另一条消息。
chat-of_game = 以下是你 { $day } 用{ $champion }打的那场{ $queue }。
chat-of_recent_games = 以下来自你最近 { $count } 场{ $queue }。
chat-limit_no_answer = 我只依据你打完的对局和教练笔记，从中找不到这个问题的答案。
chat-limit_nearest = 这个问题我没法直接回答，对局里最接近的情况是这样。
chat-limit_why = 对局数据只能说明发生了什么，不能说明原因。
chat-limit_ladder = Riot 的对局数据里没有胜点、段位变化和隐藏分，所以我看不到这些。
chat-limit_unrecorded = Riot 的对局数据不记录兵线、技能冷却、眼位、操作和聊天。
chat-limit_champions = 教练笔记讲的是打法、练法和本赛季的规则，不涉及具体英雄和出装。
chat-span = 已存的对局从 { $first } 到 { $last }；输入 /review 可以获取更新的对局。
chat-unknown_conversation = 没有关于 { $name } 的对话 { $id }。
chat-empty = 请先输入问题。

claim-no_games = 没有找到符合条件的有效对局（{ $scope }）。
claim-not_recorded = 这些对局（{ $scope }）没有这项数据。
claim-record = { $shape ->
    [one] { $scope }：只打了 1 场，{ $wins ->
        [0] 输了
       *[other] 赢了
    }。
   *[many] { $scope }：{ $games } 场赢了 { $wins } 场（胜率 { $value }，95% 区间 { $low } 到 { $high }）。
}
claim-figure = { $shape ->
    [one] { $scope }：{ $label }是 { $value }（1 场）。
    [few] { $scope }：{ $games } 场的{ $label }平均 { $value }。
   *[many] { $scope }：{ $games } 场的{ $label }平均 { $value }（95% 区间 { $low } 到 { $high }）。
}
claim-too_few = 场次太少，还下不了结论。
claim-level = 两边持平。
claim-clear = { $direction ->
    [better] 前者更好，差距超出了正常波动。
    [worse] 前者更差，差距超出了正常波动。
    [higher] 前者更高，差距超出了正常波动。
   *[lower] 前者更低，差距超出了正常波动。
}
claim-chance = { $direction ->
    [better] 前者更好，但这点差距可能只是波动。
    [worse] 前者更差，但这点差距可能只是波动。
    [higher] 前者更高，但这点差距可能只是波动。
   *[lower] 前者更低，但这点差距可能只是波动。
}
claim-played = { $scope }：共 { $games } 场。
claim-count = { $result ->
    [win] { $scope }：{ $games } 场赢了 { $count } 场（{ $share }）。
    [loss] { $scope }：{ $games } 场输了 { $count } 场（{ $share }）。
   *[any] { $scope }：{ $games } 场里，{ $which }的有 { $count } 场（{ $share }）。
}
claim-left_out = 没有这项数据的对局不计入。
claim-in_queue = { $champion }（{ $queue }）
claim-chosen_by_result = 这些对局是按胜负挑出来的，没有胜率可比。
claim-streak = { $count ->
    [1] { $scope }：目前没有连胜或连败，最近一场{ $result ->
        [win] 赢了
       *[loss] 输了
    }。
   *[other] { $scope }：目前 { $count } { $result ->
        [win] 连胜
       *[loss] 连败
    }。
}
claim-longest_streak = { $result ->
    [win] { $scope }：最多连赢 { $count } 场。
   *[loss] { $scope }：最多连输 { $count } 场。
}
claim-matchup = { $champion } vs { $opponent }
claim-scoreline = { $result ->
    [win] { $scope }：你用{ $champion }，{ $duration } 获胜，战绩 { $scoreline }。
   *[loss] { $scope }：你用{ $champion }，{ $duration } 告负，战绩 { $scoreline }。
}
claim-no_deaths = { $scope }：召唤师峡谷的对局里没有阵亡记录。
claim-part = { $name } { $count } 次（{ $share }）
claim-deaths = { $by ->
    [kind] 其中{ $parts }。
    [place] 最常见的地点是{ $parts }。
   *[killer] 击杀你最多的是{ $parts }。
}
claim-died = { $scope }：{ $games } 场峡谷对局共阵亡 { $count } 次。
claim-records = { $scope }：{ $games } 场赢了 { $wins } 场（{ $value }）；{ $other_scope }：{ $other_games } 场赢了 { $other_wins } 场（{ $other_value }）。
claim-figures = { $scope }：{ $label }平均 { $value }（{ $games } 场）；{ $other_scope }：{ $other_value }（{ $other_games } 场）。
claim-no_differences = 场次太少，看不出差在哪里：{ $scope } { $games } 场，{ $other_scope } { $other_games } 场。
claim-no_ranking = { $scope }：场次太少，没法按{ $by }排名，至少要有两组各打满 { $fewest } 场。
claim-ranking = { $fewest ->
    [1] { $scope }：按{ $by }看，{ $label }{ $end ->
        [highest] 最高
       *[lowest] 最低
    }的是{ $parts }。
   *[other] { $scope }：按{ $by }看（至少 { $fewest } 场），{ $label }{ $end ->
        [highest] 最高
       *[lowest] 最低
    }的是{ $parts }。
}
claim-ranked = { $shape ->
    [record] { $name }，{ $games } 场 { $wins } 胜（{ $value }）
    [game] { $name }，{ $value }
    [games] { $name }（{ $games } 场）
   *[figure] { $name }，{ $value }（{ $games } 场）
}
claim-ranking_verdict = { $verdict ->
    [few] 场次太少，还不能说{ $name }和其余的真有区别。
    [clear] { $name }和其余的差距超出了正常波动。
   *[chance] { $name }和其余的差距可能只是波动。
}
claim-most_played = { $scope }：按{ $by }看，场次最多的是{ $parts }。
claim-no_peers = 这些对局没有其他玩家的{ $label }可供比较。
claim-habit = { $against ->
    [opponent] 在{ $role }位置的 { $games } 场，你和对位相比的{ $label }是 { $value }。
   *[peers] 在{ $role }位置的 { $games } 场，你的{ $label }是 { $value }，其他{ $peers }是 { $baseline }。
}
claim-unreadable = 无法这样查询。{ $field }：{ $reason }
claim-by_result = 赢的对局里多数数据都会更好，所以这不能说明原因。
claim-nothing_differs = { $scope }：和{ $other_scope }相比，没有哪项习惯的差距超出正常波动。
claim-newest = { $scope }：最近一场是在 { $day }。
claim-no_regulars = { $scope }：没有和你同队两次以上的队友。
claim-in_team = { $scope }：你的{ $label }是 { $value }，{ $count } 名队友里有 { $above } 名比你高。他们分别是{ $parts }。
claim-beside_teammate = { $scope }：你和 { $name } 同队 { $games } 场，你的{ $label }平均 { $value }，对方是 { $other }。
claim-extreme = { $end ->
    [highest] { $scope }：你单场{ $label }最高是 { $value }。
   *[lowest] { $scope }：你单场{ $label }最低是 { $value }。
}

cli-system_error = 无法读写文件：{ $reason }。请检查磁盘剩余空间，以及 RIFTCOACH_HOME 是否可写入。

coach_file-invalid = { $path } 有误（{ $reason }）。
coach_file-too_large = { $path } 的内容超过 { NUMBER($limit, useGrouping: 1) } 项，或嵌套过深。
coach_file-secret = { $path } 引用了 { $name }，它可能是机密。该文件的内容会发送给模型，请删除它。
coach_file-unset = { $path } 引用了 { $name }，但它没有设置。

conclusions-record = { $count } 场里你赢了 { $wins } 场，胜率 { $rate }，KDA { $kda }。
conclusions-work_on = 最该先改的是{ $label }这一项。
conclusions-best = 你最明显的强项是{ $label }。
conclusions-rewatch = 回看{ $game }（{ $champion }），从 { $time } 看起：{ $why }。
conclusions-rewatch_here = 从 { $time } 看起：{ $why }。
conclusions-finding = { $against ->
    [behind] { $label }：玩{ $role }时，你平均落后对位 { $value }。
    [ahead] { $label }：玩{ $role }时，你平均领先对位 { $value }。
   *[peers] { $label }：玩{ $role }时你平均 { $value }，其他{ $peers }是 { $baseline }。
}
conclusions-death_kinds = { $count } 次阵亡中，{ $parts }。
conclusions-fight = { $count } 次死于团战
conclusions-ganked = { $count } 次被抓
conclusions-solo = { $count } 次被单杀
conclusions-duo = { $count } 次是下路对拼
conclusions-executed = { $count } 次被塔或野怪打死
conclusions-untraded = { $count } 次阵亡里，{ $untraded } 次没换到人头，{ $lost } 次之后一分钟内丢了资源。
conclusions-death_place = 你最常在{ $zone }阵亡，共 { $count } 次。
conclusions-improved = 玩{ $role }时，你的{ $label }有进步：之前 { $games } 场是 { $earlier }，现在是 { $now }。
conclusions-worse = 玩{ $role }时，你的{ $label }退步了：之前 { $games } 场是 { $earlier }，现在是 { $now }。
conclusions-steady = 和之前的 { $games } 场{ $role }对局相比，各项习惯都没有明显变化。
conclusions-won = 这局你玩{ $champion }，{ $duration } 赢下，战绩 { $scoreline }。
conclusions-lost = 这局你玩{ $champion }，{ $duration } 输掉，战绩 { $scoreline }。
conclusions-turning_point = { $time }，己方获胜概率从 { $before } 变为 { $after }：{ $description }。
conclusions-lane_figure = 你的{ $label }是 { $value }。
conclusions-lane_against = 你的{ $label }是 { $value }，其他{ $peers }是 { $baseline }。
conclusions-first_item = 你的第一件成装是{ $item }，在 { $time } 做出。
conclusions-next_item = { $item }在 { $time } 做出。
conclusions-plan_figures = 计划开始以来的 { $count } 场里，你的{ $label }是 { $value }。计划开始时是 { $baseline }，目标是 { $target }。
conclusions-plan_improved = 计划开始以来，你的{ $label }确实有进步，已超出正常波动。
conclusions-plan_worse = 计划开始以来，你的{ $label }退步了，已超出正常波动。
conclusions-plan_no_clear_change = 暂时还没有进步，也谈不上退步。
conclusions-plan_new_season = 计划开始后赛季已经更换，因此不作判断。请在新赛季对局足够后重新制定计划。
conclusions-plan_waiting = 关于{ $label }的训练计划还没有可计入的对局。
conclusions-same_again = 上一次复盘指出的也是这一项。
conclusions-outside_pool = 在档案里的英雄池之外，你还玩了{ $champions }。
conclusions-no_clear_change = 玩{ $role }时，你的{ $label }从之前 { $games } 场的 { $earlier } 变成了 { $now }，不过也可能只是波动。
conclusions-better = { $sureness ->
    [clear] 这是你的强项，差距超出了正常波动。
    [few] 你的数据更好，但场次太少，还算不上习惯。
   *[chance] 你的数据更好，但可能只是波动。
}
conclusions-poorer = { $sureness ->
    [clear] 这是你的短板，差距超出了正常波动。
    [few] 你的数据更差，但场次太少，还算不上习惯。
   *[chance] 你的数据更差，但可能只是波动。
}
conclusions-death = { $time } 你在{ $zone }阵亡（{ $how }；{ $then }），己方获胜概率下降 { $cost } 个百分点。
conclusions-final_items = 你最后的装备是{ $items }。
conclusions-also_behind = 你的{ $label }也明显不如同位置玩家。
conclusions-on_champions = 按你玩的英雄折算，正常水平约为 { $par }。
conclusions-worth = 补上这个差距，预计每局能多出约 { $points } 个百分点的胜率。
conclusions-sureness = { $tenths ->
    [9] 从本赛季各位置共 { $games } 场来看，这基本可以确定是习惯问题：不去改的话，接下来 { $next } 场有九成以上的可能继续落后。
    [8] 从本赛季各位置共 { $games } 场来看，这很可能是习惯问题：不去改的话，接下来 { $next } 场约有八成的可能继续落后。
    [7] 从本赛季各位置共 { $games } 场来看，这多半是习惯问题：不去改的话，接下来 { $next } 场约有七成的可能继续落后。
   *[other] 从本赛季各位置共 { $games } 场来看，这可能是习惯问题：不去改的话，接下来 { $next } 场约有六成的可能继续落后。
}
conclusions-target = { $shape ->
    [lower] 接下来 { $games } 场{ $role }，目标是把{ $label }压到 { $target } 以内。
    [behind] 接下来 { $games } 场{ $role }，目标是{ $label }落后对位不超过 { $target }。
    [level] 接下来 { $games } 场{ $role }，目标是{ $label }不落后对位。
    [ahead] 接下来 { $games } 场{ $role }，目标是{ $label }领先对位 { $target } 以上。
   *[higher] 接下来 { $games } 场{ $role }，目标是把{ $label }提到 { $target } 以上。
}
conclusions-no_priority = 把本赛季的对局合起来看，你没有哪项习惯明显落后于同位置玩家，暂时不用专项练习。
conclusions-instead = 败局里下面的阵亡，代价不小又没换到东西，值得回看。
conclusions-plan_first = 先完成或放弃手头的训练计划，再给这一项定目标。
conclusions-with_champions = 玩{ $role }时，你的{ $label }从之前 { $games } 场的 { $earlier } 变成了 { $now }。这段时间你也换了英雄，可能是英雄的缘故。
conclusions-placed = 这局你玩{ $champion }，拿到第 { $place } 名，战绩 { $scoreline }。
conclusions-placements = { $count } 场的平均名次是 { $mean }，最好成绩第 { $best } 名，KDA { $kda }。
conclusions-team_share = 你打了全队 { $damage_share } 的伤害，参团率 { $kill_participation }，{ $time_dead_share } 的时间在等复活。
conclusions-plan_reached = 目标已经达成。
conclusions-plan_on_the_way = 已经完成了 { $share }。
conclusions-plan_luck = 能不能保持还不好说：就算水平没变，{ $games } 场也有约 { $chance } 的可能打出这样的数据。
conclusions-plan_too_early = 打满 { $games } 场才能下结论。
conclusions-first_thing = 最该先改的是：{ $advice }（看{ $label }）。
conclusions-small_gain = 你没有哪个习惯特别伤胜率，不过有个小地方可以顺手改：{ $advice }（看{ $label }）。
conclusions-sureness_again = { $tenths ->
    [9] 至少有九成把握是习惯问题。
    [8] 约有八成把握是习惯问题。
    [7] 约有七成把握是习惯问题。
   *[other] 约有六成把握是习惯问题。
}
conclusions-sweeper = 这 { $games } 场里有 { $count } 场你最后带的是扫描，扫描插不了眼：要么晚点再换，要么多买真眼补上。

database-failed = 内置 Postgres 未能启动：{ $reason }。请确认磁盘空间充足；详情见 { $log }。
database-other_version = { $data } 中是 Postgres { $found } 的数据，而当前 RiftCoach 使用 Postgres { $wanted }。请改用写入这些数据的 RiftCoach 版本；数据未作任何改动。
database-in_use = { $data } 正被另一个当前命令看不到的 Postgres 使用（可能在其他容器中）。请先停止它，或通过 RIFTCOACH_DATABASE_URL 共用一个服务器。
database-bad_url = RIFTCOACH_DATABASE_URL 不是有效的 Postgres 地址。请写成 postgresql://用户:密码@主机:5432/数据库，密码中的 @ 要写成 %40。
database-unreachable = 无法连接 RIFTCOACH_DATABASE_URL 指定的 Postgres：{ $reason }。请检查地址和服务器，或删除该设置以使用内置数据库。
database-lost = 命令执行期间 Postgres 出错：{ $reason }。请检查服务器和磁盘剩余空间，然后重新运行命令。
database-no_url = 这个 Dagster 实例保存在外部 Postgres 中。请为当前进程也设置 RIFTCOACH_DATABASE_URL。
database-missing = 内置 Postgres 缺少可运行的 { $name }。请重新安装 RiftCoach，或把 RIFTCOACH_DATABASE_URL 设为一个装有 pgvector 的 Postgres。
database-root = Postgres 不能以 root 身份运行，而本系统无法让它切换身份（unshare 和 setpriv 均不可用）。请用普通用户运行 RiftCoach，或设置 RIFTCOACH_DATABASE_URL。
database-newer = 这个数据库由更新版本的 RiftCoach 写入（修订号 { $stored }，当前版本最高支持 { $known }）。请升级 RiftCoach；数据未作任何改动。
database-no_pgvector = Postgres 无法启用 pgvector：{ $reason }。请在服务器上安装 pgvector，并让管理员在此数据库中执行 CREATE EXTENSION vector。
database-schema_failed = 无法更新数据库的表结构：{ $reason }。数据未作任何改动。请确认磁盘空间充足，且数据库用户有建表权限。
database-other_user = { $folder } 属于其他用户。请以该用户身份运行 RiftCoach，或把 RIFTCOACH_HOME 设为你自己的文件夹。
database-busy = 另一个 RiftCoach 命令启动或关闭 { $folder } 中的数据库已有数分钟。请恢复或结束该命令后重试。
database-unusable = 无法使用数据库文件夹 { $folder }：{ $reason }。请检查权限和磁盘剩余空间，或把 RIFTCOACH_HOME 设为其他文件夹。

ddragon-unavailable = 未能获取 Riot 的静态数据（Data Dragon）：英雄显示为内部英文名，装备、符文和出装时间无法识别，其余数据不受影响。
ddragon-older = 部分对局所在版本的静态数据（Data Dragon）未能获取，名称和装备合成改用最接近的旧版本 { $version }。
ddragon-newer = 部分对局所在版本的 Data Dragon 无法获取，英雄名称取自较新的 { $version } 版本，装备和符文不列出。
ddragon-unknown_champion = 未知英雄 { $id }
ddragon-unknown_item = 未知装备 { $id }
ddragon-unknown_rune = 未知符文 { $id }
ddragon-unknown_spell = 未知召唤师技能 { $id }
ddragon-champion_62 = 孙悟空
ddragon-champion_9 = 费德提克
ddragon-shard_5001 = 成长生命值碎片
ddragon-shard_5002 = 护甲碎片
ddragon-shard_5003 = 魔法抗性碎片
ddragon-shard_5005 = 攻击速度碎片
ddragon-shard_5007 = 技能急速碎片
ddragon-shard_5008 = 适应之力碎片
ddragon-shard_5010 = 移动速度碎片
ddragon-shard_5011 = 生命值碎片
ddragon-shard_5013 = 韧性碎片

diagnosis-led_lane = { $place ->
    [jungle] { $games } 场里有 { $count } 场，你 15 分钟时经济领先对位；输掉的 { $losses } 场里也有 { $lost } 场是领先的。
   *[lane] { $games } 场里有 { $count } 场，你 15 分钟时对线经济领先；输掉的 { $losses } 场里也有 { $lost } 场是领先的。
}
diagnosis-trailed_lane = { $place ->
    [jungle] { $games } 场里有 { $count } 场，你 15 分钟时经济落后对位；输掉的 { $losses } 场里有 { $lost } 场如此。
   *[lane] { $games } 场里有 { $count } 场，你 15 分钟时对线经济落后；输掉的 { $losses } 场里有 { $lost } 场如此。
}
diagnosis-lane_split = { $place ->
    [jungle] 15 分钟时经济领先对位的 { $ahead } 场，你赢了 { $ahead_wins } 场；落后的 { $behind } 场，赢了 { $behind_wins } 场。
   *[lane] 15 分钟时对线经济领先的 { $ahead } 场，你赢了 { $ahead_wins } 场；落后的 { $behind } 场，赢了 { $behind_wins } 场。
}
diagnosis-lane_always = { $state ->
    [ahead] 打到 15 分钟的 { $games } 场，你的经济全都领先对位，赢了 { $wins } 场。
   *[behind] 打到 15 分钟的 { $games } 场，你的经济全都落后对位，赢了 { $wins } 场。
}
diagnosis-lane_is_fine = { $place ->
    [jungle] 问题不在你的前期。
   *[lane] 问题不在对线。
}
diagnosis-lost_later = 你输的局，多数是自己前期有优势的。
diagnosis-lane_is_lost = { $place ->
    [jungle] 你输的局，多数从前期就落后了。
   *[lane] 你输的局，多数从对线就开始劣了。
}
diagnosis-follows_lane = { $place ->
    [jungle] 你的输赢基本跟着前期走。
   *[lane] 你的输赢基本跟着对线走。
}
diagnosis-leads = 你们有 { $games } 场打出过明显优势（胜率到 { $lead }），赢下 { $wins } 场；同样的局面一般能赢 { $usual } 场左右。
diagnosis-deficits = 你们有 { $games } 场陷入过明显劣势（胜率掉到 { $deficit }），翻盘 { $wins } 场；同样的局面一般能翻 { $usual } 场左右。
diagnosis-thrown = 优势局被翻得偏多。
diagnosis-closed = 优势局拿得很稳。
diagnosis-phase = { $tone ->
    [worst] 和对位比人头得失，你在{ $phase }最吃亏：场均阵亡丢掉 { $lost } 个百分点的胜率，击杀助攻赚回 { $gained } 个；对位是丢 { $their_lost }、赚 { $their_gained }。
   *[best] 和对位比人头得失，你在{ $phase }最赚：场均阵亡丢掉 { $lost } 个百分点的胜率，击杀助攻赚回 { $gained } 个；对位是丢 { $their_lost }、赚 { $their_gained }。
}
diagnosis-phase_early = 前 15 分钟
diagnosis-phase_mid = 15 到 25 分钟
diagnosis-phase_late = 25 分钟以后
diagnosis-length = { $short } 分钟内结束的 { $short_games } 场，你赢了 { $short_wins } 场；拖过 { $long } 分钟的 { $long_games } 场，赢了 { $long_wins } 场。
diagnosis-when_lane_ahead = 15 分钟时经济领先对位
diagnosis-when_lane_behind = 15 分钟时经济落后对位
diagnosis-when_led = 己方胜率到过 { $lead }
diagnosis-when_trailed = 己方胜率掉到过 { $deficit }
diagnosis-when_short = { $short } 分钟内结束
diagnosis-when_medium = { $short } 到 { $long } 分钟
diagnosis-when_long = { $long } 分钟以上
diagnosis-usual = “一般能赢”是按全队局面估算的、别的队伍在同样情况下的胜场。最后三分钟才出现的优劣势不算在内。
diagnosis-impact = 单位是每局胜率的百分点，斜杠前是你，斜杠后是对位。阵亡全算在自己头上，击杀由参与的人平分。
diagnosis-in_role = 只看{ $role }位置，{ $counts }
diagnosis-short_left_out = 15 分钟前结束的对局没有算在内。
diagnosis-lane_is_idle = { $place ->
    [jungle] 前期的领先没怎么变成胜场。
   *[lane] 对线的领先没怎么变成胜场。
}

doctor-ok = 正常
doctor-warning = 注意
doctor-failed = 失败
doctor-title_settings = 设置
doctor-title_home = 数据文件夹
doctor-title_postgres = Postgres
doctor-title_dagster = Dagster
doctor-title_lake = 对局数据
doctor-title_riot_key = Riot 密钥
doctor-title_model_key = 模型密钥
doctor-title_data_dragon = Data Dragon
doctor-title_knowledge = 知识库
doctor-settings = 所有者 { $owner }，语言 { $lang }。
doctor-home = { $home } 可写入，剩余 { NUMBER($free, minimumFractionDigits: 1, maximumFractionDigits: 1) } GB。
doctor-home_low = { $home } 仅剩 { NUMBER($free, minimumFractionDigits: 1, maximumFractionDigits: 1) } GB。请清理磁盘，或移走该文件夹并设置 RIFTCOACH_HOME。
doctor-embedded = 内置
doctor-outside = 外部
doctor-postgres = { $kind }服务器 { $version }，pgvector { $vector }；表结构已是最新（{ $revision }）。
doctor-no_pgvector = pgvector 未启用。请让管理员在此数据库中执行 CREATE EXTENSION vector。
doctor-dagster = 已记录 { $runs } 次运行。DAGSTER_HOME 为 { $folder }。
doctor-lake = { $uri } 中存有 { NUMBER($matches, useGrouping: 1) } 场对局。
doctor-riot_key = 已设置，未联网验证。开发密钥的有效期为 24 小时，个人密钥不会过期。
doctor-no_riot_key = 未设置 RIOT_API_KEY，只能复盘演示数据和已保存的对局。可在 developer.riotgames.com 获取密钥。
doctor-odd_riot_key = RIOT_API_KEY 不像是 Riot 密钥（应为 RGAPI- 加 36 个字符）。请从 developer.riotgames.com 重新复制。
doctor-model_key = 已设置，未联网验证。复盘由 { $model } 撰写。
doctor-no_model_key = 未设置 ZHIPUAI_API_KEY，复盘由模板撰写。
doctor-ddragon = 已缓存的最新版本为 { $version }，含 { $champions } 位英雄。
doctor-ddragon_empty = 尚无缓存，首次复盘时会自动下载。
doctor-ddragon_off = 已关闭且没有缓存，报告中无法显示装备和符文名称。删除 RIFTCOACH_DDRAGON_URL 设置即可开启。
doctor-knowledge = 已索引 { $notes } 篇笔记，搜索正常。
doctor-knowledge_broken = 按标题搜索不到笔记。请删除 { $folder }，它会自动重建。
doctor-notes_skipped = 你的笔记中有 { $count } 篇被跳过。第一篇是 { $path }：{ $reason }
doctor-unexpected = { $reason }。请确认 RIFTCOACH_HOME 下的文件夹可写入且未损坏。
doctor-title_reviews = 复盘
doctor-reviews = { $count } 份复盘与其清单一致。
doctor-review_broken = 有 { $count } 份复盘已损坏。{ $path } 丢失，或与复盘清单不一致。请从备份恢复，或删除该复盘的文件夹后运行 `riftcoach reviews --reindex`。
doctor-reviews_gone = 有 { $count } 份复盘仍在列表中，但文件已丢失。请从备份恢复数据湖，或运行 `riftcoach reviews --reindex` 将它们移出列表。
doctor-reviews_unindexed = 有 { $count } 份复盘不在索引中或无法读取，例如 { $folder }。请运行 `riftcoach reviews --reindex`，根据清单重建索引。之后仍被列出的文件夹无法读取，请恢复或删除。
doctor-title_webhook = Webhook
doctor-no_webhook = 未设置 RIFTCOACH_WEBHOOK_URL。
doctor-webhook = 已设置，没有发送失败的消息。
doctor-webhook_failing = 有 { $count } 条消息未被 webhook 接受，最近一次的结果是 { $reason }。请检查 RIFTCOACH_WEBHOOK_URL，以及机器人是否要求关键词或签名。
doctor-lake_behind = 有 { $count } 场对局的数据表落后于原始数据。升级后的下一次复盘会自动重建；也可以现在运行 riftcoach import --rebuild。
doctor-polling = 关注的玩家上次轮询都没有失败。
doctor-title_polling = 轮询

example-champion = 我哪个英雄玩得最好？
example-kda = 我最近 10 场的 KDA 是多少？
example-tilt = 我输了之后会打得更差吗？

fetch-fetching = 正在从 Riot 下载对局：{ $done }/{ $total }
fetch-timelines_refused = Riot 拒绝向这个 API 密钥提供部分时间线（HTTP 403），将在没有它们的情况下继续。
fetch-none_listed = Riot 在 { $platform } 上没有 { $name } 的对局记录。如果该玩家在其他服务器，请用 --platform 指定。
fetch-none_stored = 没有 { $name } 的已保存对局。请先导入，或去掉 --offline 再复盘。
fetch-none_in_queue = 没有找到 { $name } 的{ $queue }对局。请用 --queue 换一个队列，或去掉 --queue。
fetch-none_retrievable = Riot 列出的 { $count } 局对局都无法获取（{ $example }：{ $why }）。请打完下一局后再试，或用 --queue 换一个队列。
fetch-match_unavailable = 无法获取对局 { $match_id }：{ $why }。请核对编号，或换一局。
fetch-match_not_stored = 对局 { $match_id } 尚未保存。请先导入，或去掉 --offline 再复盘。
fetch-not_in_match = { $name } 没有参加对局 { $match_id }。请核对玩家和对局编号。
fetch-left_out = 有 { $count } 场未纳入，其中第一场：{ $why }。

files-unreadable = 无法读取 { $path }：{ $reason }。请检查路径。
files-too_large = { $path } 超过了文本文件 { $megabytes } MB 的上限，请拆分或精简。
files-not_text = { $path } 不是文本文件，请另存为 UTF-8 文本。
files-ambiguous = { $path } 不是 UTF-8，且无法判断它是中文（GB18030）还是西文（Windows-1252）编码。请另存为 UTF-8；在 Excel 中请选择“CSV UTF-8”。

findings-own_games = 你自己对局里的其他{ $players }
findings-widened = 你和同局玩家的对局里的其他{ $players }
findings-TOP = 上单
findings-JUNGLE = 打野
findings-MIDDLE = 中单
findings-BOTTOM = 射手
findings-UTILITY = 辅助
findings-off_the_rift = 只有带分路的标准召唤师峡谷对局才会用来评估习惯。
findings-too_few = 这个位置的对局太少，还分不清是习惯还是运气。
findings-no_metric = 这个方向上没有适合衡量该位置的指标。
findings-nothing = 和其他玩家相比，没有哪一项的差距超出了正常波动。
findings-last_season = 新赛季的对局还太少，因此和其他玩家的比较以及建议仍依据之前赛季的对局；战绩和表格包含全部对局。
findings-newest_season = 这些对局跨越了赛季，只有最新赛季的对局参与了和其他玩家的比较。

focus-laning = 对线
focus-survival = 生存
focus-economy = 经济
focus-vision = 视野
focus-objectives = 地图资源

forget-player = { $name } 的全部私人数据：复盘、计划、记忆、对话和运行日志
forget-conversation = 对话 { $id } 及其引文、摘要和待确认的建议（不含已从中采纳的记录；加上 --derived 才会一并删除）
forget-derived = 对话 { $id } 及其引文、摘要、建议，以及从中采纳的记录
forget-confirm = 要删除{ $what }吗？此操作无法撤销。输入 yes 继续。
forget-kept = 没有删除任何内容。请回答 yes，或加上 --yes。
forget-no_conversation = 请用 --conversation 指定 riftcoach memory "{ $name }" 列出的对话编号。
forget-done = 已删除{ $what }。
forget-outside_postgres = RiftCoach 无法擦除外部 Postgres 的文件：已删除的行仍留在其表文件、预写日志（WAL）、副本和备份中。可请管理员执行 VACUUM FULL，并等待日志和备份过期。
forget-s3 = 如果数据湖所在的存储桶开启了版本控制，已删除的文件会保留到这些版本过期为止。
forget-unfinished = 数据已隐藏，但有其他命令或程序正在占用，尚未完成擦除。下一条 riftcoach 命令会继续完成。

game-peak_lost = { $time } 时你们的胜率还有 { $chance }。
game-peak_won = 你们的胜率在 { $time } 一度只剩 { $chance }。
game-slip_lost = 优势从 { $time } 开始丢（{ $before } → { $after }）：{ $description }。
game-slip_won = 翻盘从 { $time } 开始（{ $before } → { $after }）：{ $description }。
game-drift_lost = 之后的第一波大亏从 { $time } 开始（{ $before } → { $after }）：{ $description }。
game-drift_won = 之后的第一波大赚从 { $time } 开始（{ $before } → { $after }）：{ $description }。
game-same_passage = { $result ->
    [won] 这也是全场你们赚得最多的一波。
   *[lost] 这也是全场你们亏得最多的一波。
}
game-deciding_won = 赚得最多的一波在 { $time }（{ $before } → { $after }）：{ $description }。
game-deciding_lost = 亏得最多的一波在 { $time }（{ $before } → { $after }）：{ $description }。
game-gradual = 这局不是哪一波团定的胜负。
game-settled_won = { $time } 之后，你们的胜率再没低于 { $chance }。
game-settled_lost = { $time } 之后，你们的胜率再没超过 { $chance }。
game-team_at_15 = { $state ->
    [ahead] 15 分钟时你们经济领先 { $gold }，{ $role }优势最大（{ $widest }）。
    [behind] 15 分钟时你们经济落后 { $gold }，{ $role }劣势最大（{ $widest }）。
    [even_but_ahead] 15 分钟时双方总经济基本持平，不过己方{ $role }领先 { $widest }。
    [even_but_behind] 15 分钟时双方总经济基本持平，不过己方{ $role }落后 { $widest }。
   *[even] 15 分钟时双方经济基本持平。
}
game-own_at_15 = { $state ->
    [ahead] 你比对面{ $opponent }多 { $gold } 经济。
    [behind] 你比对面{ $opponent }少 { $gold } 经济。
   *[even] 你和对面{ $opponent }经济差不多。
}
game-part = 把每一次都加起来，你的阵亡累计丢掉 { $lost } 个百分点的胜率，击杀助攻累计赚回 { $gained } 个；对面{ $opponent }是丢 { $their_lost }、赚 { $their_gained }。
game-well_passage = 做得好的：{ $time }，{ $description }。这一波把胜率从 { $before } 拉到 { $after }。
game-well_lane = 做得好的：15 分钟时你比对面{ $opponent }多 { $gold } 经济。
game-well_habit = 做得好的：你的{ $label }是 { $value }，其他{ $peers }是 { $baseline }。
game-well_damage = 做得好的：你打了 { $damage } 伤害，全队最高。
game-change = 要改的：{ $change }。
game-nothing_to_change = 从时间线上看，没有哪个时刻能明确算作你个人的失误。
game-no_lessons = 只有带时间线的标准召唤师峡谷对局，才能看出哪里要改。
game-fights = 全场 { $fights } 波团，你们赢了 { $won } 波，输了 { $lost } 波。
game-last_fight = 最后一波从 { $time } 开始：{ $description }。
game-big_monsters = 大资源方面，{ $taken }。
game-costliest_death = 代价最大的一次阵亡在 { $time }（{ $zone }），胜率掉了约 { $cost } 个百分点。光看时间线判断不了这次能不能避免，建议看一下回放。

games-not_stored = 没有保存 { $name } 的对局 { $match_id }。

gate-language = 这句不是中文。
gate-revise = 你的草稿没有通过。请逐条改正问题，其余保持不变，然后重新给出完整的 JSON 对象。
gate-nonsense = 评审模型没有给出可用的评分。请重试，或更换 RIFTCOACH_JUDGE_MODEL。
gate-low_score = 模型的草稿得分为 { $score }，低于及格线 { $pass_score }。
gate-marks = 评审打分（满分 100）：忠于数据 { NUMBER($fidelity, minimumFractionDigits: 0, maximumFractionDigits: 0) }，运用笔记 { NUMBER($evidence, minimumFractionDigits: 0, maximumFractionDigits: 0) }，不过度推断 { NUMBER($restraint, minimumFractionDigits: 0, maximumFractionDigits: 0) }。
gate-not_json = 模型的回复不是所要求的 JSON 对象。
gate-too_long = 模型的回复过长：最多 { $blocks } 段，每段最多 { $characters } 个字符。
gate-figure = 这句含有数字，请改用已算好的结论。
gate-name = 这句提到了英雄，请改用已算好的结论。
gate-assertion = 这句可能在陈述事实。请改用已算好的结论或笔记段落，或写成单纯的建议。
gate-anti_pattern = 教练的人设不允许这样说话。
gate-substance = 模型的草稿没有可用的内容：它没有选用任何结论或笔记，自己的话也都不能发布。
gate-nothing_to_ask = 没有更多可查询的内容。

gitea-not_set_up = 周复盘需要设置 GITEA_URL、GITEA_TOKEN 和 GITEA_REPO（owner/name）。
gitea-unreachable = 无法连接 { $url } 上的 Gitea（{ $cause }）。请检查 GITEA_URL 后重试，重试不会产生第二个 issue。
gitea-bad_token = Gitea 拒绝了令牌，请检查 GITEA_TOKEN。
gitea-forbidden = 令牌无权访问 { $path }。它需要 write:issue 和 read:repository 权限，其账号还需要仓库的写权限。
gitea-not_found = { $url } 上没有 { $path }。请检查 GITEA_URL 和 GITEA_REPO，并确认令牌的账号能看到该仓库。
gitea-refused = Gitea 对 { $path } 返回了 HTTP { $status }，请检查 GITEA_URL。
gitea-not_gitea = { $url } 的响应不像 Gitea，请检查 GITEA_URL。
gitea-too_many = { $path } 的条目过多，无法读完。

glm-no_key = 尚未设置模型密钥。请在环境变量或 .env 中设置 ZHIPUAI_API_KEY。
glm-bad_key = 模型服务拒绝了密钥。请检查 ZHIPUAI_API_KEY，并确认 ZHIPUAI_BASE_URL 是签发该密钥的服务。
glm-no_balance = 模型账户余额不足。请充值，或把 RIFTCOACH_MODEL 设为 glm-4.7-flash 等免费模型。
glm-no_quota = 模型账户的额度已用完。请等待额度重置，或更换套餐。
glm-unknown_model = 模型服务找不到这个模型或地址。请检查 RIFTCOACH_MODEL、RIFTCOACH_JUDGE_MODEL 和 ZHIPUAI_BASE_URL。
glm-bad_request = 模型服务拒绝了请求。请检查 RIFTCOACH_MODEL 和 ZHIPUAI_BASE_URL。
glm-prompt_too_long = 提示词超出了该模型的上下文长度。请把 RIFTCOACH_MODEL 设为上下文更长的模型。
glm-sensitive = 回复被模型服务的内容审核拦截。请重试，或更换 RIFTCOACH_MODEL。
glm-length = 模型的回复因超长被截断。请重试，或更换 RIFTCOACH_MODEL。
glm-empty = 模型返回了空回复。请重试，或更换 RIFTCOACH_MODEL。
glm-busy = 模型服务繁忙。请过几分钟再试。
glm-server_error = 模型服务出错。请稍后再试。
glm-unreachable = 无法连接模型服务。请检查网络、代理和 ZHIPUAI_BASE_URL。
glm-timeout = 模型未在时限内回复。请重试，或调大 RIFTCOACH_MODEL_TIMEOUT_SECONDS。
glm-too_large = 模型服务的回复过大。请检查 ZHIPUAI_BASE_URL。
glm-malformed = 收到的回复不符合 OpenAI 兼容接口的格式。请检查 ZHIPUAI_BASE_URL。
glm-proxy = { $reason }
glm-no_embeddings = 该账户或服务无法使用 embedding-3：即使对话模型免费，它也需要付费。请充值，或把 RIFTCOACH_EMBEDDING_MODEL 设为本地模型；设为 none 则只按关键词搜索。

group-all = 全部
group-dated = { $day } 用{ $champion }的一场
group-session_game = 连着打的第 { $key } 场
group-side_blue = 蓝色方
group-side_red = 红色方
group-length_short = 不到 { $short } 分钟
group-length_medium = 在 { $short } 到 { $long } 分钟
group-length_long = 满 { $long } 分钟
group-result_win = 胜局
group-result_loss = 败局
group-previous_result_win = 刚赢一局后
group-previous_result_loss = 刚输一局后
group-previous_result_none = 每次上线的第一场
group-newest = 最近一场（{ $day }）
group-lane_ahead = 15 分钟经济领先对位
group-lane_behind = 15 分钟经济落后对位
group-first_blood_took = 你拿一血
group-first_blood_gave = 你送一血
group-first_blood_ally_took = 队友拿一血
group-first_blood_ally_gave = 队友送一血
group-losses_before = { $key ->
    [several] 刚连输两局或更多之后
    [one] 刚输一局（没有连输）之后
   *[none] 此前没有刚输的对局
}
group-multikill = { $key ->
    [0] 没有击杀
    [1] 只有单次击杀
    [2] 最多双杀
    [3] 最多三杀
    [4] 最多四杀
   *[5] 拿到五杀
}
group-first_dragon = { $key ->
    [ours] 己方拿第一条小龙
   *[theirs] 敌方拿第一条小龙
}
group-first_baron = { $key ->
    [ours] 己方拿第一条大龙
   *[theirs] 敌方拿第一条大龙
}
group-first_turret = { $key ->
    [ours] 己方拿一塔
   *[theirs] 敌方拿一塔
}

grouping-champion = 英雄
grouping-opponent = 对位英雄
grouping-role = 位置
grouping-teammate = 队友
grouping-queue = 队列
grouping-month = 月份
grouping-side = 红蓝方
grouping-length = 对局时长
grouping-result = 胜负
grouping-previous_result = 上一局结果
grouping-session_game = 连打的第几场
grouping-game = 单场
grouping-lane = 对线情况
grouping-first_blood = 一血
grouping-season = 赛季
grouping-losses_before = 此前连输的局数
grouping-multikill = 最高多杀
grouping-first_dragon = 第一条小龙
grouping-first_baron = 第一条大龙
grouping-first_turret = 一塔

habits-unknown = 没有名为 { $name } 的习惯。可选：{ $known }。
habits-strength = 习惯的强度须在 0 到 { $most } 之间，不能是 { $strength }。

http-foreign_host = RiftCoach 不响应这个主机名。请使用 riftcoach up 显示的地址，或把 RIFTCOACH_WEB_URL 设为这个地址。
http-foreign_origin = RiftCoach 不接受来自其他网站的请求。
http-no_password = 请输入 RIFTCOACH_WEB_PASSWORD 中的密码，用户名任意。
http-too_large = 请求正文最多 256 KB。
http-not_text = 地址中含有 NUL 字符。
http-no_such_address = 这个地址没有内容。
http-wrong_method = 这个地址不支持该请求方法。
http-unreadable = 无法读取请求正文。
http-invalid = { $field } 无效：{ $reason }。
http-no_database = 无法连接数据库。请稍后重试；riftcoach doctor 可以查出原因。
http-crashed = RiftCoach 出现意外错误，详情见运行 riftcoach up 的终端。

import-no_paths = 请指定要导入的文件、文件夹或压缩包：riftcoach import 路径...
import-counts = 新导入 { $imported } 场对局，{ $already_present } 场此前已有，新增 { $timelines_added } 条时间线。
import-waiting = 另有 { $count } 条时间线找不到唯一对应的对局，已先保存，导入对局后会自动关联。如果对局已经导入，请把对局编号加到时间线的文件名里，再导入一次。
import-skipped = 跳过 { $count } 项：
import-more = 还有 { $count } 项，加上 --json 可查看全部。
import-rebuilt = 已根据原始数据重建 { $count } 场对局。
import-compacted = 整理完成。最近 { $minutes } 分钟内被替换的文件可能仍在使用，会在之后的整理中释放。
import-fruitless = 以下路径中没有可用的对局或时间线：{ $paths }
import-no_names = 无法连接 Data Dragon，离线复盘暂时无法显示装备和符文名称。请在能够连接时重新运行这次导入。
import-progress = 已读取 { $matches } 场对局、{ $timelines } 条时间线
import-hopeless = 连续 { $count } 项都不是对局或时间线，文件的剩余部分未读取。
import-empty = 文件是空的。
import-not_json = 不是有效的 JSON，请原样保存 Riot 返回的内容。
import-other_things = 列表里不是对局或时间线（可能只是对局编号），请导入对局数据本身。
import-cut_short = JSON 不完整，请重新保存或下载。
import-too_large = 单条数据超过了 { $megabytes } MB 的上限，文件的剩余部分未读取。
import-missing = 找不到文件或文件夹 { $path }，请检查路径。本次未导入任何内容。
import-unreadable = 无法读取：{ $reason }。
import-damaged = 文件已损坏或不完整（{ $reason }），请重新复制或下载。
import-password = 文件设有密码，请先解压再导入。
import-unsupported = 不支持 RAR 和 7z 压缩包，请先解压，或改用 zip。
import-replay = 这是回放文件（.rofl），只能在游戏里播放。请导入这场对局及其时间线的 JSON。
import-too_deep = 压缩包嵌套超过 { $layers } 层，请先解压再导入。
import-inner_zip = 嵌套在压缩包里的 zip 不能超过 { $megabytes } MB，请先解开外层压缩包。
import-overgrown = 解压后超过原大小的 { $times } 倍，剩余部分未读取。如果确认文件可信，请先解压再导入。

instance-bad_config = { $path } 不是有效的 Dagster 配置。请修正它，或将其删除，RiftCoach 会重新生成。
instance-unwritable = 无法写入 { $folder }：{ $reason }。请检查权限和磁盘剩余空间，或把 RIFTCOACH_HOME 设为其他文件夹。
instance-glob = { $folder } 的路径含有 [、* 或 ?，Dagster 无法使用，也无法在 { $link } 创建指向它的链接。请把 RIFTCOACH_HOME 移到不含这些字符的路径。

instead-riot_KeyMissing = 没有保存这位玩家的对局，而获取对局需要 Riot 密钥。
instead-riot_KeyRejected = Riot 拒绝了这个密钥：它已过期或有误。开发密钥只有 24 小时有效，请到 developer.riotgames.com 获取新的。
instead-riot_TimelinesRefused = Riot 拒绝向这个密钥提供时间线，它可能刚刚过期。请到 developer.riotgames.com 获取新的。
instead-riot_Outage = Riot 的 API 出现故障或无法连接。请检查网络，过几分钟再试。已保存的对局仍可查看。
instead-riot_RequestFailed = Riot 的 API 出现故障或无法连接。请检查网络，过几分钟再试。已保存的对局仍可查看。
instead-riot_PlatformUnknown = Riot 无法确定这个账号在哪个服务器。请选择服务器后重试。
instead-riot_not_a_riot_id = 这不是 Riot ID。请输入名字、# 和标签，例如 名字#TAG。
instead-players_not_a_player = 请输入完整的 Riot ID：名字、# 和标签，例如 名字#TAG。
instead-players_not_stored = 已保存的对局中没有这位玩家。请用 Riot ID 发起复盘来获取对局。
instead-players_ambiguous = 不止一个账号用过这个名字。请输入该账号现在的 Riot ID。
instead-players_unknown_player = 你没有这位玩家。请先跟踪或复盘。
instead-fetch_none_listed = Riot 在该服务器上没有这位玩家的对局。如果在别的服务器，请在首页的 Riot ID 旁选择服务器。
instead-fetch_none_stored = 还没有保存这位玩家的对局。
instead-fetch_none_in_queue = 这位玩家在该模式下没有对局，请换一个。
instead-memory_no_profile = 只有以“本人”或“学员”身份跟踪的玩家才有档案和训练计划。
instead-forget_no_conversation = 这位玩家没有这段对话。

key-offline = RiftCoach 正以离线或演示模式运行，不需要密钥。
key-malformed = 这不是 Riot 密钥。请重新复制：它以 RGAPI- 开头，不含空格。
key-not_shared = 复盘在其他机器上运行，它们拿不到在这里粘贴的密钥。请在每台机器上设置 RIOT_API_KEY。

label-game = 第 { $number } 场
label-qualified = { $label }（{ $qualifiers }）
label-games = 场次
label-wins = 胜场
label-losses = 负场
label-win_rate = 胜率
label-duration = 对局时长
label-count = 合计
label-role_TOP = 上路
label-role_JUNGLE = 打野
label-role_MIDDLE = 中路
label-role_BOTTOM = 下路
label-role_UTILITY = 辅助
label-percentile = 百分位
label-in_earlier = 更早的对局
label-this_game = 这一场

lake-failed =
    无法读写 { $uri } 中的表 { $table }：{ $reason }
    请检查剩余空间和访问权限后重试。如果表已损坏，请查看 `riftcoach import --help`。
lake-newer_format = { $uri } 中的数据使用第 { $found } 版存储格式，当前 RiftCoach 最高支持第 { $known } 版，请升级 RiftCoach。
lake-written_once = { $path } 已存在，且不会被覆盖。请重新发起一次复盘。
lake-unreachable = 无法使用 { $path }：{ $reason }。请检查磁盘剩余空间和 RIFTCOACH_LAKE_URL。
lake-generated = { $match_id } 是生成的示例对局，不会与真实对局存放在一起。想看示例复盘，请运行 `riftcoach demo`。
lake-damaged = { $uri } 中 { $match_id } 的原始数据已损坏，请从备份恢复 `raw` 文件夹。
lake-broken = { $match_id } 的数据不符合表结构（{ $fault }）。原始数据已保留，请将此问题反馈给我们。
lake-rebuilding = 公式、列或模型有变化，正在重建 { NUMBER($count, useGrouping: 1) } 场对局的数据表。

lane_meta-line = { $champion }，{ $role }：OP.GG 上 { NUMBER($games, useGrouping: 1) } 场，胜率 { $won }。
lane_meta-line_with_tier = { $champion }，{ $role }：OP.GG 上 { NUMBER($games, useGrouping: 1) } 场，胜率 { $won }，T{ $tier }。
lane_meta-stamp = 获取于 { $fetched } UTC。来源信息不完整：OP.GG 没有说明版本、地区和段位，这些数据未必来自你对局所在的版本。
lane_meta-unavailable = OP.GG 没有及时响应或返回的内容无法解析，因此这份报告没有分路数据。
lane_meta-off = 不获取分路数据：RIFTCOACH_OPGG_URL 为空，或设置了 RIFTCOACH_OFFLINE。

lineup-unknown_role = 没有名为 { $role } 的位置。可选：{ $known }。
lineup-clash = 玩家和每位队友的名字、位置都不能重复。
lineup-riot_id = { $name } 不是 Riot ID，请写成“名字#标签”。

list-separator = 、
list-clause_separator = ，
list-sentence_separator = {""}
list-last_separator = 和
list-last_clause_separator = ，
list-part_separator = ；

meaning-gold_wait_s = 这指的是 4 到 20 分钟里，赚到的钱平均要在身上揣多久才花掉。
meaning-picked_off_per_10 = 这里只算周围没有别的人头、也不在争夺资源时的阵亡。
meaning-repeat_deaths_per_10 = 这里算的是距上一次阵亡不到两分钟又死的次数。
meaning-objective_wards = 这里算的是小龙、先锋、大龙或厄塔汗被拿之前 90 秒内插的眼，不论位置。
meaning-damage_diff_at_10 = 这是对英雄的伤害，反映的是换血谁占便宜。

memory-usage = 参数应为：{ $usage }
memory-nothing = 还没有任何记忆。
memory-record = { $key }：{ $value }（{ $source }，第 { $version } 版）
memory-superseded = { $key }：{ $value }（{ $source }，第 { $version } 版，已被取代）
memory-candidate = 待确认的建议 { $id }：{ $key } = { $value }，依据是“{ $quote }”
memory-conversation = 对话 { $id }，开始于 { $created_at }，共 { $turns } 轮
memory-unknown_key = 没有名为“{ $key }”的项目，可选：{ $keys }。
memory-no_profile = 只有以 self 或 coached 关系跟踪的玩家才有档案和计划。请运行：riftcoach players add "{ $name }" --relation coached
memory-bad_value = 这不是 { $key } 的有效取值：{ $reason }。
memory-no_candidate = 这位玩家没有待处理的建议 { $id }，它可能已被处理或已过期。
memory-stale = 建议提出之后 { $key } 已经变化，因此未被采纳。请拒绝它，或直接设置该项。
memory-no_room = 人设和这条消息超出了窗口。请缩短其一，或调大 coach.yaml 里的 window.tokens。

metric-kills = 击杀
metric-kills-synonyms = 击杀, 人头, 拿人头, 击杀数
metric-deaths = 死亡
metric-deaths-synonyms = 死亡, 阵亡, 死亡次数, 送人头, 老是死, 被杀, 暴毙
metric-assists = 助攻
metric-assists-synonyms = 助攻, 助攻数, 蹭助攻
metric-kda = KDA
metric-kda-synonyms = KDA, 战绩, 战损比
metric-cs = 补刀
metric-cs-synonyms = 补刀, 补兵, 刀数, 补刀数, 总补刀
metric-cs_per_min = 分均补刀
metric-cs_per_min-synonyms = 分均补刀, 每分钟补刀, 分均补兵, 补刀效率, 发育, 刷野效率, 吃线
metric-gold_per_min = 分均经济
metric-gold_per_min-synonyms = 分均经济, 每分钟经济, 每分钟金币, 经济, 打钱, 刷钱
metric-damage_per_min = 分均伤害
metric-damage_per_min-synonyms = 分均伤害, 分均输出, 每分钟伤害, 输出, 伤害, 打不出伤害
metric-vision_score = 视野得分
metric-vision_score-synonyms = 视野得分, 视野分, 视野
metric-vision_per_min = 分均视野得分
metric-vision_per_min-synonyms = 分均视野得分, 分均视野, 每分钟视野得分, 视野控制, 做视野, 地图太黑
metric-kill_participation = 参团率
metric-kill_participation-synonyms = 参团率, 击杀参与率, 参战率, 参团, 支援, 不参团
metric-damage_share = 伤害占比
metric-damage_share-synonyms = 伤害占比, 输出占比, 伤害比例, 团战输出
metric-gold_share = 经济占比
metric-gold_share-synonyms = 经济占比, 金币占比, 资源占比, 吃资源
metric-deaths_before_15 = 15 分钟前死亡
metric-deaths_before_15-synonyms = 15分钟前死亡, 前期死亡, 前期阵亡, 对线期死亡, 前期送, 线上被杀, 对线老死
metric-deaths_per_10 = 每 10 分钟死亡
metric-deaths_per_10-synonyms = 每10分钟死亡, 死亡频率, 死太多, 被抓, 掉点, 走位失误, 被秒
metric-time_dead_share = 阵亡时间占比
metric-time_dead_share-synonyms = 阵亡时间占比, 死亡时间, 阵亡时长, 黑白屏, 灰屏, 等复活
metric-cs_at_10 = 10 分钟补刀
metric-cs_at_10-synonyms = 10分钟补刀, 十分钟补刀, 前期补刀, 对线补刀, 漏刀, 漏兵, 塔刀
metric-cs_at_15 = 15 分钟补刀
metric-cs_at_15-synonyms = 15分钟补刀, 十五分钟补刀, 对线期补刀, 对线期发育
metric-cs_per_min_after_15 = 15 分钟后分均补刀
metric-cs_per_min_after_15-synonyms = 15分钟后分均补刀, 中期补刀, 中后期补刀, 中期发育, 收线, 边线发育, 补刀停滞
metric-gold_at_10 = 10 分钟经济
metric-gold_at_10-synonyms = 10分钟经济, 十分钟经济, 前期经济, 前期金币
metric-cs_diff_at_10 = 10 分钟补刀差
metric-cs_diff_at_10-synonyms = 10分钟补刀差, 十分钟补刀差, 前期补刀差, 被压刀, 压刀
metric-cs_diff_at_15 = 15 分钟补刀差
metric-cs_diff_at_15-synonyms = 15分钟补刀差, 十五分钟补刀差, 对位补刀差, 补刀落后, 补刀领先
metric-gold_diff_at_10 = 10 分钟经济差
metric-gold_diff_at_10-synonyms = 10分钟经济差, 十分钟经济差, 前期经济差, 前期劣势, 前期优势
metric-gold_diff_at_15 = 15 分钟经济差
metric-gold_diff_at_15-synonyms = 15分钟经济差, 十五分钟经济差, 对位经济差, 经济落后, 经济领先, 对线劣势, 对线打不过, 线上被打爆
metric-xp_diff_at_10 = 10 分钟经验差
metric-xp_diff_at_10-synonyms = 10分钟经验差, 十分钟经验差, 前期经验差, 漏经验, 抢等级
metric-xp_diff_at_15 = 15 分钟经验差
metric-xp_diff_at_15-synonyms = 15分钟经验差, 十五分钟经验差, 对位经验差, 等级差, 等级落后, 被压级
metric-takedowns_before_15 = 15 分钟前参与击杀
metric-takedowns_before_15-synonyms = 15分钟前参与击杀, 前期参与击杀, 前期击杀, 前期节奏, 抓人, 游走, 带节奏
metric-wards_placed = 插眼数
metric-wards_placed-synonyms = 插眼数, 插眼, 放眼, 眼位, 守卫, 假眼, 饰品眼
metric-wards_killed = 排眼数
metric-wards_killed-synonyms = 排眼数, 排眼, 拆眼, 清眼, 扫描, 神谕透镜
metric-control_wards = 真眼
metric-control_wards-synonyms = 控制守卫, 真眼, 真眼数, 真视守卫, 红眼
metric-wards_placed_per_10 = 每 10 分钟插眼
metric-wards_placed_per_10-synonyms = 每10分钟插眼, 插眼频率, 不插眼, 忘记插眼, 做眼
metric-wards_killed_per_10 = 每 10 分钟排眼
metric-wards_killed_per_10-synonyms = 每10分钟排眼, 排眼频率, 清视野, 排视野, 反眼, 不排眼
metric-control_wards_per_10 = 每 10 分钟真眼
metric-control_wards_per_10-synonyms = 每10分钟控制守卫, 每10分钟真眼, 买真眼, 插真眼, 不买真眼
metric-objective_participation = 史诗野怪参与率
metric-objective_participation-synonyms = 史诗野怪参与率, 资源参与率, 资源团, 控龙, 小龙, 大龙, 先锋, 巢虫, 中立资源
metric-objective_damage_share = 战略点伤害占比
metric-objective_damage_share-synonyms = 战略点伤害占比, 战略点伤害, 资源伤害, 目标伤害, 打龙伤害
metric-turret_damage_per_min = 分均防御塔伤害
metric-turret_damage_per_min-synonyms = 分均防御塔伤害, 防御塔伤害, 对塔伤害, 推塔, 拆塔, 点塔, 单带, 分推
metric-plates = 防御塔镀层
metric-plates-synonyms = 防御塔镀层, 镀层, 塔皮, 吃塔皮, 吃镀层
metric-picked_off_per_10 = 每 10 分钟落单被抓
metric-picked_off_per_10-synonyms = 落单, 落单被抓, 掉点, 被抓单, 走单
metric-repeat_deaths_per_10 = 每 10 分钟连续阵亡
metric-repeat_deaths_per_10-synonyms = 连续阵亡, 连死, 连送, 复活又死, 刚复活就死
metric-damage_diff_at_10 = 10 分钟伤害差
metric-damage_diff_at_10-synonyms = 10 分钟伤害差, 换血, 对线换血, 消耗, 换血吃亏
metric-gold_wait_s = 金币闲置秒数
metric-gold_wait_s-synonyms = 金币闲置, 攒钱不回家, 钱不花, 回城太晚, 赖线
metric-objective_wards = 打龙前插眼数
metric-objective_wards-synonyms = 打龙前插眼, 龙坑视野, 资源团视野, 提前做视野

moments-farm = { $start } 到 { $end } 这段时间你只补了 { $mine } 刀，对位补了 { $theirs } 刀，期间你没阵亡，也没参与击杀
moments-solo = { $time } 你在{ $zone }被{ $killer }单杀，没换到人头
moments-duo = { $time } 你在{ $zone }对拼时被{ $killer }击杀，没换到人头
moments-ganked = { $attackers ->
    [1] { $time } 你在{ $zone }被{ $killer }抓死，没换到人头
   *[other] { $time } 你在{ $zone }被{ $killer }等 { $attackers } 人抓死，没换到人头
}
moments-fight = { $attackers ->
    [1] { $time } 你在{ $zone }被{ $killer }击杀，没换到人头
   *[other] { $time } 你在{ $zone }被{ $killer }等 { $attackers } 人集火击杀，没换到人头
}
moments-then_lost = { $what }，{ $time } 敌方拿下{ $objective }
moments-in_context = { $context }，{ $what }
moments-died_before = 你 { $time } 刚死过一次
moments-purse = { $time } 你身上有 { $gold } 金币没花
moments-no_ward = 你还一个眼都没插
moments-no_ward_since = 你从 { $time } 之后就没插过眼
moments-no_control_ward = 你还一个真眼都没插
moments-no_setup = 从这里到资源被拿，你一个眼都没插
moments-far_away = { $time } 争夺{ $objective }时你活着，却离得很远
moments-passage = { $time } 起{ $what }
moments-xp = { $start } 到 { $end } 这段时间你只吃到 { $mine } 经验，对位吃了 { $theirs }，期间你没阵亡，也没参与击杀
moments-trading = { $start } 到 { $end } 这段时间你只打了 { $mine } 英雄伤害，对位打了 { $theirs }
moments-cost = 这一段大约损失 { $count } 个百分点的胜率。

nav-players = 玩家
nav-retros = 周回顾
nav-settings = 设置
nav-teams = 队伍
nav-scout = 侦察

network-bad_proxy = 代理或证书设置无法使用。HTTPS_PROXY、HTTP_PROXY 和 ALL_PROXY 只支持 http://、https:// 或 socks5:// 地址，请检查它们以及 NO_PROXY 和 SSL_CERT_FILE。
network-through_proxy = { $cause }；已设置代理，请检查 HTTPS_PROXY 和 ALL_PROXY

notes-not_installed = RIFTCOACH_EMBEDDING_MODEL 需要 fastembed，请在安装 RiftCoach 时加上 local-embeddings 扩展。
notes-not_loaded = 无法运行向量模型 { $model }：{ $reason } 请检查 RIFTCOACH_EMBEDDING_MODEL。
notes-too_long = 问题超过了 { $limit } 个字符，请一次只问一件事。
notes-unknown_source = 没有来源为“{ $source }”的笔记，可选：{ $known }。
notes-unknown_role = “{ $role }”不是位置名，请用上单、打野、中单、ADC 或辅助。
notes-unknown_patch = “{ $patch }”不是版本号，请写成 26.7；笔记里也可以写 25.1-25.24 这样的范围。
notes-bad_field = 文件头里的 { $name } 格式不对，请写成普通文字；roles 和 metrics 可写成 [a, b]。
notes-bad_front_matter = 两行 --- 之间的文件头不是有效的 YAML，含冒号的值请加上引号。
notes-empty = 没有正文，请在标题下写点内容，或删除该文件。
notes-binary = 这不是文本文件，请另存为 UTF-8 文本。
notes-taken = 已有别的笔记使用了 id { $id }，请给这篇换一个。
notes-unusable = 向量模型返回的结果无法使用，请检查 ZHIPUAI_BASE_URL 和 RIFTCOACH_EMBEDDING_MODEL。
notes-failed_check = 知识索引未通过检查，复盘不能引用它。请重新安装 RiftCoach，或删除 RIFTCOACH_HOME 下的 `knowledge` 文件夹以重新构建。

notice-solo = 未指定模式。最近的对局中至少有五场是{ $queue }，因此复盘该模式。
notice-most_played = 未指定模式，因此复盘最近玩得最多的{ $queue }。
notice-left_out = 有 { $count } 场未纳入：{ $why }。
notice-timelines_refused = Riot 拒绝向这个 API 密钥提供部分时间线（HTTP 403）。下次复盘会重试；如果一直如此，请更换密钥。
notice-other_ladder = { $queue }{ $rank }
notice-division = { $tier } { $division }
notice-points = { $tier } { $lp } 胜点
notice-IRON = 坚韧黑铁
notice-BRONZE = 英勇黄铜
notice-SILVER = 不屈白银
notice-GOLD = 荣耀黄金
notice-PLATINUM = 华贵铂金
notice-EMERALD = 流光翡翠
notice-DIAMOND = 璀璨钻石
notice-MASTER = 超凡大师
notice-GRANDMASTER = 傲世宗师
notice-CHALLENGER = 最强王者
notice-none_counted = { $name } 的这些对局都不计入统计（重开、因恶意行为投票结束、不足五分钟或没有胜方）。请选择其他对局。
notice-games = { $count } 场
notice-uncounted = 有 { $games }只列出、不计入统计（重开、因恶意行为投票结束、不足五分钟或没有胜方）。
notice-no_timeline = 有 { $games }缺少完整的时间线。对线差距、阵亡时间等依赖时间线的数据不包含这些对局。
notice-frames_lost = 有 { $games }的时间线在对线期有缺失，相应时间点的对线数据不包含这些对局。
notice-another_mode = 有 { $games }与最新一场的模式不同，未纳入复盘。
notice-no_role = 有 { $games }无法确定位置，这些对局没有对位数据，也不计入分位置统计。
notice-client_match = 有 { $games }来自客户端战绩，其中没有控制守卫放置数、防御塔镀层和死亡时长，这几项统计不计入这些对局。
notice-client_timeline = 有 { $games }的时间线来自客户端，没有购买、插眼、加点记录，也没有赏金和每分钟的伤害。这些对局的出装时间、加点顺序、插眼时机、阵亡时未花的金币和对线伤害未知，胜率估计也更粗略。
notice-roles_inferred = 有 { $games }的记录里没有可靠的位置，位置是根据前期走位、召唤师技能、补刀和辅助装推断的，对位也由此得出。
notice-no_wards = 有 { $games } Riot 没有记录任何人的插眼，插眼数据不包含这些对局。
notice-other_mode = 该模式不是标准召唤师峡谷对局，因此单独统计，不做位置对比，也不给位置建议。
notice-narrowed = 本报告只包含符合条件的已存对局：{ $scope }。

opgg-too_large = OP.GG 的回复过大。
opgg-unreadable = OP.GG 的回复格式与预期不符。
opgg-refused = OP.GG 拒绝了请求。
opgg-unreachable = 无法连接 OP.GG（{ $cause }）。复盘不受影响。

page-recent_title = 近期状态复盘
page-game_title = 单局复盘
page-patch = 版本 { $patch }
page-generated = 这些对局是生成的示例，并非真实对局。
page-progress = 训练计划进展
page-verdict = 结论
page-next_step = 下一步
page-weaknesses = 其他短板
page-strengths = 强项
page-deaths = 阵亡分析
page-trend = 趋势
page-story = 对局走势
page-lane = 对线
page-build = 出装
page-standings = 和同位置玩家比
page-curves = 转折点
page-over_time = 逐场变化
page-splits = 这些对局：按英雄与胜负
page-games = 对局列表
page-meta = 你的英雄池与分路数据（OP.GG）
page-team = 其他玩家对这一局的复盘
page-notes = 教练笔记
page-sources = 根据这 { $count } 场对局计算：
page-about = 关于这份报告
page-template = 文字由程序计算并撰写。
page-model = “结论”和“下一步”由模型挑选和排序，并经过评审。斜体是模型自己的话，其余每一句都由程序算出或出自笔记。
page-degraded = 模型的草稿没有通过核查，因此这里是程序撰写的文字。{ $reason }
page-library = 内置笔记由模型撰写。
page-all_reviews = 全部玩家和复盘
page-game_page = 这一局所有人的复盘
page-legal = RiftCoach 未获 Riot Games 认可，也不代表 Riot Games 或任何正式参与制作、管理其产品的人员的观点。Riot Games 及所有相关资产均为 Riot Games, Inc. 的商标或注册商标。RiftCoach isn't endorsed by Riot Games and doesn't reflect the views or opinions of Riot Games or anyone officially involved in producing or managing Riot Games properties. Riot Games, and all associated properties are trademarks or registered trademarks of Riot Games, Inc.
page-checked = 根据你的对局算出
page-own_words = 教练自己的话
page-later = 之后再练
page-diagnosis = 胜负手在哪里
page-pool = 英雄池、对位、队友与连续作战
page-item_timings = 成装速度
page-scoreboard = 双方数据
page-citation = （见《{ $title }》）
page-more_sources = 其中 { $count } 场是本次复盘之外的较早对局。
page-close = 关闭
page-open_game = 打开这一场
page-show_passage = 在对局进程中查看
page-this_game = 本场数据
page-contents = 报告的其余部分
page-team_title = 队伍复盘
page-scouting_title = 对手侦察
page-stakes = 获胜概率的得与失
page-phases = 各阶段
page-lanes = 各路对线
page-objectives = 地图资源
page-fights = 团战
page-throws = 被翻盘的对局
page-players = 队员与各自对位的比较
page-line_ups = 阵容与搭档
page-bans = 禁用建议
page-opponents = 对手
page-early_game = 前 15 分钟
page-pools = 英雄池

plan-usage = 请给出一位玩家，以及 show、accept、edit、complete、abandon 之一。只有 edit 使用 --metric、--target、--drill、--remove，且至少需要其一。
plan-accept = 已接受，从现在起的对局都会计入。
plan-edit = 已修改。
plan-complete = 已完成。
plan-abandon = 已放弃。
plan-none = 目前没有计划，下一次近期状态复盘会提出计划。
plan-active = 进行中的计划：
plan-proposed = 建议的计划（用 accept 开始）：
plan-goal =
    - { $label }（{ $name }），{ $role }：从 { $baseline } 到 { $target }
      { $drill }
plan-so_far = { $count } 场：{ $value }。{ $verdict }
plan-one_active = 这位玩家已有进行中的计划，请先完成或放弃它。
plan-changed = 计划刚刚发生了变化，请用 riftcoach plan 重新查看。
plan-no_proposed = 没有待接受的计划。近期状态复盘发现可改进之处时会提出计划。
plan-no_active = 没有进行中的计划。
plan-goal_count = 一份计划有一到 { $most } 个目标。
plan-unknown_metric = “{ $metric }”不能作为这份计划的目标，可选：{ $known }。
plan-bad_target = “{ $text }”不是{ $label }的有效取值，请填写数字。

plan_button-accept = 接受计划
plan_button-complete = 标记为完成
plan_button-abandon = 放弃计划
plan_button-coach = 跟踪并指导这位玩家

players-skipped = 已跳过第 { $line } 行，{ $text }：{ $reason }
players-none = 还没有跟踪任何玩家。请运行 riftcoach players add "名称#标签"。
players-removed = 已停止跟踪 { $name }，其复盘仍会保留。
players-skipped_in_sheet = 已跳过工作表 { $sheet } 的第 { $line } 行，{ $text }：{ $reason }
players-not_stored = 已保存的对局中没有玩家 { $text }。请先导入其对局，或去掉 --offline 再复盘。
players-not_a_player = 已保存的对局中没有玩家“{ $text }”。请输入完整的 Riot ID，写成 "名称#标签" 并加上英文引号。
players-ambiguous = 有多个账号用过名称 { $text }。请改用该账号现在的 Riot ID 或其 PUUID。最近出现的有：{ $puuids }
players-name_passed_on = { $name } 现在属于另一个账号，而当前的 API 密钥查不到原账号。请输入该玩家现在的 Riot ID，或加上 --offline。
players-unknown_key = 没有标识为 { $key } 的玩家。请先用该玩家的 Riot ID 运行一次 riftcoach review。
players-unknown_player = 你还没有名为 { $text } 的玩家。请先运行 riftcoach players add，或先为其复盘。
players-unknown_number = 没有编号为 { $id } 的玩家，可能已被删除。

pool-scope = 以下统计来自这个队列已存的 { $count } 场对局。
pool-all_chance = 按场次来看，表里的差距都还可能只是运气，不必据此调整。
pool-rest_is_chance = 除了下面几条，表里的差距都可能只是运气。
pool-champion_advice = { $verdict ->
    [better] { $name }可以多拿：{ $games } 场赢了 { $wins } 场，其他英雄是 { $other_games } 场赢 { $other_wins } 场。
   *[worse] { $name }建议先放一放：{ $games } 场只赢了 { $wins } 场，其他英雄是 { $other_games } 场赢 { $other_wins } 场。
}
pool-opponent_advice = { $verdict ->
    [better] 你很会打{ $name }：{ $games } 场的 15 分钟经济差是 { $gold }，打其他英雄是 { $other_gold }。
   *[worse] 你打{ $name }很吃力，值得专门研究：{ $games } 场的 15 分钟经济差是 { $gold }，打其他英雄是 { $other_gold }。
}
pool-partner_advice = { $verdict ->
    [better] 和{ $name }一起排更好赢：{ $games } 场赢了 { $wins } 场，其余 { $other_games } 场赢了 { $other_wins } 场。
   *[worse] 和{ $name }一起排反而更难赢：{ $games } 场赢了 { $wins } 场，其余 { $other_games } 场赢了 { $other_wins } 场。
}
pool-session_advice = { $verdict ->
    [better] { $name }你打得更好：{ $games } 场赢了 { $wins } 场，其余 { $other_games } 场赢了 { $other_wins } 场。
   *[worse] { $name }你打得更差：{ $games } 场赢了 { $wins } 场，其余 { $other_games } 场赢了 { $other_wins } 场。
}
pool-partner = 固定队友
pool-partner_in = 玩{ $role }的固定队友
pool-named = { $riot_id }（{ $name }）
pool-late = 连打到第 { $game } 局及以后
pool-by_champion = 英雄
pool-by_opponent = 对位英雄
pool-by_partner = 队友
pool-by_session = 时机

progress-improved = { $label }：有进步
progress-worse = { $label }：退步了
progress-no_clear_change = { $label }：还没有明显变化
progress-new_season = { $label }：赛季已经更换，这项数据对所有人都会变化。请在新赛季对局足够后重新制定计划
progress-reached = { $sureness ->
    [improved] { $label }：已达成，不是靠运气
   *[other] { $label }：已达成，但还不能排除运气
}

queue-unnamed = 队列 { $queue_id }
queue-unknown = 没有名为“{ $text }”的队列。可以填单双排、灵活排位、匹配、快速模式、大乱斗、竞技场，或 420 这样的队列编号。
queue-420 = 单双排位
queue-440 = 灵活排位
queue-400 = 匹配（征召）
queue-430 = 匹配（自选）
queue-490 = 快速匹配
queue-700 = 冠军杯赛
queue-710 = 五人排位
queue-480 = 快速模式
queue-450 = 极地大乱斗
queue-720 = 大乱斗冠军杯赛
queue-2400 = 海克斯大乱斗
queue-1700 = 斗魂竞技场
queue-1710 = 斗魂竞技场
queue-1750 = 斗魂竞技场
queue-890 = 人机对战（一般）
queue-880 = 人机对战（新手）
queue-870 = 人机对战（入门）
queue-850 = 人机对战（一般）
queue-840 = 人机对战（新手）
queue-830 = 人机对战（入门）
queue-900 = 无限乱斗
queue-1900 = 无限火力
queue-1020 = 克隆大作战
queue-1300 = 极限闪击
queue-1400 = 终极魔典
queue-1810 = 无尽狂潮
queue-1820 = 无尽狂潮
queue-1830 = 无尽狂潮
queue-1840 = 无尽狂潮
queue-0 = 自定义对局
queue-key_reused = 这个 Idempotency-Key 已用于另一个请求。请为每个请求使用不同的键。
queue-ended = 这次复盘已经结束，无法取消。
queue-crashed = 复盘意外中止。请重试；详情见 Dagster 界面中的这次运行。
queue-no_result = 这次复盘没有结果：仍在进行，或已失败、已取消。

refit-too_few = 数据湖里有 { $games } 场带时间线的标准峡谷对局，达到 { $needed } 场才会重新拟合。
refit-adopted = 已采用新模型：在 { $held_out_games } 场留出对局上，Brier 分数为 { NUMBER($candidate_brier, minimumFractionDigits: 4, maximumFractionDigits: 4) }，原模型为 { NUMBER($current_brier, minimumFractionDigits: 4, maximumFractionDigits: 4) }。
refit-kept = 保留当前模型：在 { $held_out_games } 场留出对局上，新模型的 Brier 分数为 { NUMBER($candidate_brier, minimumFractionDigits: 4, maximumFractionDigits: 4) }，当前为 { NUMBER($current_brier, minimumFractionDigits: 4, maximumFractionDigits: 4) }，没有明显胜出。

relation-self = 本人
relation-coached = 我的学员
relation-observed = 只关注
relation-none = 不跟踪

remembered-language = 复盘语言
remembered-tone = 教练的语气
remembered-focus = 关注重点
remembered-role = 主要位置
remembered-champion_pool = 英雄池

reply-too_large = 内容超过 { $megabytes } MB，远大于任何对局或时间线。请每个文件只保存一份数据。
reply-not_json = 内容不是完整有效的 JSON（{ $detail }）。请重新下载。
reply-too_deep = 嵌套层数远超 Riot 的正常数据。请重新下载。
reply-bad_field = 内容不符合 match-v5 对局或时间线的格式（{ $detail }）。请重新下载。
reply-error_body = 这是 Riot 返回的错误信息（HTTP { $code }），不是对局数据。请重新下载。
reply-match_v4 = 这是已停用的 match-v4 格式，只能读取 match-v5 数据。
reply-not_a_reply = 这是 JSON，但既不是对局也不是时间线。请使用 Riot 返回的完整数据（含 metadata 和 info）。
reply-one_player = 每场对局只有一名玩家的数据，应是客户端的战绩列表。请保存每场对局的详情，其中才有全部玩家。
reply-no_id = 无法确定是哪一场对局：既没有对局编号，也没有 platformId 和 gameId。请保存完整的数据。
reply-never_started = 这场对局没有真正开始：Riot 的记录里没有玩家或没有时长，无法复盘。
reply-too_long = 对局时长为 { $seconds } 秒，超过了一天。请重新下载。
reply-no_start = 数据里没有对局的开始时间。请重新下载。
reply-bad_version = 无法从游戏版本号 { $version } 识别出版本。请重新下载。
reply-duplicate_player = 同一名玩家出现了两次。请重新下载。

retro-done = { $week }：{ $action }{ $issue }。事实：{ $facts }
retro-backwards = { $week } 的结束早于开始。
retro-team_title = 周复盘 { $week }
retro-team_heading = 候选改进
retro-training_title = 训练周复盘 { $week }
retro-training_heading = 下周练习
retro-frozen = 这份周复盘缺少“{ $heading }”一节。已经有人评论，因此正文保持不变。
retro-duplicate = 与 #{ $first } 重复
retro-changed = 生成周复盘期间工单发生了变化，请重新运行。
retro-bad_week = “{ $text }”不是 2020 到 2045 年间的 ISO 周，请写成 2026-W53。
retro-not_begun = { $week } 还没有开始。
retro-span = 统计区间：{ $start } 至 { $end }（{ $zone }）。
retro-so_far = { $span }本周尚未结束，以下是截至 { $now } 的情况。
retro-not_made = { $week } 还没有生成这份回顾。

retro_candidates-failing = 先修失败最多的工作流 { $item }：本周失败率 { $failure_rate }，共失败 { $failed_runs } 次。
retro_candidates-unreviewed = 合并前要求评审：{ $merged } 个合并里有 { $unreviewed } 个未经评审，例如 { $item }。
retro_candidates-slow_review = 约定每天由谁负责首次评审：等待时间中位数 { $review_hours_median } 小时，p90 为 { $review_hours_p90 } 小时，最久的是 { $item }。
retro_candidates-waiting = 合并或关闭积压的合并请求，从 { $item } 开始：周末仍有 { $waiting } 个在等待。
retro_candidates-slow_merge = 拆小合并请求：合并用时 p90 为 { $merge_hours_p90 } 小时，最久的是 { $item }。
retro_candidates-open_retro = 完成或关闭上周的复盘 { $item }：它仍未关闭，有 { $retro_comments } 条评论。
retro_candidates-backlog = 梳理工单，从 { $item } 开始：本周新建 { $issues_opened } 个，关闭 { $issues_closed } 个。
retro_candidates-stale = 删除或重新启用陈旧分支（共 { $stale } 个），从 { $item } 开始。
retro_candidates-no_learnings = 记下本周的经验：有 { $commits } 个提交，新增的经验记录却是 { $learnings } 篇。
retro_candidates-first_failing = 失败最多的工作流
retro_candidates-first_unreviewed = 某个未经评审的合并请求
retro_candidates-first_waiting = 等待最久的合并请求
retro_candidates-first_slowest_review = 首次评审最慢的合并请求
retro_candidates-first_slowest_merge = 合并最慢的合并请求
retro_candidates-first_retro = 上周的复盘
retro_candidates-first_oldest_issues = 未关闭最久的工单
retro_candidates-first_stale = 闲置最久的分支
retro_candidates-quiet = 本周很安静，没有需要提出的改进。
retro_candidates-nothing = 可读取的事实没有指向任何候选改进。
retro_candidates-how = 请在评论里选择，完成后关闭本工单。
retro_candidates-figure = { $label }：{ $value }。

retro_facts-commits_title = { $branch } 上的提交
retro_facts-pulls_title = 合并请求
retro_facts-issues_title = 工单
retro_facts-runs_title = Actions 运行
retro_facts-branches_title = 陈旧分支
retro_facts-learnings_title = 经验记录
retro_facts-last_retro_title = 上周的复盘
retro_facts-unavailable = 不可用：无法读取本周的这项数据。
retro_facts-this_week = 本周
retro_facts-week_before = 上周
retro_facts-change = 变化
retro_facts-commits = 成员提交数
retro_facts-authors = 提交人数
retro_facts-bot_commits = 机器人提交数
retro_facts-pulls_opened = 新建合并请求
retro_facts-merged = 已合并
retro_facts-waiting = 周末仍在等待
retro_facts-unreviewed = 未经评审即合并
retro_facts-review_hours_median = 首次评审用时（小时，中位数）
retro_facts-review_hours_p90 = 首次评审用时（小时，p90）
retro_facts-merge_hours_median = 合并用时（小时，中位数）
retro_facts-merge_hours_p90 = 合并用时（小时，p90）
retro_facts-issues_opened = 新建工单
retro_facts-issues_closed = 关闭工单
retro_facts-issues_open = 周末仍未关闭
retro_facts-runs = 运行次数
retro_facts-failed_runs = 失败次数
retro_facts-failure_rate = 失败率
retro_facts-stale = 30 天没有提交的分支
retro_facts-learnings = `.learnings/` 下新增的 Markdown 文件
retro_facts-retro_comments = 上周复盘的评论数
retro_facts-reverts_list = 回滚：
retro_facts-waiting_list = 等待最久：
retro_facts-unreviewed_list = 未经评审即合并：
retro_facts-slowest_review_list = 首次评审最慢：
retro_facts-slowest_merge_list = 合并最慢：
retro_facts-oldest_issues_list = 未关闭最久：
retro_facts-failing_list = 失败最多的工作流（链接指向最近一次失败）：
retro_facts-stale_list = 闲置最久：
retro_facts-learnings_list = 新增：
retro_facts-more = 另有 { $count } 项
retro_facts-no_retro = 上周没有复盘。
retro_facts-retro_open = { $link } 仍未关闭，有 { $count } 条评论。
retro_facts-retro_closed = { $link } 已关闭，有 { $count } 条评论。

review-rejected = 未发布任何报告。{ $reason }
review-generated = 这些对局是程序生成的示例，并非真实对局。
review-degraded = 已改为发布模板报告。{ $reason }
review-files =
    报告：{ $html }
    Markdown：{ $markdown }
review-forgotten = 复盘进行期间这名玩家的数据被删除，因此复盘已停止，没有留下任何内容。
review-no_parent = { $player } 还没有可以接着做的复盘。请先完整运行一次复盘，或在 `parent` 中填写该玩家的复盘编号。
review-superseded = 未发布：另一次运行已先发布了这份复盘，或该玩家已被删除。
review-bad_count = `count` 必须在 1 到 { $most } 之间，不能是 { $count }。
review-bad_choice = `{ $name }` 只能是以下之一：{ $allowed }。
review-not_for_one_game = `match` 已经指定了一场对局，`{ $option }` 不起作用。请去掉其中一个。
review-no_match = game_review 需要指定对局。请在 `review` 的配置中设置 `match`，或改为运行 recent_review。
review-parent_unused = `parent` 只用于从中途开始的运行，而本次运行是完整的复盘。请去掉它，或改为运行 redraft。
review-was_rejected = 那次复盘未通过，没有可发布的文本。请运行 redraft 重新撰写。{ $reason }

reviews-none = 还没有复盘。请运行 `riftcoach review "名字#标签"`。
reviews-reindexed = 已根据清单重建索引。因文件丢失而移除的复盘：{ $gone } 份。
reviews-unknown_review = 没有编号为 { $review_id } 的复盘。可用 `riftcoach reviews` 查看列表。
reviews-newer = { $path } 的格式版本是 { $found }，当前版本最高支持 { $known }。请升级 RiftCoach。
reviews-missing = 复盘 { $review_id } 已损坏：{ $path } 丢失或被改动。请从备份恢复，或重新复盘。

riot-unreadable = 返回的内容无法解析
riot-bad_puuid = 返回的玩家 ID 有误
riot-KeyMissing = 尚未设置 Riot API 密钥。请到 developer.riotgames.com 申请并填入 RIOT_API_KEY，或用 riftcoach review --offline 复盘已保存的对局。
riot-KeyRejected = Riot 拒绝了这个 API 密钥：密钥已过期或有误（开发密钥只有 24 小时有效期）。请到 developer.riotgames.com 重新生成，并更新 RIOT_API_KEY。在那里申请的个人密钥（Personal API Key）不会过期。
riot-MainlandChina = 不支持中国大陆服务器（国服）：国服由腾讯运营，不在 Riot API 的范围内。其他服务器的账号都可以使用；从客户端保存的对局也可以导入并复盘。
riot-UnknownPlayer = Riot 查不到玩家 { $riot_id }。请对照游戏客户端核对名称和 # 后的标签；国服账号无法查询。
riot-PlatformUnknown = Riot 无法确定这个账号所在的服务器。请用 --platform 指定，例如 --platform kr。
riot-ForeignPuuid = 这名玩家的 PUUID 来自另一个 API 密钥，Riot 无法查询。请改用其 Riot ID（名称#标签），或用 riftcoach review --offline 复盘已保存的对局。
riot-NotFound = Riot 没有所请求的记录（HTTP 404）。请检查 --platform；如果设置过 RIFTCOACH_RIOT_URL，也请一并检查。
riot-Withheld = Riot 不公开部分模式（如海克斯大乱斗）的对局。请换一局。
riot-Outage = Riot API 发生故障或无法连接（{ $cause }）。已下载的对局不会丢失：请稍后重试，或用 riftcoach review --offline 复盘已保存的对局。
riot-RequestFailed = Riot API 发生故障或无法连接，请求反复失败（{ $cause }）。已下载的对局不会丢失：请稍后重试，或用 riftcoach review --offline 复盘已保存的对局。
riot-Throttled = Riot 持续限流（HTTP 429）。已下载的对局不会丢失：请过几分钟再试，并确认没有其他程序在使用这个密钥。
riot-TimelinesRefused = Riot 拒绝向这个 API 密钥提供时间线（HTTP 403），密钥可能刚刚过期。请到 developer.riotgames.com 重新生成，并更新 RIOT_API_KEY。已下载的对局不会丢失，加上 --offline 即可复盘。
riot-too_long = 名称或编号过长（超过 { $limit } 个字符）。请检查粘贴的内容。
riot-not_a_riot_id = “{ $text }”不是有效的 Riot ID。请写成 "名称#标签"，并加上英文引号。
riot-not_a_match_id = “{ $text }”不是有效的对局编号。格式为“服务器_数字”，例如 KR_7012345678。
riot-waiting = 已达到 Riot 的请求频率上限，等待 { $seconds } 秒……
riot-unknown_platform = “{ $text }”不是 Riot 的服务器。可选：{ $platforms }。
riot-bad_url = RIFTCOACH_RIOT_URL 不是有效的网址。请删除该设置，或写成 https://{"{"}route{"}"}.api.riotgames.com 的形式。

roster-bad_relation = “{ $text }”不是有效的关系，请使用 self、coached 或 observed。
roster-no_riot_id = 这一行没有 Riot ID（名称#标签）。
roster-no_players = 名单里没有 Riot ID。请写成“名称#标签”，或使用“名称”“标签”两列。
roster-too_many = 一份名单最多 { NUMBER($limit, useGrouping: 1) } 名玩家。
roster-bad_workbook = 无法把 { $path } 读作工作簿，请另存为 CSV。
roster-which_column = 这一行有多个单元格像 Riot ID。请加一行表头，注明哪一列是 Riot ID。
roster-stray_quote = 名单的第 { $line } 行无法读取：该行或之前有未闭合、或不在单元格末尾的双引号，请删除它。
roster-which_name = 无法确定标签对应的是哪一列的名称。请把那一列的表头改为“游戏名”。
roster-empty_link = 这个链接里没有带标签的玩家。请复制多人搜索或个人主页的链接，或直接给出 Riot ID。

roster_page-title = 玩家与复盘
roster_page-form = 近期战绩（方块从最新一场排起）
roster_page-record = { $wins } 胜 { $losses } 负
roster_page-weakness = 待改进
roster_page-progress = 训练计划
roster_page-recent = 近期状态
roster_page-footer = 时间为本地时间。这里只列出每位玩家最新的复盘，全部复盘请用 riftcoach reviews 查看。
roster_page-priority = { $label }：{ $value }（其他玩家 { $baseline }）
roster_page-lead = { $label }：{ $value }
roster_page-no_priority = 没有明显短板
roster_page-no_review = 还没有近期状态的复盘
roster_page-goal = { $verdict }。{ $count } 场平均 { $value }，起点 { $baseline }，目标 { $target }。
roster_page-goal_waiting = { $label }：起点 { $baseline }，目标 { $target }。还没有计入的对局。
roster_page-results = 最近 { $count } 场赢了 { $wins } 场，最新的在前
roster_page-win = 胜
roster_page-loss = 负
roster_page-chosen = 筛选的对局
roster_page-in_en = 英文
roster_page-in_zh = 中文

run-no_input = 本次运行需要 `{ $asset }` 的输出，但没有找到。请把该资产一并物化。
run-option_unused = `{ $option }` 由 `{ $asset }` 读取，而本次运行不包含该资产。请去掉这个选项，或把 `{ $asset }` 一并物化。
run-failed = 运行中止：{ $reason } 请运行 `riftcoach doctor`；详情见 Dagster 中 { $job } 的最近一次运行。

saved-key = 密钥已保存。
saved-memory = 已保存。
saved-forgotten = 已删除。

schedule-source_off = 该数据源已关闭。

scope-separator = 、
scope-reviewed = { $count ->
    [1] 这一局
   *[other] 本次复盘的对局
}
scope-stored = 全部已存对局
scope-others = 其余对局
scope-others_within = 其余对局（{ $scope }）
scope-among = { $whole }当中，{ $part }
scope-last = 最近 { $count } 场
scope-some_of = { $scope }（共 { $fitting } 场，取该模式最新的 { $count } 场）
scope-last_reviewed = 本次复盘里最新的 { $count } 场
scope-game = { $group }
scope-champion = 用{ $group }
scope-opponent = 对位{ $group }
scope-role = { $group }位置
scope-teammate = 和 { $group } 同队
scope-queue = { $group }
scope-month = { $group }
scope-since = { $group } 起
scope-until = 截至 { $group }
scope-side = { $group }
scope-length = 时长{ $group }
scope-result = { $group }
scope-session_game = { $group }
scope-at_least = { $label }不低于 { $bound }
scope-at_most = { $label }不高于 { $bound }
scope-day = { $group } 当天
scope-killed_by = { $scope }，只算被敌方{ $role }击杀
scope-season = { $group } 赛季
scope-before_minute = { $scope }，只算前 { $minute } 分钟
scope-death_kind = { $scope }，只算{ $kind }

scouting-how_many = 请给出 1 到 { $most } 名对手，而不是 { $count } 名。
scouting-looking_up = 正在查找对手：{ $done }/{ $total }
scouting-no_tag = 这不是 Riot ID（应为名字、# 和标签）
scouting-unknown = Riot 查不到这位玩家
scouting-no_platform = Riot 无法确定其服务器，请指定服务器
scouting-no_games = 没有找到其已结束的召唤师峡谷公开对局
scouting-nobody = 这些玩家都无法侦察。第一位的原因：{ $why }。
scouting-no_lobby = 这个作业需要对手名单。请用 riftcoach scout 或在网页中发起。
scouting-missing = 未包含 { $name }：{ $why }。
scouting-found = { $asked } 人中找到 { $count } 人
scouting-scope = 依据每位玩家已保存的、最近最多 { $most } 场已结束的召唤师峡谷公开对局。看不到他们的训练赛，也不估计段位。这里的玩家都不会被跟踪。
scouting-ban = 禁用第 { $place } 位：{ $champion }。{ $reasons }
scouting-plays = { $name } 在 { $games } 场里用了 { $count } 场（{ $record }）。
scouting-also_played = 另有 { $count } 人用过。
scouting-later_bans = 其次是：{ $champions }。
scouting-ban_method = 排序依据是每位对手选它的可能性（越新的对局权重越大）乘以其胜率，场次少的战绩影响很小。这是经验法则，没有用比赛结果验证过。
scouting-pool_of = { $name }：{ $count } 个英雄
scouting-early = { $name }（{ $count } 场{ $role }）：{ $told }
scouting-nothing_clear = 与对位相比，没有超出偶然的差别。
scouting-gold_diff_at_15 = { $way ->
    [more] 对线通常占优：15 分钟经济差 { $own }。
   *[less] 对线通常吃亏：15 分钟经济差 { $own }。
}
scouting-deaths_before_15 = { $way ->
    [more] 前期容易死：场均 { $own } 次，对位是 { $theirs } 次。
   *[less] 前期很少死：场均 { $own } 次，对位是 { $theirs } 次。
}
scouting-takedowns_before_15 = { $way ->
    [more] 前期参与击杀多：场均 { $own } 次，对位是 { $theirs } 次。
   *[less] 前期参与击杀少：场均 { $own } 次，对位是 { $theirs } 次。
}
scouting-ganks = 前期参与的 { $count } 次击杀发生在：{ $lanes }，其他位置（{ $rest }）。
scouting-early_method = 均为主要位置上的场均值：斜线前是该玩家，斜线后是其对位。
scouting-too_few = 场次太少，看不出习惯。
scouting-losing = 这个英雄的战绩输多赢少，禁掉它针对的是熟练度，而不是强势。
scouting-thin = 场次很少，仅供参考。
scouting-stale = 以下玩家没有最近 { $days } 天内的对局，英雄池可能已经变了：{ $names }。
scouting-pool_top = { $name }：{ $count } 个英雄中最常用的 { $shown } 个

sensor-polling = 轮询正常。
sensor-no_new_game = 关注的玩家都没有新对局。
sensor-stalled = 目前无法发现新对局。上次轮询失败的玩家有 { $count } 位。{ $reason }
sensor-older_games = 刚下载的较早对局：{ $count } 场。
sensor-older_games_off = 离线、没有 Riot 密钥或 RIFTCOACH_OLDER_GAMES=0 时，不下载较早的对局。
sensor-older_games_wait = 等到没有复盘在排队或运行时，再下载较早的对局。
sensor-process_died = 运行所在的进程已终止。
sensor-lost_runs = 进行中的运行：{ $started } 个。刚发现已终止的：{ $lost } 个。
sensor-notes_unchanged = 笔记没有变化。

settings-invalid = 设置 { $name } 无效：{ $reason }。请在环境变量或 .env 中修正。
settings-unknown_scheme = RIFTCOACH_LAKE_URL 不支持 { $scheme }://。请填写文件夹路径或 s3:// 地址。

signpost-review = 阅读这一场的复盘
signpost-no_review = 这一场还没有复盘文件。对这位玩家运行 riftcoach review 并加上 --match { $match_id } 即可生成。
signpost-web = 在网页中打开这一场（需要 riftcoach up 正在运行）

source-user = 由你设置
source-program = 根据对局得出
source-model = 来自你接受的建议

sql-one_format = --json、--csv 和 --parquet 只能选一个。
sql-saved = 已保存到 { $path }，共 { $rows } 行。
sql-rows = 共 { $total } 行
sql-cut = 共 { $total } 行，只显示了前 { $shown } 行。用 --csv、--parquet 或 --json 可得到全部结果。
sql-not_a_file = { $path } 不是文件，请给出文件名，例如 games.csv 或 games.parquet。
sql-unwritable = 无法写入 { $path }：{ $reason }。请检查文件夹；如果文件正在表格软件中打开，请先关闭。
sql-read_only = sql 只能读取数据。请输入一条 SELECT、DESCRIBE、SUMMARIZE 或 SHOW 语句；如需保存结果，请加上 --csv 文件名 或 --parquet 文件名。
sql-sealed = 查询只能读取对局数据表，不能访问文件、网址或扩展。可用 SHOW TABLES 查看所有表。
sql-failed =
    查询失败：{ $reason }
    可用的表有 { $tables }，用 DESCRIBE 加表名可查看各列。

stats-unknown_measure = 没有“{ $text }”这项指标。可选：{ $known }。
stats-unknown_grouping = 不能按“{ $text }”分组。可选：{ $known }。
stats-unknown_champion = 没有叫“{ $text }”的英雄。
stats-misspelled_champion = 没有叫“{ $text }”的英雄。你是指{ $champion }吗？
stats-unknown_teammate = “{ $text }”不能对应到一位同队至少两场的队友。按队友分组可以列出他们。
stats-bad_date = 无法确定“{ $text }”是哪一天。请把年份写在最前面，例如 2026-03-04 或 2026-03。
stats-dates_reversed = 起始日期 { $since } 晚于截止日期 { $until }。
stats-queue = { $queue } { $games } 场
stats-heading = { $scope }。各队列场次：{ $queues }。
stats-interval = { $value }（{ $low } 到 { $high }）
stats-of_fewer = { $figure }，取自 { $games } 场
stats-intervals = 括号里是 95% 区间。两个区间重叠较多时，差距可能只是波动。
stats-unrecorded = 这些对局都没有记录：{ $metrics }。
stats-ungrouped = 有 { $count } 场缺少分组所需的数据，不在任何一行里。
stats-too_few = * 场次太少，还下不了结论。
stats-no_groups = 这些对局（{ $scope }）都不属于任何一组。

story-dragon = { $count ->
    [1] 小龙
   *[other] { $count } 条小龙
}
story-elder = { $count ->
    [1] 远古龙
   *[other] { $count } 条远古龙
}
story-baron = { $count ->
    [1] 大龙
   *[other] { $count } 条大龙
}
story-herald = 峡谷先锋
story-grubs = { $count ->
    [1] 一只巢虫
    [2] 两只巢虫
    [3] 三只巢虫
   *[other] { $count } 只巢虫
}
story-atakhan = 厄塔汗
story-tower = { $count ->
    [1] 一座塔
    [2] 两座塔
    [3] 三座塔
    [4] 四座塔
   *[other] { $count } 座塔
}
story-inhibitor = { $count ->
    [1] 一座水晶
    [2] 两座水晶
   *[other] { $count } 座水晶
}
story-solo = 被单杀
story-duo = 下路对拼
story-ganked = 被抓
story-fight = 团战阵亡
story-executed = 被塔或野怪打死
story-fight_won = 己方 { $more } 比 { $fewer } 打赢一波
story-fight_lost = 敌方 { $more } 比 { $fewer } 打赢一波
story-fight_even = 双方 { $more } 换 { $fewer }
story-took_ours = 己方拿下{ $objectives }
story-took_theirs = 敌方拿下{ $objectives }
story-part_traded = 你参与 { $count } 次击杀，自己也阵亡了
story-part_died = 你阵亡了
story-part_helped = 你参与了拿资源
story-part_none = 你没有参与击杀
story-then = { $first }，{ $second }
story-with_part = { $what }；{ $part }
story-kill_won = 己方拿到一个人头
story-kill_lost = 敌方拿到一个人头
story-kills_won = 己方几处交手共 { $more } 比 { $fewer } 占优
story-kills_lost = 敌方几处交手共 { $more } 比 { $fewer } 占优
story-kills_even = 双方几处交手共 { $more } 换 { $fewer }
story-placed = { $what }（{ $place }）
story-execution = 有人被塔、小兵或野怪打死
story-part_scored = 你参与 { $count } 次击杀
story-mostly_in = { $what }（主要在{ $place }）
story-and_took = { $what }并拿下{ $objectives }
story-killed = { $killer }击杀了{ $victim }
story-was_executed = { $victim }被处决

tab-overview = 总览
tab-stats = 数据
tab-games = 对局
tab-reviews = 复盘
tab-chat = 对话
tab-memory = 记忆

table-metric = 指标
table-you = 你
table-others = 其他玩家
table-percentile = 百分位
table-weakness = 短板
table-strength = 强项
table-cohort = 在{ $role }位置，对照组是 { $games } 场对局、{ $players } 名玩家：{ $description }。百分位越高越好，居中即持平。
table-role = 位置
table-champion = 英雄
table-opponent = 对位
table-games = 场次
table-in_wins = 胜局
table-in_losses = 败局
table-in_role = { $name }（{ $role }）
table-by_result = 赢下的对局里多数数据都会更好，这张表只作描述。
table-game = 对局
table-date = 开始时间（{ $zone }）
table-result = 结果
table-won = 胜利
table-lost = 失利
table-uncounted = 不计入
table-scoreline = K/D/A
table-time = 时间
table-place = 地点
table-killer = 被谁击杀
table-how = 方式
table-then = 后续
table-traded = 换到人头
table-untraded = 没有换到人头
table-objective_lost = 敌方拿下{ $objective }
table-shutdown = 被终结，送出 { $gold } 赏金
table-unspent = 估算的未花费金币
table-cost = 单算这次阵亡丢掉的胜率（百分点）
table-item = 装备
table-bought = 购买时间
table-runes = 符文：{ $names }
table-spells = 召唤师技能：{ $names }
table-skills = 主升顺序：{ $order }
table-priority = 重点
table-placed = 第 { $place } 名
table-placement = 名次
table-situation = 局面
table-wins = 胜场
table-usual_wins = 一般能赢
table-other_games = 其余对局
table-phase = 阶段
table-lost_by_deaths = 阵亡丢掉
table-gained_by_takedowns = 击杀助攻赚回
table-lane_opponents = 你的对位
table-what = 经过
table-chance = 己方胜率
table-our_team = 己方
table-their_team = 敌方
table-me = { $champion }（你）
table-gold = 经济
table-damage = 伤害
table-vision = 视野
table-matchup = 对位
table-objectives = 资源
table-objective_dragon = 小龙
table-objective_elder = 远古龙
table-objective_baron = 大龙
table-objective_herald = 峡谷先锋
table-objective_grubs = 巢虫
table-objective_atakhan = 厄塔汗
table-objective_tower = 防御塔
table-objective_inhibitor = 水晶
table-whose = 谁的出装
table-this_game = 这一局
table-usual_own = 你的{ $champion }
table-usual_peers = 别人的{ $champion }
table-commonest = { $item }（{ $games } 场）
table-first_item = 第一件
table-first_item_time = 做出时间
table-second_item_time = 第二件时间
table-timings = 各取本赛季最多 20 场。装备是最常见的首件，时间是不分装备的中位数。人头对成装速度影响很大，小差距不必在意。
table-sold = 卖出时间
table-between_rows = 两行之间胜率也会随镀层、补刀和经验变化；补刀和经验 Riot 每分钟才给一次。
table-mixed = 不一致
table-mixed_meaning = “不一致”指平均值和多数对局的方向相反，原因是少数对局偏离很大，因此不给出百分位。
table-death_columns = 己方在同一场交战中拿到击杀，就算有交换。损失按己方胜率的百分点计。
table-unspent_meaning = 未花费的金币根据上一个整分钟持有的金币估算。
table-death_kinds = 两列分别是这些对局中你和你的对位各类阵亡的总次数。
table-theme = 项目
table-points_gained = 赢得
table-points_lost = 丢掉
table-stakes = 单位是己方胜率的百分点，按每次击杀或拿下野怪时胜率的变化计算。补刀和建筑也会影响胜率。得失相抵后亏得最多的一项就是重点。
table-kills = 人头
table-monsters = 史诗野怪
table-moved = 胜率变化
table-moved_in_wins = 胜局的胜率变化
table-moved_in_losses = 败局的胜率变化
table-team_phases = 比分是己方在前、敌方在后的合计。胜率变化是场均百分点。每只虚空巢虫算一个野怪。
table-ahead_at_15 = 15 分钟领先的场次
table-played_by = 上场队员
table-fought = 争夺后丢掉
table-traded_away = 交换
table-given = 直接放掉
table-losses = 敌方拿下野怪前后 45 秒内附近有人阵亡，算争夺后丢掉；否则，己方在前后 90 秒内拿到野怪或建筑算交换，都没有就是直接放掉。
table-member = 玩家
table-fell_first = 最先倒下
table-first_falls = 分母是该队员上场的对局中，己方先掉人的团战次数。负责开团的人本来就更常先倒下。
table-line_up = 阵容
table-pair = 搭档
table-together = 一起上场
table-beside_opponents = 斜线前是队员的数据，斜线后是同样这些对局里其对位的数据。
table-team_gold = 15 分钟全队经济差
table-members_on = 队员的英雄
table-queue = 队列
table-roles = 位置
table-period = 时间范围
table-gold_diff_at_15 = 15 分钟对位经济差
table-deaths_before_15 = 阵亡
table-takedowns_before_15 = 参与击杀
table-points_net = 场均净值

team-record = 你们一起打了 { $count } 场，赢了 { $wins } 场。
team-ahead_at_15 = 15 分钟时全队经济领先的有 { $count } 场，赢了 { $wins } 场。
team-behind_at_15 = 15 分钟时全队经济落后的有 { $count } 场，赢了 { $wins } 场。
team-led = 有 { $count } 场建立过明显优势（获胜概率达到 75%），其中输了 { $lost } 场。
team-trailed = 有 { $count } 场陷入过明显劣势（获胜概率跌到 25%），其中翻盘 { $wins } 场。
team-fights = 至少 { $kills } 人阵亡的团战共 { $count } 次，你们 { $won } 胜 { $lost } 负 { $even } 平。
team-first_thing = 全队最该先练的一件事：{ $advice }。
team-a_pattern = 这已经是规律，不像偶然。
team-may_be_chance = 还不能下定论，可能只是偶然。
team-most_lost = 得失相抵，{ $theme }让你们场均丢掉 { $points } 个百分点的获胜概率，是亏得最多的一项；{ $count } 场里有 { $behind } 场是亏的。
team-no_priority = 这些对局没有可用的时间线，因此给不出重点和可回看的时刻。
team-game = { $game }（{ $day }）
team-watch = 一起回看{ $game }。
team-watch_here = 一起回看这一段。
team-setback = { $time }，{ $what }，获胜概率从 { $before } 变为 { $after }。
team-fallen = 阵亡的队员：{ $names }。
team-thrown = { $game }获胜概率在 { $time } 一度达到 { $peak }，最后却输了。
team-game_won = 你们用时 { $time } 获胜，人头比 { $kills }。
team-game_lost = 你们用时 { $time } 告负，人头比 { $kills }。
team-decided_won = 对你们最有利的转折在 { $time }（{ $before } 到 { $after }）：{ $what }。
team-decided_lost = 对敌方最有利的转折在 { $time }（{ $before } 到 { $after }）：{ $what }。
team-game_ahead = 15:00 时你们领先 { $gold } 经济。
team-game_behind = 15:00 时你们落后 { $gold } 经济。
team-worst_lane = 15 分钟时{ $standing ->
    [ahead] 领先最少
   *[behind] 最弱
}的是{ $role }：平均经济差 { $gold }，{ $count } 场里领先 { $ahead } 场。
team-best_lane = 15 分钟时{ $standing ->
    [behind] 落后最少
   *[ahead] 最强
}的是{ $role }：平均经济差 { $gold }，{ $count } 场里领先 { $ahead } 场。
team-times = { $name }（{ $count }）
team-monsters = 史诗野怪你们拿到 { $ours } 个，敌方拿到 { $count } 个。敌方拿到的里面，{ $fought } 个经过争夺，{ $traded } 个换到了别的资源，{ $given } 个直接放掉。
team-first = { $what }：你们拿到 { $ours } 场（{ $record }），敌方拿到 { $theirs } 场（{ $other_record }）。
team-first_ours = { $what }：你们拿到 { $ours } 场（{ $record }），敌方一次也没拿到。
team-first_theirs = { $what }：敌方拿到 { $theirs } 场（{ $other_record }），你们一次也没拿到。
team-throws_told = 下面是其中获胜概率曾经最高的 { $count } 场。
team-we_fell_first = 己方先掉人的团战有 { $count } 次，其中打赢 { $won } 次。
team-they_fell_first = 敌方先掉人的团战有 { $count } 次，其中打赢 { $won } 次。
team-falls_first = 队员里最常先倒下的是 { $name }：该队员上场时，己方先掉人的 { $count } 次团战中有 { $own } 次最先阵亡，而平均每人应占五分之一。
team-line_ups_are_chance = 没有哪套阵容或哪对搭档的胜率明显不同。场次这么少时，下表里的差距很可能只是偶然。
team-substitute = { $name }（替补）
team-on = { $champion }（{ $name }）
team-as_line_up = 上场队员恰好是 { $names } 时战绩为 { $record }，其余对局为 { $other_record }。
team-as_pair = { $names } 一起上场时战绩为 { $record }，其余对局为 { $other_record }。
team-behind_nowhere = 你们在各项上都不落后于对手，所以这些对局给不出需要先练的重点。
team-likely_first_thing = 这些对局还不足以下定论，但最可能值得先练的是：{ $advice }。

team_first-dragon = 首条小龙
team_first-tower = 一塔
team_first-baron = 首条大龙

team_notice-no_timeline = 有 { $count } 场没有时间线，只计入战绩和赛后数据。
team_notice-filled = 有 { $count } 场由其他玩家补位。全队的数据按场上五人计算。
team_notice-custom = 其中 { $count } 场是自定义对局，RiftCoach 不会把它们发到任何地方。
team_notice-seasons = 这些对局跨了赛季，各赛季的规则不同。

teams-unknown = 你没有名为 { $name } 的队伍。
teams-bad_name = 请先给出队名：最多 { $most } 个字符，不含 #。
teams-not_a_member = { $name } 不在 { $team } 中。
teams-size = 一支队伍（含替补）需要 { $fewest } 到 { $most } 名不同的队员。
teams-no_games = 没有找到符合条件、且 { $team } 有 { $count } 名队员在同一方的召唤师峡谷对局。请获取或导入他们的对局，或减少筛选条件。
teams-not_shared = { $match_id } 不是 { $team } 已保存的共同对局。
teams-bad_row = { $text }：{ $reason }
teams-none = 还没有队伍。请运行 riftcoach team add 队名 "甲#TAG" "乙#TAG"。
teams-removed = 已删除 { $name } 及其复盘。玩家和对局都保留。
teams-taken = 已经有名为 { $name } 的队伍。请在该队伍的页面上调整队员，或换一个队名。
teams-not_stored = 已保存的对局里没有 { $name }，也没有可用于查找的 Riot 密钥。请检查拼写、添加密钥，或导入其对局。

theme-early = 15 分钟前的击杀与阵亡
theme-picks = 15 分钟后的抓单与被抓
theme-fights = 15 分钟后的交战
theme-monsters = 史诗野怪

theme_advice-early = 前 15 分钟少送人头
theme_advice-picks = 15 分钟后别再落单被抓
theme_advice-fights = 15 分钟后挑好再打团
theme_advice-monsters = 提前为小龙和大龙做准备

theme_drill-early = 接下来三局，15 分钟前每到整分钟，由一个人报出敌方打野可能在哪半区；那一侧的队员要回应，没有视野就不压线。
theme_drill-picks = 接下来三局，15 分钟后除非地图上能看到三个敌人，否则不单独过河。去边线的人要报出来，并说好什么时候撤。
theme_drill-fights = 接下来三局，每次开团前由一名指挥先报双方人数，再喊“打”或“撤”。赛后数一数有几次团战是没人喊或人数不够就开的。
theme_drill-monsters = 接下来三局，每条小龙或大龙刷新前一分钟，由一名指挥喊“拿”或“换”。要拿就先回城再一起到位；要换就说清换什么。

tone-direct = 直接
tone-encouraging = 鼓励
tone-detailed = 详细

training_retro-form = 对局与状态
training_retro-player = 玩家
training_retro-games = 峡谷对局
training_retro-kda = KDA
training_retro-games_before = 上周对局
training_retro-kda_before = 上周 KDA
training_retro-record = { $games }（{ $wins } 胜）
training_retro-nobody = 没有跟踪任何玩家。
training_retro-plans = 训练计划
training_retro-no_plans = 没有进行中的计划。
training_retro-drill = { $name }，{ $label }，目标 { $target }：{ $drill }
training_retro-no_drills = 还没有玩家有训练计划，因此没有个人练习。
training_retro-team = 队伍 { $name }

unavailable-gone = Riot 已不再保留，或尚未生成数据
unavailable-withheld = Riot 拒绝了请求（HTTP 403）：海克斯大乱斗等模式不对外公开，密钥权限不足时也会如此
unavailable-failed = Riot 未能返回数据，下次复盘时会重试
unavailable-unreadable = Riot 返回的数据无法解析
unavailable-never_started = 对局没有正常开始
unavailable-unmatched = Riot 列出了该对局，但其中找不到这名玩家

uncounted-remake = 这一场是重开局，不计入，也没有复盘。
uncounted-griefing_vote = 这一场因投票处理恶意行为而结束，不计入，也没有复盘。
uncounted-too_short = 这一场不足五分钟，不计入，也没有复盘。
uncounted-no_winner = 这一场没有胜方，不计入，也没有复盘。

up-ready =
    Dagster 地址：{ $url }
    玩家与复盘：{ $roster }
    按 Ctrl-C 停止。
up-port_taken = 端口 { $port } 已被占用。riftcoach up 是否已在运行？否则请用 --port 换一个。
up-stopped = Dagster 意外停止，原因见上方的输出。
up-web_ready = RiftCoach 地址：{ $url }
up-no_password = 这样任何能访问 { $host } 的人都能打开网页。请设置至少 8 个字符的 RIFTCOACH_WEB_PASSWORD，或去掉 --web-host。
up-cannot_listen = 网页无法监听 { $host } 的 { $port } 端口：{ $reason }。riftcoach up 是否已在运行？否则请检查 --web-host，或用 --web-port 换一个端口。

verifier-actual = { $label }：{ $value }。
verifier-citation = 本次复盘没有引用这个 id 的笔记。
verifier-markup = 不允许使用链接、图片或 HTML。
verifier-substance = 这段文字没有任何关于对局的内容。
verifier-too_long = 文字超过了 { NUMBER($limit, useGrouping: 1) } 个字符，请分段核查。
verifier-anti_pattern = 教练的人设不允许这样说话。
verifier-unchecked = 这次复盘的对局既不能证实，也不能否定这句话。
verifier-refuted = 对局数据不是这样。{ $answer }
verifier-no_model = 无法询问模型，因此能判定的句子较少。{ $reason }

verify-problem = { $file }:{ $line }: { $kind }: “{ $quote }”。{ $reason }
verify-passed = 没有发现问题。
verify-counts = 已证实：{ $confirmed }。有误：{ $false }。无法核查：{ $unchecked }。与对局无关：{ $other }。

waiting-queued = 排队中
waiting-fetching = 获取对局
waiting-computing = 分析对局
waiting-writing = 撰写并核对复盘
waiting-quota = Riot 限制了密钥的请求速度，约 { $seconds } 秒后继续获取。
waiting-failed = 复盘未能完成。已获取的对局都已保存。
waiting-cancelled = 复盘已取消。已获取的对局都已保存。
waiting-may_leave_player = 可以离开这个页面。复盘会继续进行，完成后显示在玩家页面上。
waiting-may_leave_team = 可以离开这个页面。复盘会继续进行，完成后显示在队伍页面上。
waiting-may_leave_scouting = 可以离开这个页面。侦察会继续进行，报告完成后列在“侦察”页。

web-own_language = 中文
web-in_en = 英文
web-in_zh = 中文
web-skip = 跳到正文
web-tagline = 找出让你输掉对局的原因
web-pitch = 输入 Riot ID。RiftCoach 会分析已结束的对局，选出最值得练的一件事，并指出该回看的时刻。每个数字都来自对局本身。
web-step_key = 先填入 Riot 密钥
web-step_name = 复盘谁的对局？
web-just_looking = 想先看看？
web-demo = 查看演示
web-demo_help = 一支虚构的队伍和生成的对局。不需要密钥，首次打开约需 15 秒。
web-leave_demo = 退出演示
web-demo_has_no_queue = 演示中没有新对局可以复盘。请退出演示后复盘真实玩家。
web-no_mainland = Riot 的 API 不包含国服。
web-riot_key = Riot API 密钥
web-save_key = 保存密钥
web-paste_key = 填入密钥
web-key_help = 密钥只保存在这台电脑上，仅当前用户可读，之后不再显示。开发密钥 24 小时有效，个人密钥不会过期，都可免费申请：
web-has_key = 已设置密钥。粘贴新的即可替换。
web-has_no_key = 还没有设置密钥。
web-model = 模型
web-has_model = 复盘和对话的内容由模型挑选和串联。模型自己的话以斜体显示，数字都不由它计算。
web-has_no_model = 没有设置模型，所有文字由程序生成。要使用模型，请在 .env 文件中填入 ZHIPUAI_API_KEY。
web-your_data = 你的数据
web-export_help = 一个 JSON 文件，包含你的全部玩家、复盘、计划、记忆和对话。要删除某位玩家的数据，请打开其“记忆”页。
web-export = 导出全部数据
web-api = API 说明
web-problem = 操作未能完成
web-name_example = 名字#TAG
web-review = 开始复盘
web-review_again = 复盘最新对局
web-relation = 身份
web-server = 服务器
web-any_server = 自动查找
web-add_player = 添加玩家
web-not_tracked = 未跟踪
web-cancel = 取消
web-try_again = 重试
web-use_stored = 使用已保存的对局
web-their_page = 玩家页面
web-player_pages = 这位玩家的页面
web-reworded = 这份复盘发布时用的是另一种语言。这里是程序根据同样的对局生成的文字。
web-original = 阅读原文
web-download = 下载为单个文件
web-publish_help = 这个页面每次打开时重新计算。发布的复盘会原样保存，也可以下载。
web-publish = 发布这一场的复盘
web-under_way = 有一次复盘正在进行。
web-follow = 查看进度
web-win_rate_of = 胜率（{ $count } 场）
web-whole_review = 阅读完整复盘
web-reviewed_at = 复盘于 { $time }
web-newest_games = 最近的对局
web-all_games = 全部已保存的对局（{ $count }）
web-pool_champion = 英雄
web-pool_opponent = 对位
web-all_of = 查看全部 { $count } 个
web-all_reviews = 全部复盘
web-usual_queue = 最常玩的队列
web-filters = 筛选对局
web-any = 不限
web-since = 开始日期
web-until = 结束日期
web-last = 只看最近几场
web-only_this_group = 只看这一组
web-apply = 查看
web-clear = 清除筛选
web-split_by = 分组方式
web-also_show = 同时显示
web-too_few = 场次太少
web-range = { $low } 至 { $high }
web-intervals = 横条是胜率。每个数字下方是 95% 区间：两个区间重叠较多时，差距可能只是偶然。
web-games_shown = 第 { $first } 至 { $last } 场，共 { $count } 场
web-newer = 较新的
web-older = 较早的
web-plan_active = 训练计划
web-plan_proposed = 建议的训练计划
web-plan_needs_tracking = 以“本人”或“学员”身份跟踪后，就会有训练计划，并在每场对局后自动复盘。
web-goal_counts = 接受计划之后，{ $queue }中打{ $role }的对局会计入。
web-plan_game = 计划中的第 { $number } 场
web-edit_goal = 修改这个目标
web-add_goal = 添加目标
web-remove_goal = 删除这个目标
web-target = 目标值
web-drill = 练习方法
web-add = 添加
web-save = 保存
web-sure = 确定吗？此操作无法撤销。
web-chat_help = 可以问这些对局，也可以问怎么玩。点击对勾可查看结论依据的对局。斜体是模型自己的话。
web-chat_no_model = 没有设置模型，由程序自己回答：可以问数据、英雄、阵亡方面的简单问题，或查找教练笔记。点击对勾可查看结论依据的对局。
web-your_question = 你的问题
web-send = 发送
web-no_reply = 这条消息还没有回复。
web-conversations = 对话记录
web-new_conversation = 新对话
web-turns = { $count } 条消息
web-suggestions = 教练建议记住
web-you_said = 你说过：“{ $quote }”
web-accept = 接受
web-reject = 拒绝
web-remembered = 教练记住的内容
web-remembered_help = 你在这里的设置会用于之后的复盘，不会被对局得出的结果覆盖。
web-not_set = 未设置
web-remembers_reviews = 它还记得 { $count } 次复盘的结论。
web-tracking = 跟踪
web-tracking_help = 被跟踪的玩家每场对局后都会自动复盘。“只关注”的玩家没有训练计划。停止跟踪不会删除任何内容。
web-forget_player = 删除这位玩家
web-forget_conversation = 删除这段对话
web-confirm_player = 这会删除 { $name } 的全部私有数据：复盘、计划、记忆、对话和运行日志。对局是公开数据，会保留。此操作无法撤销。
web-confirm_conversation = 这会删除关于 { $name } 的这段对话，以及它的引用、摘要和待处理的建议。此操作无法撤销。
web-also_derived = 同时删除我从中接受的内容
web-delete = 永久删除
web-keep = 保留
web-retros_help = RiftCoach 每周总结被跟踪玩家的对局和计划，并给出每个人下周的练习。
web-make_retro = 现在生成上周的回顾
web-of_fewer = （{ $count } 场）
web-pool_scope = 全部已保存的对局：{ $queues }。胜率下方是 95% 区间。
web-labelled = { $label }：{ $value }
web-zone = 时间按 { $zone } 显示。
web-shared_games = { $count } 场共同对局
web-new_team = 新建队伍
web-team_help = 两人及以上即可组队。有三名队员（双排则为两人）在同一方的对局算共同对局。位置按每场对局识别。
web-team_name = 队名
web-team_players = 队员：每行一个 Riot ID，或多人搜索链接
web-team_substitutes = 替补（可不填）
web-make_team = 创建队伍
web-members = 队员
web-review_team = 获取对局并复盘
web-no_shared_games = 还没有保存共同对局。可以获取队伍的对局，或用 riftcoach import 导入训练赛的文件。
web-leave_team = 移出
web-add_starter = 加入
web-add_substitute = 加为替补
web-delete_team = 删除队伍及其复盘
web-each_members_game = 从每名队员的视角看这一场
web-as_the_team = 从队伍 { $team } 的视角看这一场
web-scout_help = 查看每名对手的位置、英雄池和前期习惯，以及该禁用什么。对手不会被跟踪，报告两周后删除。
web-opponents = 最多十个 Riot ID、房间里的聊天文字，或多人搜索链接
web-scout = 开始侦察
web-scout_quota = 使用开发密钥或个人密钥时，受 Riot 的限制，每名新玩家大约需要一分钟。
web-past_scouting = 最近的报告

webhook-recent = RiftCoach 已复盘 { $player } 的近期状态。{ $verdict }
webhook-game = RiftCoach 已复盘 { $player } 的对局 { $match_id }。{ $verdict }
webhook-review_failed = RiftCoach 未能复盘 { $player }。{ $reason }
webhook-failed = RiftCoach 的 { $job } 运行失败。{ $reason }
webhook-retro = RiftCoach 已生成本周回顾：{ $title }

zone-base = 基地
zone-top_lane = 上路
zone-mid_lane = 中路
zone-bot_lane = 下路
zone-baron_pit = 大龙坑
zone-dragon_pit = 小龙坑
zone-top_river = 上河道
zone-bot_river = 下河道
zone-top_jungle = 上半野区
zone-bot_jungle = 下半野区
zone-own_lane = { $zone }己方一侧
zone-enemy_lane = { $zone }敌方一侧
zone-own_area = 己方{ $zone }
zone-enemy_area = 敌方{ $zone }

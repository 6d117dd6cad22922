import json
import re
from pathlib import Path

from tests.support.browser_fixtures import clipped_in
from tests.support.glm_server import blocks, uses
from tests.support.history_fixtures import history
from tests.support.riot_fixtures import newest_first

HOSTILE = "<img src=x>|**a**[b](c)#T1"


def test_pages_open_offline_fit_a_phone_and_lead_to_their_facts(store, review, browser):
    games = history(player=HOSTILE)
    store(games)
    single = review("--match", newest_first(games)[0], "--lang", "zh", player=HOSTILE)
    recent = review(player=HOSTILE)
    assert recent["text"].startswith(r"# \<img src=x\>\|\*\*a\*\*\[b\](c)\#T1")

    page = browser.new_page(viewport={"width": 360, "height": 700})
    noise = []
    page.on("console", lambda message: noise.append(message.text))
    page.on("request", lambda request: request.is_navigation_request() or noise.append(request.url))
    for result in (single, recent):
        page.goto(Path(result["report_html"]).as_uri())
        assert page.inner_text("h1") == HOSTILE
        assert page.locator("section").first.get_attribute("id") == "verdict"
        assert page.locator("svg.curve").count() >= 1
        for width in (1280, 360):
            page.set_viewport_size({"width": width, "height": 700})
            assert clipped_in(page) == []
        assert (
            page.locator(".map circle.death").count()
            == result["summary"]["metrics"]["deaths"] * result["summary"]["games"]
        )
        anchors = page.eval_on_selector_all("a[href^='#']", "links => links.map(a => a.getAttribute('href'))")
        assert [a for a in set(anchors) if not page.locator(f"[id={json.dumps(a[1:])}]").count()] == []

    page.locator("#verdict a.fact").first.click()
    assert page.inner_text("#verdict .opening").startswith(page.inner_text(":target .claim"))
    assert page.locator(":target").is_visible()
    assert page.locator(":target .chips a").count() == 20

    page.locator(":target .chips a").first.click()
    page.click(":target a")
    assert page.url == Path(single["report_html"]).as_uri()
    assert "第 1 场" not in page.inner_text("main") + single["text"]

    page.goto(Path(recent["report_html"]).as_uri())
    page.click("[id='game.2'] a")
    assert newest_first(games)[1] in page.inner_text("section")
    later = review("--match", newest_first(games)[1], player=HOSTILE)
    page.reload()
    page.get_by_role("link", name="Read this game's review").click()
    assert page.url == Path(later["report_html"]).as_uri()
    assert "Game 1" not in page.inner_text("main")

    page.click("footer a")
    assert page.inner_text("#roster h3") == HOSTILE
    assert "Ranked Solo/Duo · bot lane" in page.inner_text("#roster")
    assert re.search(r"Deaths before 15 minutes: [\d.]+, against [\d.]+", page.inner_text("#roster"))
    assert not re.search("[\u4e00-\u9fff]", page.inner_text("main"))
    assert page.locator("a[href$='report.html']").count() == 3
    assert noise == []


def test_teammates_reviews_of_one_game_lead_to_each_other(store, review):
    games = history(1, teammates=(("Duo#DEMO", "UTILITY"),))
    [match_id] = set(store(games))
    first, second = (review("--match", match_id, player=name) for name in ("Demo Player#DEMO", "Duo#DEMO"))
    assert f'href="../{first["review_id"]}/report.html"' in Path(second["report_html"]).read_text("utf-8")
    assert f'href="../games/{match_id}.html"' in Path(first["report_html"]).read_text("utf-8")
    shared = Path(first["report_html"]).parents[1] / "games" / f"{match_id}.html"
    assert all(result["review_id"] in shared.read_text("utf-8") for result in (first, second))


def test_the_coachs_words_can_be_told_from_checked_statements(store, review, cli, glm_server):
    store(history())
    glm_server(lambda request: blocks("Good luck!", *uses(request, "^You won"), "You never ward."))
    result = review()
    folder = Path(result["report_html"]).parent
    html = (folder / "report.html").read_text("utf-8")
    verdict = re.search(r'<section id="verdict">.*?</section>', html, re.DOTALL)[0]
    assert re.findall(r'<em class="words"[^>]*>(.*?)</em>', html) == ["Good luck!"]
    assert re.search(r'class="opening">You won [^<]*<a class="fact"', verdict)
    assert "*Good luck!* You won" in result["text"]
    assert "never ward" not in html + result["text"]
    assert cli("verify", folder / "report.md", "--review", result["review_id"], "--json").json["passed"]
    assert sum(path.stat().st_size for path in folder.iterdir()) < 300_000

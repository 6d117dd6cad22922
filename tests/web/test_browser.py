"""The web app in Chromium, with `riftcoach up` and the loopback services behind it."""

import base64
import json
import re
from urllib.parse import urldefrag

import httpx
from playwright.sync_api import expect

from riftcoach.samples import static_files
from tests.support.browser_fixtures import clipped_in
from tests.support.glm_server import blocks, uses
from tests.support.history_fixtures import PLAYER, history
from tests.support.opgg_fixtures import lanes_reply
from tests.support.processes import eventually, up

HOSTILE = "<img src=x>'\"{{7}}#T1"
PNG = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg=="
)
PHONE, DESKTOP = {"width": 360, "height": 740}, {"width": 1280, "height": 800}
DEAD_ANCHORS = (
    """links => links.map(a => a.getAttribute("href")).filter(to => !document.getElementById(to.slice(1)))"""
)
expect.set_options(timeout=120_000)


class Visitor:
    """Notes everything that the browser complains of, or fetches from another site."""

    def __init__(self, browser, url, **options):
        self.url, self.complaints, self.links = url, [], set()
        self.page = page = browser.new_page(base_url=url, **options)
        page.set_default_timeout(120_000)
        page.on("console", lambda message: self.complaints.append(message.text))
        page.on("pageerror", lambda error: self.complaints.append(error))
        page.on("request", lambda request: request.url.startswith(url) or self.complaints.append(request.url))

    def press(self, name, role="button"):
        self.page.get_by_role(role, name=name, exact=True).first.click()

    def looks_right(self):
        page = self.page
        page.wait_for_load_state()
        assert clipped_in(page) == []
        assert page.eval_on_selector_all("a[href^='#']", DEAD_ANCHORS) == []
        assert self.complaints == []
        self.links |= set(
            page.eval_on_selector_all("a[href^='/']", "all => all.map(a => a.getAttribute('href'))")
        )

    def no_link_is_dead(self):
        """One of each kind of address is followed."""
        kinds = {
            re.sub(r"_\d+|=[^&]*|-\d+$", "", link): link for link in sorted(self.links) if "/demo" not in link
        }
        with httpx.Client(base_url=self.url, timeout=120) as client:
            for address, anchor in map(urldefrag, kinds.values()):
                reply = client.get(address)
                assert reply.status_code == 200, address
                assert not anchor or f'id="{anchor}"' in reply.text, (address, anchor)


def from_an_empty_home_to_a_games_story(visitor, riot, player):
    page = visitor.page
    page.goto("/")
    visitor.looks_right()
    page.get_by_label("Riot API key").fill("RGAPI-expired")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("developer.riotgames.com")
    page.get_by_label("Riot API key").fill(riot.key)
    visitor.press("Save the key")
    page.get_by_label("Riot ID").fill("Nobody#NONE")
    visitor.press("Review")
    expect(page.get_by_role("alert")).to_contain_text("Riot knows no player called Nobody#NONE")
    assert page.get_by_label("Riot ID").input_value() == "Nobody#NONE"
    assert riot.key not in page.content()

    riot.fail("timeline", 429, headers={"Retry-After": "3"}, times=1)
    page.get_by_label("Riot ID").fill(player)
    visitor.press("Review")
    expect(page.locator("#live")).to_contain_text(re.compile(r"\d of 6[\s\S]*goes on in about \d s"))
    page.wait_for_url("**/reviews/*")
    visitor.looks_right()
    assert page.inner_text("h1") == player
    assert page.locator("#verdict em.words").all_inner_texts() == ["Good luck!"]
    assert "OP.GG" in page.inner_text("#meta p >> nth=0")

    claim = page.inner_text("#verdict .opening")
    expect(page.locator(".sheet:visible")).to_have_count(0)
    page.click("#verdict a.fact")
    assert page.locator("details .sheet").count() == 0
    assert claim.startswith(page.inner_text(".sheet:visible .claim"))
    expect(page.locator(".sheet:visible .chips a")).to_have_count(6)
    page.locator(".sheet:visible .chips a").nth(2).click()
    page.wait_for_url("**/games/*")
    visitor.looks_right()

    page.locator(".stage .curve .reach").nth(3).click()
    expect(page.locator(".scenes > .chosen")).to_have_id("passage-4")
    expect(page.locator(".scenes > .chosen")).to_be_in_viewport()
    page.locator("#passage-6 > a").click()
    page.keyboard.press("ArrowDown")
    expect(page.locator(".scenes > .chosen")).to_have_id("passage-7")
    expect(page.locator(".replay .rift")).to_be_in_viewport()
    assert (
        page.locator(".rift .chosen > *").count() == page.locator(".scenes > .chosen li:visible").count() > 0
    )
    assert page.get_attribute(".curve .chosen", "data-scene") == "7"
    assert page.locator(".hero img").evaluate("picture => picture.naturalWidth") == 1


def through_the_players_pages(visitor):
    page = visitor.page
    for tab in ("Overview", "Stats", "Games", "Reviews", "Chat"):
        visitor.press(tab, "link")
        expect(page.locator(".tabs [aria-current]")).to_have_text(tab)
        visitor.looks_right()
    page.get_by_label("Your question").fill("<b>What is my win rate?</b>")
    visitor.press("Send")
    expect(page.locator(".said")).to_have_text("<b>What is my win rate?</b>")
    page.click(".reply a.fact")
    expect(page.locator(".sheet:visible .chips a")).to_have_count(6)
    visitor.looks_right()
    page.keyboard.press("Escape")
    expect(page.locator(".sheet:visible")).to_have_count(0)

    visitor.press("Overview", "link")
    visitor.press("Accept the plan")
    page.get_by_text("Edit this goal").click()
    page.get_by_label("Target").fill("lots")
    page.get_by_label("Drill").fill("Look at the map.")
    visitor.press("Save")
    expect(page.get_by_role("alert")).to_contain_text("lots")
    page.get_by_label("Target").fill("0")
    visitor.press("Save")
    expect(page.locator("#plan")).to_contain_text("Drill: Look at the map.")

    visitor.press("中文", "link")
    expect(page.locator("#verdict h2")).to_have_text("结论")
    visitor.looks_right()
    assert not re.search(r"\b(you|your|games)\b", page.inner_text("main"))
    visitor.press("玩家", "link")
    visitor.looks_right()
    visitor.press("English", "link")
    visitor.no_link_is_dead()


def test_a_new_users_way_on_a_phone_and_on_a_desktop(
    browser, settings, riot_server, glm_server, opgg_server, ddragon_server, monkeypatch
):
    riot = riot_server([*history(6, player=HOSTILE), *history(6, first_index=6)], latency=0.05)
    monkeypatch.delenv("RIOT_API_KEY")
    monkeypatch.setenv("RIFTCOACH_OLDER_GAMES", "0")
    glm_server(
        lambda request: blocks("Good luck!", *uses(request, "[Yy]ou won")[:1], *uses(request, "^Over your"))
    )
    files = static_files()
    [(path, champions)] = [
        (path, body) for path, body in files.items() if path.endswith("en_US/champion.json")
    ]
    version, names = path.split("/")[1], json.loads(champions)["data"]
    pictures = {f"cdn/{version}/img/champion/{name}.png": PNG for name in names}
    ddragon_server(files | pictures | {"api/versions.json": json.dumps([version]).encode()})
    opgg_server(lambda _: lanes_reply(adc=[(row["name"], 1000, 510, 2) for row in names.values()]))

    with up() as process, httpx.Client(base_url=process.web_url, timeout=120) as api:
        phone = Visitor(browser, process.web_url, viewport=PHONE, has_touch=True, color_scheme="dark")
        from_an_empty_home_to_a_games_story(phone, riot, HOSTILE)
        through_the_players_pages(phone)
        phone.press(HOSTILE, "link")
        phone.press("Memory", "link")
        phone.looks_right()
        phone.press("Forget this player", "link")
        phone.press("Delete for good")
        expect(phone.page.locator("h1")).to_have_text("Deleted.")
        (settings.home / "riot-key").unlink()

        desktop = Visitor(browser, process.web_url, viewport=DESKTOP)
        from_an_empty_home_to_a_games_story(desktop, riot, PLAYER)
        through_the_players_pages(desktop)

        desktop.press("Scout", "link")
        desktop.page.get_by_label("Up to ten Riot IDs").fill(f"{PLAYER} joined the lobby")
        desktop.press("Scout them")
        expect(desktop.page.locator("#bans")).to_contain_text(f"{PLAYER} played it in")
        desktop.looks_right()

        def asked_until(status):
            location = api.post("/api/reviews", json={"player": "Demo Player#DEMO"}).headers["location"]
            eventually(lambda: status(api.get(location).json()))
            return location

        riot.fail("list", 429, headers={"Retry-After": "500"}, times=1)
        location = asked_until(lambda review: review["quota_wait_seconds"])
        assert api.post(f"{location}/cancel").status_code == 202
        eventually(lambda: api.get(location).json()["status"] == "cancelled")
        assert len(api.get("/api/reviews").json()) == 1


def test_the_demo_opens_from_an_empty_home_and_leaves_it_empty(browser, web):
    client = web()
    visitor = Visitor(browser, str(client.base_url), viewport=PHONE, locale="zh-CN")
    visitor.page.goto("/")
    visitor.press("查看演示", "link")
    visitor.press(PLAYER, "link")
    visitor.looks_right()
    visitor.press("打开这一场", "link")
    expect(visitor.page.locator(".scenes > .chosen")).to_be_in_viewport()
    expect(visitor.page.locator(".scenes > .chosen")).to_contain_text("（你）")
    visitor.looks_right()
    visitor.press("从队伍 Demo Team 的视角看这一场", "link")
    expect(visitor.page.locator("h1")).to_have_text("Demo Team")
    visitor.looks_right()
    visitor.press("Demo Team", "link")
    expect(visitor.page.locator("#verdict")).to_contain_text("你们一起打了 40 场")
    visitor.looks_right()
    assert visitor.page.locator("main img").count() == 0
    assert {link for link in visitor.links if not link.startswith("/demo/")} == {"/"}
    assert client.get("/api/players").json() == []

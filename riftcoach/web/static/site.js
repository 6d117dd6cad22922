// Every page works without this. It shows a passage on the map, follows a review, and marks what is busy.

function choosePassage(number) {
  for (const part of document.querySelectorAll("[data-scene]")) {
    part.classList.toggle("chosen", part.dataset.scene === number);
  }
}

function choosePassageOf(address) {
  const number = /#passage-(\d+)$/.exec(address ?? "")?.[1];
  const passage = number && document.getElementById(`passage-${number}`);
  if (passage) choosePassage(number);
  placeMap();
  return passage;
}

// A phone has no room for the curve and the map side by side, so there the map opens with the passage.
const phone = matchMedia("(width < 760px)");

function placeMap() {
  const map = document.querySelector(".replay .rift"), stage = document.querySelector(".stage");
  const passage = document.querySelector(".scenes > .chosen");
  if (!map) return;
  if (!phone.matches) stage.append(map);
  else if (passage) passage.append(map);
  else stage.after(map);
}

function linkAt(element) {
  return element?.closest?.("a")?.getAttribute("href");
}

function showPassageOf(address) {
  const passage = choosePassageOf(address);
  if (!passage) return false;
  history.replaceState(null, "", `#${passage.id}`);
  passage.scrollIntoView({ block: "nearest" });
  return true;
}

function wireReplay(replay) {
  replay.addEventListener("click", (event) => {
    if (showPassageOf(linkAt(event.target))) event.preventDefault();
  });
  replay.querySelector(".scenes").addEventListener("keydown", (event) => {
    const next = "nextElementSibling", previous = "previousElementSibling";
    const step = !event.altKey && { ArrowDown: next, ArrowRight: next, ArrowUp: previous, ArrowLeft: previous }[event.key];
    const link = step && event.target.closest("[data-scene]")?.[step]?.querySelector("a");
    if (!link) return;
    event.preventDefault();
    link.focus({ preventScroll: true });
    showPassageOf(link.href);
  });
  phone.addEventListener("change", placeMap);
  addEventListener("hashchange", () => choosePassageOf(location.hash));
  const linked = choosePassageOf(location.hash);
  linked?.scrollIntoView();
}

async function follow(live) {
  while (true) {
    await new Promise((wake) => setTimeout(wake, 300));
    const reply = await fetch(location.href, { redirect: "manual" }).catch(() => null);
    if (!reply) continue;
    const now = reply.ok && new DOMParser().parseFromString(await reply.text(), "text/html").getElementById("live");
    if (!now) return location.reload();
    if (now.innerHTML !== live.innerHTML) live.replaceChildren(...now.childNodes);
  }
}

addEventListener("submit", (event) => {
  const button = event.submitter;
  const isRefused = button?.dataset.confirm && !confirm(button.dataset.confirm);
  if (isRefused || event.target.querySelector("[aria-busy=true]")) return event.preventDefault();
  button?.setAttribute("aria-busy", "true");
});

addEventListener("click", (event) => {
  if (!event.ctrlKey && !event.metaKey) event.target.closest?.("a.slow")?.setAttribute("aria-busy", "true");
});

// Going back shows the page as it was left.
addEventListener("pageshow", () => {
  for (const busy of document.querySelectorAll("[aria-busy]")) busy.removeAttribute("aria-busy");
});

let sheetOpener;
addEventListener("click", (event) => {
  sheetOpener = event.target.closest?.("a.fact") ?? sheetOpener;
  if (event.target.closest?.(".sheet .close")) setTimeout(() => sheetOpener?.focus({ preventScroll: true }));
});
addEventListener("keydown", (event) => {
  if (event.key === "Escape") document.querySelector(".sheet:target .close")?.click();
});

document.querySelectorAll(".replay").forEach(wireReplay);
document.querySelectorAll("#live").forEach(follow);

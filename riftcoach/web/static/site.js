// Every page works without this. It shows a passage on the map, follows a review, and marks what is busy.

function choosePassage(number) {
  for (const part of document.querySelectorAll("[data-scene]")) {
    part.classList.toggle("chosen", part.dataset.scene === number);
  }
}

function choosePassageOf(address) {
  const number = /#passage-(\d+)$/.exec(address ?? "")?.[1];
  if (number) choosePassage(number);
  return number && document.getElementById(`passage-${number}`);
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
    const step = { ArrowDown: "nextElementSibling", ArrowUp: "previousElementSibling" }[event.key];
    const link = step && event.target.closest("[data-scene]")?.[step]?.querySelector("a");
    if (!link) return;
    event.preventDefault();
    link.focus({ preventScroll: true });
    showPassageOf(link.href);
  });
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

// Keeps the page up to date in place. Without JavaScript, it reloads instead.
const SECONDS = 3, PATIENCE = 8;
let tag = "", shown = document.querySelector("main").innerHTML, timer;

async function refresh() {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), PATIENCE * 1000);
  const response = await fetch(location.href, {
    headers: tag ? { "If-None-Match": tag } : {},
    signal: giveUp.signal,
  });
  if (response.redirected) return location.replace(response.url);
  if (response.status === 304) return;
  if (response.status === 404) return location.reload(); // the key has been replaced
  if (!response.ok) throw new Error(response.statusText);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const main = page.querySelector("main");
  tag = response.headers.get("ETag");
  if (main.innerHTML === shown) return;
  shown = main.innerHTML;
  if (document.querySelector("details[open]")) main.querySelector("details")?.setAttribute("open", "");
  document.querySelector("main").replaceWith(main);
}

async function keepUp() {
  if (!document.hidden) {
    document.getElementById("offline").hidden = await refresh().then(() => true, () => false);
  }
  clearTimeout(timer);
  timer = setTimeout(keepUp, SECONDS * 1000);
}

document.addEventListener("visibilitychange", keepUp);
timer = setTimeout(keepUp, SECONDS * 1000);

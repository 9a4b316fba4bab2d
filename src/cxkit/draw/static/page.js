// Replays as a page of their own, or as a frame in a notebook. `#game=N` opens one, from 0.

const games = JSON.parse(document.getElementById("games").textContent);
const frame = window.frameElement;
const picker = html("select", {
  class: "cx-picker",
  "aria-label": "Game",
  onchange: () => showGame(picker.selectedIndex),
});
let replay = null;

function showGame(number) {
  replay?.stop();
  replay?.node.remove();
  picker.selectedIndex = games[number] ? number : 0;
  replay = createReplay(games[picker.selectedIndex]);
  document.body.append(replay.node);
}

function followLink() {
  showGame(Number(/game=(\d+)/.exec(location.hash)?.[1] ?? 0));
  if (!frame) replay.node.focus({ preventScroll: true });
}

function fitFrame() {
  const [root, notebook] = [document.documentElement, frame.ownerDocument.body];
  const followTheme = () => {
    const scheme = { true: "light", false: "dark" }[notebook.dataset.jpThemeLight];
    if (scheme)
      root.setAttribute("theme", (frame.style.colorScheme = root.style.colorScheme = scheme));
  };
  root.classList.add("cx-framed");
  followTheme();
  new MutationObserver(followTheme).observe(notebook, { attributes: true });
  new ResizeObserver(() =>
    requestAnimationFrame(() => (frame.style.height = `${root.offsetHeight}px`)),
  ).observe(root);
}

picker.append(
  ...games.map((game, index) =>
    html("option", {}, `${game.number ?? index + 1}. ${game.names.join(" vs ")}: ${game.result}`),
  ),
);
if (games.length > 1) document.body.append(picker);
if (frame) fitFrame();
addEventListener("hashchange", followLink);
followLink();

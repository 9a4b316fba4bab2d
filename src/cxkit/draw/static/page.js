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
    if (scheme) root.setAttribute("theme", scheme);
    // A frame is transparent only if it has the same scheme inside and out. Otherwise it is white.
    frame.style.colorScheme = root.style.colorScheme = scheme ?? "light dark";
  };
  root.classList.add("cx-framed");
  followTheme();
  new MutationObserver(followTheme).observe(notebook, { attributes: true });
  new ResizeObserver(() =>
    requestAnimationFrame(() => (frame.style.height = `${root.offsetHeight}px`)),
  ).observe(root);
}

// Keys pressed in a frame never reach the notebook around it.
function forwardShortcut(event) {
  if (!isShortcut(event)) return;
  const { key, code, keyCode } = event;
  const options = { key, code, keyCode, ...modifiers(event), bubbles: true, cancelable: true };
  const cell = frame.closest(".jp-Cell");
  if (key === "Enter" || key === "Escape") cell?.focus({ preventScroll: true });
  if (cell?.dispatchEvent(new KeyboardEvent("keydown", options)) === false) event.preventDefault();
}

picker.append(
  ...games.map((game, index) =>
    html("option", {}, `${game.number ?? index + 1}. ${game.names.join(" vs ")}: ${game.result}`),
  ),
);
if (games.length > 1) document.body.append(picker);
if (frame) fitFrame();
if (frame) addEventListener("keydown", forwardShortcut);
addEventListener("hashchange", followLink);
followLink();

// A game in progress. Python keeps the game: `send` gives it a command, `show` gets its view back.

const PAUSE_BEFORE_REPLY = 250;
const PAUSE_WHEN_WATCHING = 550;
const PATIENCE = 2500;

function createGame(rules, send) {
  let view = null;
  let waiting = false; // A command is on its way, so clicks are dropped and never queued.
  let paused = false;
  let timer = null;

  function ask(command, more = {}) {
    if (waiting) return;
    waiting = true;
    clearTimeout(timer);
    if (command !== "advance")
      timer = setTimeout(() => (status.textContent = "Waiting for Python\u2026"), PATIENCE);
    draw();
    send({ command, revision: view.revision, ...more });
  }

  function togglePause() {
    paused = !paused;
    if (waiting) draw();
    else show(view);
  }

  const players = createPlayers();
  const board = createBoard(rules, (move) => ask("move", { move }));
  const status = html("div", { class: "cx-status", role: "status" });
  const output = html("div", { class: "cx-output", role: "log", tabindex: 0 });
  const buttons = {
    p: button("Pause", "Pause or resume (P)", togglePause),
    u: button("Undo", "Take back your move (U)", () => ask("undo")),
    h: button("Hint", "Show a good move (H)", () => ask("hint")),
    v: button("Solver", "Show the verdict on every move (V)", () => ask("solver")),
    s: button("Swap sides", "Start again with the seats exchanged (S)", () => ask("swap")),
    r: button("Rematch", "Start again (R)", () => ask("rematch")),
  };
  const node = html(
    "div",
    { class: "cx cx-card cx-game", tabindex: -1 },
    players.node,
    status,
    board.node,
    html("div", { class: "cx-buttons" }, ...Object.values(buttons)),
    output,
  );
  bindKeys(node, (key) => {
    const named = buttons[key.toLowerCase()];
    return named && !named.hidden ? () => named.click() : board.actionOf(key);
  });

  function draw() {
    const watching = !view.humans.includes(true);
    const idle = !waiting && (!view.thinking || watching || paused);
    const yours = idle && !view.over && !view.thinking;
    node.dataset.ply = view.ply;
    node.dataset.phase = view.over && idle ? "over" : yours ? "ready" : "busy";
    node.classList.toggle("cx-thinking", view.thinking && !paused);
    node.classList.toggle("cx-judged", view.solver);
    players.show(view.names, view.over ? 0 : view.mark, view.winner);
    status.textContent = view.thinking && paused && !waiting ? "Paused" : view.status;
    board.show({ ...view, open: yours, suggested: view.hint === null ? [] : [view.hint] });
    buttons.h.hidden = watching || paused;
    buttons.p.hidden = !buttons.h.hidden;
    buttons.p.textContent = paused ? "Resume" : "Pause";
    buttons.v.setAttribute("aria-pressed", view.solver);
    buttons.r.classList.toggle("cx-primary", view.over);
    enable(buttons.p, !view.over);
    enable(buttons.u, idle && view.undoable);
    enable(buttons.h, yours);
    for (const key of "vsr") enable(buttons[key], idle);
  }

  function drawOutput() {
    output.hidden = !view.output.length;
    output.replaceChildren(
      ...view.output.flatMap(({ seat, ply, text, error }) => [
        html("div", {}, html("bdi", {}, view.names[seat]), `, move ${ply + 1}`),
        html("pre", { class: error ? "cx-error" : "" }, text),
      ]),
    );
    output.scrollTop = output.scrollHeight;
  }

  function show(next) {
    view = next;
    waiting = false;
    clearTimeout(timer);
    draw();
    drawOutput();
    const watching = !view.humans.includes(true);
    if (view.solver && !view.over && !view.verdicts && (watching || !view.thinking)) {
      send({ command: "judge", revision: view.revision }); // The board stays open meanwhile.
    } else if (view.thinking && !paused) {
      timer = setTimeout(() => ask("advance"), watching ? PAUSE_WHEN_WATCHING : PAUSE_BEFORE_REPLY);
    }
  }

  // After a command that failed: take clicks again, and let an agent's turn wait for Resume.
  function rest() {
    waiting = false;
    paused = view.thinking;
    clearTimeout(timer);
    draw();
  }

  return { node, show, rest, stop: () => clearTimeout(timer) };
}

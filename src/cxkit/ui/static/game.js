// A game in progress. Python keeps the game, and `show` is given each new view of it.
//
// One command is on its way at a time. Presses of buttons wait their turn; a click on the board
// counts only when the board is open. Solver and Pause belong to the page, so they act at once.
//
// `host` is the page around the game:
//   send(command)  resolves once the answer has been shown: to false, if there was none
//   settings()     gives {solver, paused}, and save(settings) stores them
//   advice         what to say when an agent is slow (`thinking`) or Python is silent (`waiting`)

const PAUSE_BEFORE_REPLY = 250;
const PAUSE_WHEN_WATCHING = 550;
const TIMER_AFTER = 1000;
const ADVICE_AFTER = { thinking: 5000, waiting: 2500 };

// What an agent thought about its last move: a column for each move, and the size of its search.
function createThought() {
  const [summary, table, notes] = [html("summary"), html("table"), html("div")];
  const node = html("details", { class: "cx-thought", open: "" }, summary, table, notes);

  function show(thought, names) {
    node.hidden = !thought;
    if (!thought) return;
    const { ply, moves, played, rows } = thought;
    const row = (tag, [name, ...cells]) =>
      html(
        "tr",
        {},
        html("th", {}, name),
        ...cells.map((text, at) => html(tag, { class: at === played ? "cx-played" : "" }, text)),
      );
    summary.replaceChildren(`Move ${ply + 1} in ${thought.took}: `, html("bdi", {}, names[ply % 2]));
    table.replaceChildren(row("th", ["", ...moves]), ...rows.map((each) => row("td", each)));
    table.hidden = !rows.length;
    notes.replaceChildren(...(thought.notes ?? []).map((text) => html("div", {}, text)));
  }

  return { node, show };
}

function createGame(rules, host) {
  let view = null;
  let asked = null; // The command on its way, or for an agent's move the first that asked for it.
  let waiting = false;
  let failed = false; // The last command got no answer, so nothing is sent until the next press.
  let judged = null; // The revision for which verdicts were last asked.
  let judging = false;
  let ended = null; // Why this board can no longer be played: {status, notice}.
  let timer = null;
  let logged = "";
  const presses = [];

  const isWatching = () => !view.humans.includes(true);
  const isPaused = () => view.thinking && (failed || (isWatching() && host.settings().paused));
  const isAdvancing = () => asked?.command === "advance" && asked.revision === view.revision;

  function send(command) {
    return host.send({ ...command, revision: view.revision, solver: host.settings().solver });
  }

  async function ask(command) {
    clearTimeout(timer);
    if (command.command !== "advance" || !isAdvancing()) {
      asked = { ...command, revision: view.revision, at: performance.now() };
    }
    waiting = true;
    draw();
    failed = !(await send(command));
    waiting = false;
    if (failed) presses.length = 0;
    proceed();
  }

  async function judge() {
    [judged, judging] = [view.revision, true];
    await send({ command: "judge" }); // The board stays open meanwhile.
    judging = false;
    proceed();
  }

  // Send whatever is due next.
  function proceed() {
    clearTimeout(timer);
    if (!waiting && !ended && presses.length) return ask({ command: presses.shift() });
    draw();
    if (waiting || failed || ended || view.over) return;
    const lacksVerdicts = host.settings().solver && !view.verdicts && judged !== view.revision;
    if (lacksVerdicts && !judging && (isWatching() || !view.thinking)) judge();
    if (!view.thinking || isPaused() || (judging && isWatching())) return;
    const pause = isWatching() ? PAUSE_WHEN_WATCHING : PAUSE_BEFORE_REPLY;
    if (isAdvancing()) ask({ command: "advance" });
    else timer = setTimeout(() => ask({ command: "advance" }), pause);
  }

  function press(command) {
    presses.push(command);
    proceed();
  }

  function change(settings) {
    host.save({ ...host.settings(), ...settings });
    [failed, judged] = [false, null];
    proceed();
  }

  const players = createPlayers();
  const board = createBoard(rules, (move) => ask({ command: "move", move }));
  const status = html("div", { class: "cx-status", role: "status" });
  const clock = html("span", { class: "cx-clock", role: "timer" });
  const notice = html("div", { class: "cx-notice", "aria-live": "polite" });
  const advice = html("div", { class: "cx-advice" });
  const thought = createThought();
  const output = html("div", { class: "cx-output", role: "log", tabindex: 0 });
  const buttons = {
    p: button("Pause", "Pause or resume (P)", () => change({ paused: !isPaused() })),
    u: button("Undo", "Take back your move, or a restart (U)", () => press("undo")),
    h: button("Hint", "Show a good move (H)", () => press("hint")),
    v: button("Solver", "Show the verdict on every move (V)", () =>
      change({ solver: !host.settings().solver }),
    ),
    s: button("Swap sides", "Start again with the seats exchanged (S)", () => press("swap")),
    r: button("Rematch", "Start again (R)", () => press("rematch")),
  };
  const lineButton = button("Best line", "Show best play from here (L)", () => press("line"));
  const lineText = html("span", { "aria-live": "polite" });
  const line = html("div", { class: "cx-line" }, lineButton, lineText);
  const node = html(
    "div",
    { class: "cx cx-card cx-game", tabindex: -1 },
    players.node,
    html("div", { class: "cx-status-row" }, status, clock),
    notice,
    board.node,
    html("div", { class: "cx-buttons" }, ...Object.values(buttons)),
    line,
    advice,
    thought.node,
    output,
  );
  bindKeys(node, (key) => {
    const named = { ...buttons, l: lineButton }[key.toLowerCase()];
    return named && !named.hidden ? () => named.click() : board.actionOf(key);
  });

  function draw() {
    const { solver } = host.settings();
    const yours = !waiting && !ended && !view.over && !view.thinking;
    node.dataset.ply = view.ply;
    node.dataset.phase = ended ? "ended" : yours ? "ready" : view.over && !waiting ? "over" : "busy";
    node.classList.toggle("cx-thinking", view.thinking && !isPaused() && !ended);
    node.classList.toggle("cx-judged", solver);
    players.show(view.names, view.over || ended ? 0 : view.mark, view.winner);
    notice.textContent = ended?.notice ?? view.notice ?? "";
    notice.hidden = !notice.textContent;
    board.show({
      ...view,
      open: yours,
      suggested: view.hint === null ? [] : [view.hint],
      verdicts: solver ? view.verdicts : null,
      planned: solver ? view.best_line?.cells : [],
    });
    line.hidden = lineButton.hidden = !solver;
    lineText.textContent = view.best_line?.text ?? "";
    lineButton.setAttribute("aria-pressed", Boolean(view.best_line));
    enable(lineButton, yours || (isPaused() && !waiting && !ended));
    buttons.h.hidden = isWatching() || isPaused();
    buttons.p.hidden = !buttons.h.hidden;
    buttons.p.textContent = isPaused() ? "Resume" : "Pause";
    buttons.v.setAttribute("aria-pressed", solver);
    buttons.r.classList.toggle("cx-primary", view.over);
    enable(buttons.p, !ended && !view.over);
    enable(buttons.u, !ended && view.undoable);
    enable(buttons.h, yours);
    for (const key of "vsr") enable(buttons[key], !ended);
    drawWait();
  }

  // The parts that change as time passes: the status, an agent's timer and any advice.
  function drawWait() {
    const waited = waiting && !ended ? performance.now() - asked.at : 0;
    const kind = isAdvancing() ? "thinking" : "waiting";
    const isLong = waited > ADVICE_AFTER[kind];
    clock.hidden = kind !== "thinking" || waited < TIMER_AFTER;
    clock.textContent = `${Math.floor(waited / 1000)} s`;
    const reminder = view.restorable && !ended ? "Undo brings back the previous game." : "";
    advice.textContent = (isLong && host.advice[kind]) || reminder;
    advice.hidden = !advice.textContent;
    if (ended) showStatus(ended.status);
    else if (isLong && kind === "waiting") showStatus("Waiting for Python\u2026");
    else showStatus(isPaused() && !waiting ? "Paused" : view.status);
  }

  // A long name gives way to the words after it, which say whose turn it is.
  function showStatus(text) {
    if (status.textContent === text) return;
    const [name, other] = view.mark === 1 ? view.names : view.names.toReversed();
    if (view.over || name.length <= LONG_NAME || !text.startsWith(name)) status.textContent = text;
    else status.replaceChildren(createName(name, other), html("span", {}, text.slice(name.length)));
  }

  function drawOutput() {
    const contents = JSON.stringify([view.output, view.names]);
    if (contents === logged) return; // Leave it scrolled to where its reader is.
    logged = contents;
    const turns = new Map();
    for (const { seat, ply, text, error } of view.output) {
      const heading = html("div", {}, html("bdi", {}, view.names[seat]), `, move ${ply + 1}`);
      if (!turns.has(ply)) turns.set(ply, html("div", {}, heading));
      turns.get(ply).append(html("pre", { class: error ? "cx-error" : "" }, text));
    }
    output.hidden = !turns.size;
    output.replaceChildren(...turns.values());
    requestAnimationFrame(() => (output.scrollTop = output.lastChild?.offsetTop ?? 0));
  }

  const ticker = setInterval(() => waiting && drawWait(), 250);

  function show(next = view) {
    view = next;
    thought.show(view.thought, view.names);
    drawOutput();
    proceed();
  }

  // Send nothing more. The board shows the reason: {status, notice}.
  function end(reason) {
    ended = reason;
    proceed();
  }

  function stop() {
    clearInterval(ticker);
    end({ status: "", notice: "" });
  }

  return { node, show, end, stop };
}

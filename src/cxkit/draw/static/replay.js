// A finished game to step through, with its review if it has one.

const PAUSE_BETWEEN_MOVES = 650;

// The value of each position for the first player, as a step line: above the middle X wins.
function createGraph({ values, guessed, mistakes, opening }, go) {
  const [width, height, margin] = [600, 190, 14];
  const x = (ply) => margin + (ply * (width - 2 * margin)) / Math.max(1, values.length - 1);
  const y = (value) => height / 2 - value * (height / 2 - margin);
  const paths = { mark1: "", mark2: "", exact: "", guess: "" };
  values.forEach((value, ply) => {
    const [from, to] = [x(Math.max(0, ply - 0.5)), x(Math.min(values.length - 1, ply + 0.5))];
    if (value)
      paths[value > 0 ? "mark1" : "mark2"] += `M${from} ${y(0)}V${y(value)}H${to}V${y(0)}z`;
    const kind = guessed[ply] ? "guess" : "exact";
    const joined = ply > 0 && guessed[ply] === guessed[ply - 1];
    paths[kind] += `${joined ? "" : `M${from} ${y(values[ply - 1] ?? value)}`}V${y(value)}H${to}`;
  });
  const cursor = svg("path", { class: "cx-cursor" });
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": "The value of each position" },
    svg("rect", { class: "cx-dealt", width: opening && x(opening), height }),
    svg("path", { class: "cx-axis", d: `M${margin} ${y(0)}H${width - margin}` }),
    ...Object.entries(paths).map(([name, d]) => svg("path", { class: `cx-plot cx-${name}`, d })),
    cursor,
    ...mistakes.map(([ply]) =>
      svg("circle", {
        class: "cx-slip",
        cx: x(ply),
        cy: y(values[ply]),
        r: values.length > 90 ? 3 : 7,
      }),
    ),
  );
  const seek = (event) => {
    const box = picture.getBoundingClientRect();
    const across = ((event.clientX - box.left) / box.width) * width - margin;
    if (event.buttons) go(Math.round((across / (width - 2 * margin)) * (values.length - 1)));
  };
  picture.onpointerdown = picture.onpointermove = seek;
  const scale = html(
    "div",
    {},
    ...["X wins", "Draw", "O wins"].map((text) => html("span", {}, text)),
  );
  return {
    node: html("div", { class: "cx-graph" }, scale, picture),
    show: (ply) => cursor.setAttribute("d", `M${x(ply)} 0V${height}`),
  };
}

// The ways to play on from the position shown. `choose` is given {moves, seat}: a move string, and
// the agent's seat from 0. `chooser` names the agent.
function createPlayOn({ rules, cells, line }, chooser, choose) {
  const { rows, columns, gravity } = rules;
  const separator = (gravity ? columns : rows * columns) > 9 ? "," : "";
  let ply = 0;

  function from(at, agentMoves) {
    const inPairs = !gravity && separator && at > 1; // A single pair would read as two moves.
    const number = (cell) => (gravity ? cell % columns : cell) + 1;
    const pair = (cell) => `${Math.floor(cell / columns) + 1},${(cell % columns) + 1}`;
    const moves = cells.slice(0, at).map(inPairs ? pair : number);
    choose({ moves: moves.join(inPairs ? " " : separator), seat: (at + !agentMoves) % 2 });
  }

  const yours = button("You move", "Make the next move yourself", () => from(ply, false));
  const its = button("It moves", "See what the agent does here", () => from(ply, true));
  const retry = button("", "See what the agent does in its place", () => from(ply - 1, true));
  const node = html(
    "div",
    { class: "cx-play-on" },
    html("div", {}, "Play on from here against ", chooser),
    html("div", { class: "cx-buttons" }, yours, its, retry),
  );

  function show(at) {
    ply = at;
    const isOver = ply === cells.length && (line.length > 0 || ply === rows * columns);
    for (const each of [yours, its]) enable(each, !isOver);
    enable(retry, ply > 0);
    retry.textContent = `It retries move ${ply || 1}`;
  }

  return { node, show };
}

// A page with no Python behind it shows the code that plays on.
function createPlayOnCode(data) {
  const { rows, columns, inarow, gravity } = data.rules;
  const isStandard = gravity && `${[rows, columns, inarow]}` === "6,7,4";
  const sizes = isStandard ? "" : `, {"rows": ${rows}, "columns": ${columns}, "inarow": ${inarow}}`;
  const code = html("pre");
  const box = html("div", { class: "cx-output" }, html("div", {}, "Run this in a notebook:", code));
  const choices = createPlayOn(data, "your agent", ({ moves, seat }) => {
    const players = seat ? "None, my_agent" : "my_agent, None";
    code.textContent =
      `env = cxkit.make("${gravity ? "connectx" : "mnk"}"${sizes})\n` +
      `env.play([${players}], moves="${moves}")`;
    box.hidden = false;
    getSelection().selectAllChildren(code);
  });
  choices.node.append(box);

  function show(ply) {
    choices.show(ply);
    box.hidden = true;
  }

  return { node: choices.node, show };
}

// `onStep(ply)` hears of each step. Moves are given by the `cells` that they fill.
function createReplay(data, start = data.start, onStep = () => {}, playOn = createPlayOnCode(data)) {
  const { rules, names, cells, values, guessed, mistakes } = data;
  const moveOf = (cell) => (rules.gravity ? cell % rules.columns : cell);
  let ply = 0;
  let timer = null;

  function describe([at, kind, best]) {
    const side = at % 2 ? 1 : -1;
    const [result, after] = [at - 1, at].map((each) => VALUE_WORDS[side * values[each]]);
    const before = data.distances?.[at - 1] ? `${result} in ${data.distances[at - 1]}` : result;
    const places = best.slice(0, 4).map((move) => placeName(rules, move));
    if (best.length > 4) places[3] = `${best.length - 3} more`;
    const right = places.join(" or ").replace(/ or (column|cell)/g, " or");
    const lead = kind === "deeper" ? "Turns" : `${kind[0].toUpperCase()}${kind.slice(1)}: turns`;
    const doubt = guessed[at - 1] || guessed[at] ? " (estimate)" : "";
    return `${lead} a ${before} into a ${after}${doubt}.${right ? ` The right move was ${right}.` : ""}`;
  }

  function remark(at) {
    if (at <= data.opening) return ", dealt";
    return data.times?.[at - 1] ? `, in ${data.times[at - 1]}` : "";
  }

  function outlook() {
    if (!values) return "";
    const leader = names[values[ply] > 0 ? 0 : 1];
    const who = !values[ply] ? "a draw" : leader === "You" ? "you win" : `${leader} wins`;
    const distance = data.distances?.[ply] ? ` in ${data.distances[ply]}` : "";
    return guessed[ply] ? `Not solved in time. Estimate: ${who}.` : `With best play, ${who}${distance}.`;
  }

  function stonesAfter(count) {
    const stones = Array(rules.rows * rules.columns).fill(0);
    cells.slice(0, count).forEach((cell, index) => (stones[cell] = (index % 2) + 1));
    return stones;
  }

  // Take the mistake off the board, and number the moves of best play in its place.
  function toggleLine() {
    const wasShown = lineButton.getAttribute("aria-pressed") === "true";
    go(ply);
    if (wasShown) return;
    const { cells: planned, text } = data.best_lines[ply];
    board.show({ board: stonesAfter(ply - 1), mark: 2 - (ply % 2), planned });
    lineButton.setAttribute("aria-pressed", true);
    lineText.textContent = text;
  }

  function go(to, playing = false) {
    ply = Math.max(0, Math.min(cells.length, to));
    const end = ply === cells.length;
    const mistake = mistakes.find(([at]) => at === ply);
    const threats = data.ignored?.[ply];
    board.show({
      board: stonesAfter(ply),
      last: cells[ply - 1],
      line: end ? data.line : [],
      suggested: mistake?.[2] ?? threats,
      mistake,
    });
    players.show(names, end || !ply ? 0 : 2 - (ply % 2), end ? data.winner : 0);
    const played = ply
      ? `Move ${ply} of ${cells.length}: ${placeName(rules, moveOf(cells[ply - 1]))}${remark(ply)}`
      : "The empty board";
    status.textContent = end ? data.result : played;
    comment.textContent = mistake ? describe(mistake) : end ? `${played}.` : outlook();
    if (threats) comment.prepend(`Ignores a threat at ${placeName(rules, threats[0])}. `);
    comment.classList.toggle("cx-error", Boolean(mistake || threats));
    enable(lineButton, Boolean(data.best_lines?.[ply]));
    lineButton.setAttribute("aria-pressed", false);
    lineText.textContent = mistake ? "" : "At a mistake, see how best play would have gone.";
    slips.forEach((slip, index) => slip.setAttribute("aria-current", mistakes[index] === mistake));
    graph?.show(ply);
    playOn.show(ply);
    cause.hidden = !end || !data.detail;
    node.dataset.ply = slider.value = ply;
    clearTimeout(timer);
    timer = playing && !end ? setTimeout(() => go(ply + 1, true), PAUSE_BETWEEN_MOVES) : null;
    keys.p.textContent = timer ? "Pause" : "Play";
    for (const key of ["Home", "ArrowLeft"]) enable(keys[key], ply > 0);
    for (const key of ["End", "ArrowRight"]) enable(keys[key], !end);
    onStep(ply);
  }

  const keys = {
    Home: button("Start", "The empty board (Home)", () => go(0)),
    ArrowLeft: button("Back", "One move back (\u2190)", () => go(ply - 1)),
    p: button("Play", "Play or pause (P)", () =>
      timer ? go(ply) : go(ply < cells.length ? ply + 1 : 0, true),
    ),
    ArrowRight: button("Next", "One move on (\u2192)", () => go(ply + 1)),
    End: button("End", "The last move (End)", () => go(cells.length)),
  };
  keys.p.classList.add("cx-primary");
  const players = createPlayers();
  const board = createBoard(rules);
  const graph = values && createGraph(data, go);
  const status = html("div", { class: "cx-status", role: "status" });
  const cause = html("div", { class: "cx-notice" }, data.detail.split("\n")[0]);
  const comment = html("div", { class: "cx-comment", "aria-live": "polite" });
  const lineButton = button("Best line", "Show best play in place of this move (L)", toggleLine);
  const lineText = html("span", { "aria-live": "polite" });
  const line = html("div", { class: "cx-line" }, lineButton, lineText);
  line.hidden = !data.best_lines || !mistakes.length;
  const slider = html("input", {
    type: "range",
    min: 0,
    max: cells.length,
    "aria-label": "Move",
    oninput: () => go(+slider.value),
  });
  const slips = mistakes.map((mistake) => {
    const at = mistake[0];
    const who = html(
      "b",
      {},
      `${at}. `,
      html("bdi", {}, names[1 - (at % 2)]),
      `, ${placeName(rules, moveOf(cells[at - 1]))}`,
    );
    return html(
      "button",
      { type: "button", class: `cx-mark${2 - (at % 2)}`, onclick: () => go(at) },
      who,
      describe(mistake),
    );
  });
  const side = html("div", { class: "cx-side" });
  if (graph)
    side.append(
      graph.node,
      html("div", { class: "cx-summary" }, data.summary),
      html("div", { class: "cx-slips" }, ...slips),
    );
  if (data.detail)
    side.append(
      html(
        "div",
        { class: "cx-output", tabindex: 0 },
        html("pre", { class: "cx-error" }, data.detail),
      ),
    );
  const controls = html("div", { class: "cx-buttons" }, ...Object.values(keys));
  const node = html(
    "div",
    { class: `cx cx-card cx-replay${graph ? " cx-reviewed" : ""}`, tabindex: 0 },
    html(
      "div",
      { class: "cx-main" },
      players.node,
      status,
      cause,
      board.node,
      ...(graph ? [comment] : []),
      slider,
      controls,
      line,
      playOn.node,
    ),
    ...(side.children.length ? [side] : []),
  );
  const named = { ...keys, l: lineButton };
  bindKeys(node, (key) => named[key] && (() => named[key].click()));
  go(start);
  return { node, stop: () => clearTimeout(timer) };
}

// The board that the notebook, the web app and replays share. It draws; it knows no rules.
// Text only ever enters the page as text nodes, so a player's name is never markup.

const CELL = 100;
const RIM = 14;
const LONG_NAME = 14;
const VALUE_WORDS = { 1: "win", 0: "draw", "-1": "loss" };
const VALUE_SIGNS = { 1: "+", 0: "=", "-1": "\u2212" };

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else node.setAttribute(name, value);
  }
  node.append(...children);
  return node;
}

function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function range(count) {
  return [...Array(count).keys()];
}

function placeName({ rows, columns, gravity }, move) {
  if (gravity) return `column ${move + 1}`;
  if (rows * columns <= 9) return `cell ${move + 1}`;
  return `row ${Math.floor(move / columns) + 1}, column ${(move % columns) + 1}`;
}

// A piece round the origin. The first player's bears a cross and the second's a ring.
function pieceShape(mark, disc) {
  const reach = disc ? 13 : 22;
  const emblem =
    mark === 1
      ? svg("path", {
          d: `M${-reach} ${-reach}L${reach} ${reach}M${-reach} ${reach}L${reach} ${-reach}`,
        })
      : svg("circle", { r: disc ? 16 : 25 });
  emblem.classList.add("cx-emblem");
  const body = disc ? [svg("circle", { class: "cx-disc", r: 38 })] : [];
  return svg("g", { class: `cx-piece cx-mark${mark}${disc ? "" : " cx-bare"}` }, ...body, emblem);
}

// A button that keeps the keyboard's focus while it is unavailable.
function button(label, title, action) {
  const onclick = () => node.getAttribute("aria-disabled") !== "true" && action();
  const node = html("button", { type: "button", class: "cx-button", title, onclick }, label);
  return node;
}

function enable(node, available) {
  node.setAttribute("aria-disabled", !available);
}

// Such as Ctrl+S and Shift+Enter, which belong to the notebook or the browser.
function isShortcut({ key, ctrlKey, metaKey, altKey, shiftKey }) {
  return ctrlKey || metaKey || altKey || (shiftKey && key === "Enter") || /^(Escape|F\d+)$/.test(key);
}

// Give `node` the plain keys. Jupyter would take them as commands: `x` cuts the cell.
function bindKeys(node, actionOf) {
  // Jupyter looks for this attribute. A listener on the window sets it before any other runs.
  const claim = (event) => node.toggleAttribute("data-lm-suppress-shortcuts", !isShortcut(event));
  node.addEventListener("focusin", () => addEventListener("keydown", claim, true));
  node.addEventListener("focusout", () => removeEventListener("keydown", claim, true));
  node.addEventListener("keydown", (event) => {
    if (isShortcut(event) || event.target.matches("select")) return;
    event.stopPropagation();
    // A held Enter or Space would move for both players.
    if (event.repeat && !event.key.startsWith("Arrow") && event.key !== "Tab") {
      return event.preventDefault();
    }
    const action = actionOf(event.key);
    if (!action) return;
    event.preventDefault();
    action();
  });
  // A browser clicks the focused button on Shift+Enter too.
  const dropShortcut = (event) => {
    if (!event.detail && isShortcut({ key: "Enter", ...modifiers(event) })) event.stopPropagation();
  };
  node.addEventListener("click", dropShortcut, true);
}

function modifiers({ ctrlKey, metaKey, altKey, shiftKey }) {
  return { ctrlKey, metaKey, altKey, shiftKey };
}

// A name that, where it does not fit, first loses the start that it shares with the other name.
function createName(name, other) {
  const firstDifference = name.split("").findIndex((letter, index) => letter !== other[index]);
  const shared = firstDifference < 0 ? name : name.slice(0, firstDifference);
  const cut = shared.search(/[\p{L}\p{N}(]{0,6}$/u); // Keep the word in which they differ.
  const parts = name.length > LONG_NAME && cut > 3 ? [name.slice(0, cut), name.slice(cut)] : [name];
  return html("bdi", { class: "cx-name" }, ...parts.map((part) => html("span", {}, part)));
}

function createPlayers() {
  const seats = [0, 1].map((seat) => {
    const icon = svg("svg", { viewBox: "-44 -44 88 88", role: "img", "aria-label": "XO"[seat] });
    icon.append(pieceShape(seat + 1, true));
    return html("div", { class: `cx-player cx-mark${seat + 1}` }, icon, html("bdi"));
  });
  return {
    node: html("div", { class: "cx-players" }, seats[0], html("span", {}, "vs"), seats[1]),
    show(texts, active, winner) {
      seats.forEach((node, seat) => {
        node.title = texts[seat];
        node.lastChild.replaceWith(createName(texts[seat], texts[1 - seat]));
        node.classList.toggle("cx-active", active === seat + 1);
        node.classList.toggle("cx-winner", winner === seat + 1);
      });
    },
  };
}

function createLabels(side, count) {
  const shown = (index) => count <= 25 || index === 0 || index % 5 === 4;
  const labels = range(count).map((index) => html("span", {}, shown(index) ? `${index + 1}` : ""));
  return html("div", { class: `cx-labels cx-${side}`, "aria-hidden": true }, ...labels);
}

// `onMove(move)` makes the board playable. `show` takes
// {board, mark, last, line, open, suggested, verdicts, distances, mistake, planned}, all but `board`
// optional. `planned` holds the cells of moves to come, which are drawn with their order.
function createBoard(rules, onMove) {
  const { rows, columns, gravity } = rules;
  const [width, height] = [columns * CELL + 2 * RIM, rows * CELL + 2 * RIM];
  const numbered = !gravity && rows * columns <= 9;
  const discs = gravity || Math.max(rows, columns) > 5; // A bare cross is too thin in a small cell.
  const centre = (cell) => [
    ((cell % columns) + 0.5) * CELL,
    (Math.floor(cell / columns) + 0.5) * CELL,
  ];
  const at = (cell, ...parts) => svg("g", { transform: `translate(${centre(cell)})` }, ...parts);
  const outline = (name) =>
    gravity
      ? svg("circle", { class: name, r: 42 })
      : svg("rect", { class: name, x: -43, y: -43, width: 86, height: 86, rx: 14 });

  // The face is one path with a hole for each cell, so that pieces fall behind it.
  const hole = gravity
    ? "m0-40a40 40 0 000 80a40 40 0 000-80z"
    : "m-31-45q-14 0-14 14v62q0 14 14 14h62q14 0 14-14v-62q0-14-14-14z";
  const holes = range(rows * columns)
    .map((cell) => `M${centre(cell)}${hole}`)
    .join("");
  const [across, down] = [width - 56, height - 56];
  const edge = `M14-14h${across}q28 0 28 28v${down}q0 28-28 28h-${across}q-28 0-28-28v-${down}q0-28 28-28z`;
  const [pieces, ghost, marks] = [svg("g"), svg("g", { class: "cx-ghost" }), svg("g")];
  const picture = svg(
    "svg",
    { viewBox: `${-RIM} ${-RIM} ${width} ${height}`, role: "img" },
    svg("rect", { class: "cx-back", width: columns * CELL, height: rows * CELL }),
    ghost,
    pieces,
    svg("path", { class: "cx-face", d: edge + holes }),
    marks,
  );

  let shown = { board: [] };
  let pointed = null;
  const drawn = new Map();
  const landing = (move) =>
    gravity
      ? range(rows)
          .map((row) => row * columns + move)
          .findLast((cell) => !shown.board[cell])
      : move;
  const playable = (move) => Boolean(shown.open) && !shown.board[move];

  function point(move) {
    pointed = move;
    ghost.replaceChildren();
    if (move !== null && playable(move))
      ghost.append(at(landing(move), pieceShape(shown.mark, discs)));
  }

  const targets = range(gravity ? columns : rows * columns).map((move) =>
    !onMove
      ? html("span")
      : html("button", {
          type: "button",
          tabindex: -1,
          "data-move": move,
          onclick: (event) => event.detail < 2 && choose(move), // A double click is one move.
          onpointerenter: (event) => event.pointerType === "mouse" && point(move),
          onpointerleave: () => point(null),
          onblur: () => point(null),
        }),
  );
  let current = gravity ? columns >> 1 : (rows >> 1) * columns + (columns >> 1);
  if (onMove) targets[current].tabIndex = 0;

  function focus(move) {
    targets[current].tabIndex = -1;
    targets[(current = move)].tabIndex = 0;
    targets[move].focus({ preventScroll: true });
  }

  function choose(move) {
    focus(move);
    if (playable(move)) onMove(move);
  }

  function actionOf(key) {
    if (/^[1-9]$/.test(key) && targets.length <= 9 && key <= targets.length)
      return () => choose(key - 1);
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[key];
    return (
      step &&
      (() => {
        focus(targets[current + step] ? current + step : current);
        point(current);
      })
    );
  }

  function drawPieces({ board, last, line = [] }) {
    const added = board.filter((mark, cell) => mark && !shown.board[cell]).length;
    board.forEach((mark, cell) => {
      if (mark !== shown.board[cell]) {
        drawn.get(cell)?.remove();
        drawn.delete(cell);
        if (!mark) return;
        const piece = pieceShape(mark, discs);
        if (cell === last && added === 1 && shown.board.length) {
          piece.classList.add(gravity ? "cx-falls" : "cx-appears");
          piece.style.setProperty("--fall", `${-centre(cell)[1] - CELL / 2}px`);
        }
        drawn.set(cell, pieces.appendChild(at(cell, piece)));
      }
      drawn.get(cell)?.classList.toggle("cx-faded", line.length > 0 && !line.includes(cell));
    });
  }

  function drawMarks({ last, line = [], suggested = [], mistake }) {
    marks.replaceChildren(
      ...line.map((cell) => at(cell, outline("cx-won"))),
      ...suggested.map((move) => at(landing(move), outline("cx-suggested"))),
    );
    if (last == null) return;
    const badge = svg("g", { class: mistake ? "cx-badge cx-wrong" : "cx-badge" });
    badge.append(svg("circle", { cx: 30, cy: -30, r: mistake ? 18 : 9 }));
    if (mistake) badge.append(svg("text", { x: 30, y: -20 }, "?"));
    marks.append(at(last, ...(line.includes(last) ? [] : [outline("cx-last")]), badge));
  }

  function drawPlanned({ planned = [], mark }) {
    planned.forEach((cell, index) => {
      const order = svg("g", { class: `cx-planned cx-mark${index % 2 ? 3 - mark : mark}` });
      order.append(svg("circle", { r: 33 }), svg("text", { y: 13 }, `${index + 1}`));
      marks.append(at(cell, order));
    });
  }

  function drawTargets({ board, verdicts, distances = [], planned = [] }) {
    const byMove = new Map((verdicts ?? []).map((verdict) => [verdict.move, verdict]));
    targets.forEach((target, move) => {
      const isCovered = !gravity && planned.includes(move);
      const verdict = !isCovered && byMove.get(move);
      let label = placeName(rules, move);
      if (board[move]) label += gravity ? ", full" : `, ${" XO"[board[move]]}`;
      target.replaceChildren(numbered && !board[move] && !verdict && !isCovered ? `${move + 1}` : "");
      if (verdict) {
        const word = VALUE_WORDS[verdict.value];
        const distance = distances[move] ?? "";
        const words = word + (distance && `\nin ${distance}`);
        const text = columns > 9 ? VALUE_SIGNS[verdict.value] + distance : words + (verdict.exact ? "" : "?");
        target.append(
          html("span", { class: `cx-verdict cx-${word}${verdict.exact ? "" : " cx-guess"}` }, text),
        );
        label += `: ${word}${distance && ` in ${distance}`}${verdict.exact ? "" : " (estimate)"}`;
      }
      if (!onMove) return;
      target.setAttribute("aria-label", label);
      enable(target, playable(move));
    });
  }

  const node = html(
    "div",
    { class: `cx-board ${gravity ? "cx-gravity" : numbered ? "" : "cx-ruled"}` },
    html(
      "div",
      { class: "cx-field" },
      picture,
      ...(numbered ? [] : [createLabels("columns", columns)]),
      ...(numbered || gravity ? [] : [createLabels("rows", rows)]),
      html("div", { class: "cx-targets" }, ...targets),
    ),
  );
  const sizes = {
    columns,
    rows,
    shape: width / height,
    "rim-x": `${(100 * RIM) / width}%`,
    "rim-y": `${(100 * RIM) / height}%`,
  };
  for (const [name, value] of Object.entries(sizes)) node.style.setProperty(`--${name}`, value);

  function show(state) {
    drawPieces(state);
    shown = state;
    drawMarks(state);
    drawPlanned(state);
    drawTargets(state);
    point(pointed);
    const text = range(rows).map((row) =>
      state.board
        .slice(row * columns, (row + 1) * columns)
        .map((mark) => ".XO"[mark])
        .join(""),
    );
    picture.setAttribute("aria-label", `Board, from the top: ${text.join(" / ")}`);
  }

  return { node, show, actionOf };
}

// The web app. All that a tab knows is in its sessionStorage, so a reload loses nothing.

const GAMES = { connectx: [6, 7, 4], tictactoe: [3, 3, 3], mnk: [15, 15, 5] };
const SIZES = ["rows", "columns", "inarow"];
const byId = (id) => document.getElementById(id);

function remember(key, value) {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Storage is full or forbidden. The page still works, until it is reloaded.
  }
}

function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key));
  } catch {
    return null;
  }
}

function complain(text) {
  // A message starts with a capital, unless it starts with a file's name.
  byId("problem").textContent = text.replace(/^[a-z](?=[a-z]* )/, (first) => first.toUpperCase());
  byId("problem").hidden = !text;
  if (text) byId("problem").scrollIntoView({ block: "nearest" });
}

// The server's answer, or null after showing what went wrong.
async function call(path, body) {
  try {
    const response = await fetch(`api/${path}`, body === undefined ? {} : { method: "POST", body });
    const answer =
      response.status === 413
        ? { error: "that is over the limit of 4 MB: use `cxkit review`." }
        : await response.json();
    complain(answer.error ?? "");
    return answer.error ? null : answer;
  } catch {
    complain(
      "The server does not answer. Start `cxkit serve` again and reload: your game is kept.",
    );
    return null;
  }
}

function addBoardFields(form, rules) {
  form.querySelector(".board-fields").append(byId("board-fields").content.cloneNode(true));
  const fields = form.elements;
  const fill = (sizes) => {
    SIZES.forEach((name, index) => (fields[name].value = sizes[index]));
    form.querySelector(".sizes").hidden = fields.game.value === "tictactoe";
  };
  const sizes = SIZES.map((name) => rules[name]);
  fields.game.value = rules.gravity
    ? "connectx"
    : `${sizes}` === `${GAMES.tictactoe}`
      ? "tictactoe"
      : "mnk";
  fields.game.onchange = () => fill(GAMES[fields.game.value]);
  fill(sizes);
  return () => ({
    ...Object.fromEntries(SIZES.map((name) => [name, fields[name].valueAsNumber])),
    gravity: fields.game.value === "connectx",
  });
}

async function startPlay(setup, review) {
  const form = byId("setup");
  const seats = [form.elements.first, form.elements.second];
  let state = recall("play"); // The server's last answer: {game, view, record}.
  let board = null;

  function accept(answer) {
    if (`${answer.game.players}` !== `${state?.game.players}` || !board) {
      seats.forEach((seat, index) => (seat.value = answer.game.players[index] ?? ""));
    }
    if (answer.game.id !== state?.game.id || !board) {
      board?.stop();
      board = createGame(answer.view.rules, send);
      byId("game").replaceChildren(board.node);
    }
    remember("play", (state = answer));
    board.show(answer.view);
    enable(byId("review-this"), answer.view.ply > 0);
  }

  async function send(command) {
    const { game } = state;
    const answer = await call("game", JSON.stringify({ ...command, game }));
    if (state.game.id !== game.id || state.game.revision !== game.revision) return;
    if (answer) accept(answer);
    else board.rest();
  }

  async function newGame(rules, players) {
    const game = { id: Math.random(), rules, players, solver: state?.game.solver };
    const answer = await call("game", JSON.stringify({ command: "look", revision: 0, game }));
    if (answer) accept(answer);
    return answer;
  }

  for (const seat of seats) {
    seat.append(new Option("A person", ""), ...setup.agents.map((name) => new Option(name, name)));
  }
  const chosenRules = addBoardFields(form, state?.view.rules ?? setup.rules);
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (
      !(await newGame(
        chosenRules(),
        seats.map((seat) => seat.value || null),
      ))
    )
      return;
    board.node.focus({ preventScroll: true });
    board.node.scrollIntoView({ block: "nearest" });
  };
  byId("review-this").onclick = () => {
    if (!state?.view.ply) return;
    location.hash = "review";
    review(state.record);
  };
  if (state) accept(state);
  else await newGame(setup.rules, setup.players);
  board?.node.focus({ preventScroll: true });
}

function startReview(setup) {
  const form = byId("ask");
  const { text, number } = form.elements;
  const chosenRules = addBoardFields(form, recall("board") ?? setup.rules);
  let [replay, source, latest] = [null, recall("review")?.source ?? null, 0];

  function show(answer, ply) {
    replay?.stop();
    replay = createReplay(answer.replay, ply, (at) => remember("ply", at));
    byId("replay").replaceChildren(replay.node);
    number.max = answer.games;
    number.value = answer.number;
    number.parentElement.hidden = answer.games < 2 || !source;
    byId("download").hidden = false;
    byId("download").onclick = () => {
      const href = URL.createObjectURL(new Blob([answer.page], { type: "text/html" }));
      html("a", { href, download: "review.html" }).click();
    };
  }

  async function review(body) {
    const [ticket, rules] = [++latest, chosenRules()];
    if (body !== source) number.value = 1;
    source = body;
    byId("progress").hidden = false;
    const answer = await call(
      `review?${new URLSearchParams({ ...rules, number: number.value })}`,
      body,
    );
    if (ticket !== latest) return;
    byId("progress").hidden = true;
    if (!answer) return;
    remember("review", answer);
    remember("board", rules);
    show(answer);
    replay.node.focus();
  }

  text.value = recall("pasted") ?? "";
  text.oninput = () => remember("pasted", text.value);
  form.onsubmit = (event) => {
    event.preventDefault();
    review(text.value.trim() ? text.value : (source ?? ""));
  };
  number.onchange = () => number.reportValidity() && review(source);
  byId("upload").onclick = () => byId("file").click();
  byId("file").onchange = ({ target }) => {
    if (!target.files.length) return;
    remember("pasted", (text.value = ""));
    review(target.files[0]);
    target.value = "";
  };
  if (recall("review")) show(recall("review"), recall("ply") ?? undefined);
  return review;
}

function showTab() {
  const tab = location.hash === "#review" ? "review" : "play";
  for (const link of document.querySelectorAll("nav a")) {
    link.setAttribute("aria-current", link.hash === `#${tab}`);
    document.querySelector(`main.${link.hash.slice(1)}`).hidden = link.hash !== `#${tab}`;
  }
}

addEventListener("hashchange", showTab);
showTab();
const setup = await call("setup");
if (setup) await startPlay(setup, startReview(setup));

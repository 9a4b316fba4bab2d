// The web app. All that a tab knows is in its sessionStorage, so a reload loses nothing.

const GAMES = { connectx: [6, 7, 4], tictactoe: [3, 3, 3], mnk: [15, 15, 5] };
const SIZES = ["rows", "columns", "inarow"];
const PATIENCE_SECONDS = 0.5; // A browser has few connections, so none may wait long for an agent.
const REQUEST_LIMIT = 4e6;
const TAB = Math.random(); // The server keeps an agent's process for each tab, by this id.
const ADVICE = { thinking: "", waiting: "" };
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

function complain(place, text) {
  // A message starts with a capital, unless it starts with a file's name.
  place.textContent = text.replace(/^[a-z](?=[a-z]* )/, (first) => first.toUpperCase());
  place.hidden = !text;
  if (text) place.scrollIntoView({ block: "nearest" });
}

// The server's answer, or {error}.
async function request(path, body) {
  try {
    const response = await fetch(`api/${path}`, body === undefined ? {} : { method: "POST", body });
    if (response.status !== 413) return await response.json();
    return { error: "that is over the limit of 4 MB: use `cxkit review`." };
  } catch {
    return {
      error: "The server does not answer. Start `cxkit serve` again and reload: your game is kept.",
    };
  }
}

// The answer, or null after showing its error in `place`. Each kind of request has its own place,
// so that no other kind clears the message.
function checked(place, answer) {
  complain(place, answer.error ?? "");
  return answer.error ? null : answer;
}

function addBoardFields(form, rules) {
  form.querySelector(".board-fields").append(byId("board-fields").content.cloneNode(true));
  const fields = form.elements;
  const fill = (sizes) => {
    SIZES.forEach((name, index) => (fields[name].value = sizes[index]));
    form.querySelector(".sizes").hidden = fields.game.value === "tictactoe";
  };
  const show = (shown) => {
    const sizes = SIZES.map((name) => shown[name]);
    const withoutGravity = `${sizes}` === `${GAMES.tictactoe}` ? "tictactoe" : "mnk";
    fields.game.value = shown.gravity ? "connectx" : withoutGravity;
    fill(sizes);
  };
  const read = () => ({
    ...Object.fromEntries(SIZES.map((name) => [name, fields[name].valueAsNumber])),
    gravity: fields.game.value === "connectx",
  });
  fields.game.onchange = () => fill(GAMES[fields.game.value]);
  show(rules);
  return { show, read };
}

function agentOptions(setup) {
  return setup.agents.map((name) => new Option(name, name));
}

function createPlayPage(setup, reviewRecord) {
  const form = byId("setup");
  const seats = [form.elements.first, form.elements.second];
  let state = recall("play"); // The server's last answer: {game, view, record}.
  let settings = recall("settings") ?? { solver: false, paused: false };
  let board = null;
  const save = (changed) => remember("settings", (settings = changed));

  function accept(answer) {
    const { game, view } = answer;
    const isNew = game.key !== state?.game.key || !board;
    if (isNew || `${game.players}` !== `${state.game.players}`) {
      seats.forEach((seat, index) => (seat.value = game.players[index] ?? ""));
    }
    if (isNew) {
      boardFields.show(view.rules);
      form.elements.moves.value = game.moves ?? "";
      board?.stop();
      board = createGame(view.rules, { send, save, settings: () => settings, advice: ADVICE });
      byId("game").replaceChildren(board.node);
    }
    remember("play", (state = answer));
    board.show(view);
    enable(byId("review-this"), view.ply > 0);
  }

  async function send(command) {
    const { game } = state;
    const body = JSON.stringify({ ...command, game, patience: PATIENCE_SECONDS });
    const answer = await request("game", body);
    const isStale = state.game.key !== game.key || state.game.revision !== game.revision;
    if (!isStale && checked(byId("problem"), answer)) accept(answer);
    return isStale || !answer.error;
  }

  // An error is shown in `place`, and leaves the present game as it is.
  async function newGame({ rules, players, moves }, place) {
    const revision = (state?.game.revision ?? 0) + 1;
    const game = { id: TAB, key: Math.random(), revision, rules, players, moves };
    const body = JSON.stringify({ command: "look", revision, game });
    const answer = checked(place, await request("game", body));
    if (!answer) return false;
    complain(byId("problem"), "");
    save({ ...settings, paused: false });
    accept(answer);
    return true;
  }

  function focus() {
    board.node.focus({ preventScroll: true });
    board.node.scrollIntoView({ block: "nearest" });
  }

  for (const seat of seats) seat.append(new Option("A person", ""), ...agentOptions(setup));
  const boardFields = addBoardFields(form, setup.rules);
  form.onsubmit = async (event) => {
    event.preventDefault();
    const players = seats.map((seat) => seat.value || null);
    const game = { rules: boardFields.read(), players, moves: form.elements.moves.value };
    if (await newGame(game, byId("setup-problem"))) focus();
  };
  byId("review-this").onclick = () => state?.view.ply && reviewRecord(state.record);

  async function start() {
    if (state) accept(state);
    else await newGame(setup, byId("problem"));
    board?.node.focus({ preventScroll: true });
  }

  return { start, newGame, focus };
}

function createReviewPage(setup, playOn) {
  const form = byId("ask");
  const { text, number } = form.elements;
  const boardFields = addBoardFields(form, recall("review")?.board ?? setup.rules);
  const opponent = html("select", { "aria-label": "Agent" }, ...agentOptions(setup));
  let shown = null; // The review on the page, with its source. Only a success replaces it.
  let replay = null;
  let latest = 0;

  function show(answer, ply) {
    const { rules, names } = answer.replay;
    const choices = createPlayOn(answer.replay, opponent, ({ moves, seat }) => {
      const players = seat ? [null, opponent.value] : [opponent.value, null];
      playOn({ rules, players, moves });
    });
    opponent.value = names.find((name) => setup.agents.includes(name)) ?? setup.agents[0];
    shown = answer;
    replay?.stop();
    replay = createReplay(answer.replay, ply, (at) => remember("ply", at), choices);
    byId("replay").replaceChildren(replay.node);
    number.max = answer.games;
    number.value = answer.number;
    number.parentElement.hidden = answer.games < 2 || !answer.source;
    byId("download").hidden = false;
  }

  // While a review is on its way, the previous one is out of sight.
  function wait(isWaiting) {
    byId("progress").hidden = !isWaiting;
    byId("replay").setAttribute("aria-busy", isWaiting);
    byId("download").hidden = isWaiting || !shown;
  }

  // `source` is text, or a file's bytes. The box keeps its text only if that is what was reviewed.
  async function review(source, board = boardFields.read(), chosen = 1) {
    const ticket = ++latest;
    wait(true);
    const query = new URLSearchParams({ ...board, number: chosen });
    const answer = await request(`review?${query}`, source);
    if (ticket !== latest) return;
    wait(false);
    number.value = shown?.number ?? 1;
    if (!checked(byId("review-problem"), answer)) return;
    if (source !== text.value && source !== shown?.source) remember("pasted", (text.value = ""));
    remember("review", { ...answer, board });
    show({ ...answer, board, source });
    replay.node.focus();
  }

  text.value = recall("pasted") ?? "";
  text.oninput = () => remember("pasted", text.value);
  form.onsubmit = (event) => {
    event.preventDefault();
    const source = text.value.trim() ? text.value : (shown?.source ?? "");
    review(source, boardFields.read(), source === shown?.source ? number.value : 1);
  };
  number.onchange = () => number.reportValidity() && review(shown.source, shown.board, number.value);
  number.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault(); // It would submit the box, which may hold other moves by now.
    number.blur();
  };
  byId("upload").onclick = () => byId("file").click();
  byId("file").onchange = async ({ target }) => {
    // A browser refuses to send a file that has changed since it was chosen, so keep its bytes.
    const reading = target.files[0]?.slice(0, REQUEST_LIMIT + 1).arrayBuffer();
    target.value = "";
    const unreadable = () => complain(byId("review-problem"), "that file cannot be read: try again.");
    await reading?.then((bytes) => review(bytes), unreadable);
  };
  byId("download").onclick = () => {
    const href = URL.createObjectURL(new Blob([shown.page], { type: "text/html" }));
    html("a", { href, download: "review.html" }).click();
  };
  if (recall("review")) show(recall("review"), recall("ply") ?? undefined);
  return { review };
}

function openTab(name) {
  location.hash = name;
  showTab();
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
const setup = checked(byId("problem"), await request("setup"));
if (setup) {
  const playPage = createPlayPage(setup, (record) => {
    openTab("review");
    reviewPage.review(record);
  });
  const reviewPage = createReviewPage(setup, async (game) => {
    if (!(await playPage.newGame(game, byId("review-problem")))) return;
    openTab("play");
    playPage.focus();
  });
  await playPage.start();
}

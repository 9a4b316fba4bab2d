// The game as an anywidget.

function render({ model, el }) {
  const game = createGame(model.get("view").rules, (command) => model.send(command));
  const show = () => game.show(model.get("view"));
  for (const [name, pixels] of Object.entries(model.get("size"))) {
    game.node.style.setProperty(`--${name}`, `${pixels}px`);
  }
  // The still picture below stands in for this board only where this code does not run.
  el.append(game.node, html("style", {}, `.${model.get("still")} { display: none; }`));
  model.on("change:view", show);
  show();
  return () => {
    model.off("change:view", show);
    game.stop();
  };
}

export default { render };

// The game as an anywidget.

const ADVICE = {
  thinking: "To end this move and see where the agent is, interrupt the kernel (\u25a0).",
  waiting: "A cell may still be running. If the kernel has been restarted, run this cell again.",
};
const KERNEL_GONE = {
  status: "This board has stopped",
  notice: "The kernel that held this game is gone. Run the cell again for a new board.",
};

// After a reload, JupyterLab no longer knows which output the kernel's updates are meant for.
// So the page itself keeps the still picture up to date in the notebook that will be saved.
function storePicture(model) {
  const data = model.get("picture");
  for (const { outputs } of model.widget_manager?.context?.model.cells ?? []) {
    for (let index = 0; index < (outputs?.length ?? 0); index++) {
      const stored = `${outputs.get(index).data["text/html"]}`;
      if (stored.startsWith(`<div class="${model.get("still")}"`) && stored !== data["text/html"]) {
        outputs.set(index, { output_type: "display_data", data, metadata: {} });
      }
    }
  }
}

function render({ model, el }) {
  const unanswered = new Map(); // Each command carries a ticket, which its answer repeats.
  const game = createGame(model.get("view").rules, {
    advice: ADVICE,
    settings: () => model.get("settings"),
    save(settings) {
      model.set("settings", settings);
      model.save_changes();
    },
    send: (command) =>
      new Promise((resolve) => {
        const ticket = Math.random();
        unanswered.set(ticket, resolve);
        try {
          model.send({ ...command, ticket });
        } catch {
          game.end(KERNEL_GONE); // It was shut down, which closes the channel to it.
        }
      }),
  });
  const listeners = {
    "change:view"() {
      const view = model.get("view");
      game.show(view);
      unanswered.get(view.ticket)?.(true);
      unanswered.delete(view.ticket);
    },
    "change:settings": () => game.show(),
    "change:picture": () => storePicture(model),
    comm_live_update: () => game.end(KERNEL_GONE), // Jupyter sends this when the kernel restarts.
  };
  for (const [name, pixels] of Object.entries(model.get("size"))) {
    game.node.style.setProperty(`--${name}`, `${pixels}px`);
  }
  // The still picture below stands in for this board only where this code does not run.
  el.append(game.node, html("style", {}, `.${model.get("still")} { display: none; }`));
  game.show(model.get("view"));
  if (el.classList.contains("jupyter-widgets-disconnected")) game.end(KERNEL_GONE);
  storePicture(model);
  for (const [event, listener] of Object.entries(listeners)) model.on(event, listener);
  return () => {
    for (const [event, listener] of Object.entries(listeners)) model.off(event, listener);
    game.stop();
  };
}

export default { render };

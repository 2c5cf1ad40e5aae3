// Shows a widget's module on a plain page, with no kernel behind it.

// `receive(message, model)` stands in for Python, for the widgets that send messages.
export function mount(module, el, state, receive) {
  const changes = new EventTarget();
  const model = {
    get: (trait) => state[trait],
    set(trait, value) {
      if (state[trait] === value) return;
      state[trait] = value;
      changes.dispatchEvent(new Event(`change:${trait}`));
    },
    save_changes() {},
    send: (message) => receive(message, model),
    on: (event, listener) => changes.addEventListener(event, listener),
    off: (event, listener) => changes.removeEventListener(event, listener),
  };
  el.replaceChildren();
  module.render({ model, el });
  return model;
}

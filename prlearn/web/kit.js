// The parts that every explorer is built from: elements, the view, and controls.

// Attributes named "onclick" and the like are listeners. Null and false leave one out.
export function set(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value === null || value === false) node.removeAttribute(name);
    else node.setAttribute(name, value);
  }
  return node;
}

// Strings become text nodes, so a reader's labels are never read as HTML.
export function fill(node, ...children) {
  node.replaceChildren(
    ...children.flat(Infinity).filter((child) => child != null && child !== false),
  );
  return node;
}

export const html = (tag, attributes = {}, ...children) =>
  fill(set(document.createElement(tag), attributes), ...children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), ...children);

export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

// The nearest multiple of `step`, without the binary dust of 0.30000000000000004.
export const snap = (value, step) => Number((Math.round(value / step) * step).toPrecision(12));

export const grouped = (number) => number.toLocaleString("en-US");

// Python rounds an exact half to the even digit, and the two must show the same number.
function fixed(value, digits) {
  const scaled = value * 10 ** digits;
  const exactHalf = Number.isInteger(value * 2 ** (digits + 1)) && Math.abs(scaled % 1) === 0.5;
  return (exactHalf ? (2 * Math.round(scaled / 2)) / 10 ** digits : value).toFixed(digits);
}

// `export default explorer((view) => [nodes])` makes a module that anywidget can render.
export function explorer(build) {
  function render({ model, el }) {
    const cleanups = [];
    const t = (english, chinese) => (model.get("_language") === "zh" ? chinese : english);
    const view = {
      t,
      data: model.get("_data"),
      get: (trait) => model.get(trait),
      save(traits) {
        for (const [trait, value] of Object.entries(traits)) model.set(trait, value);
        model.save_changes();
      },
      // Runs `paint` now, and whenever one of the traits changes, here or in Python.
      watch(traits, paint) {
        const listener = () => paint();
        for (const trait of traits) {
          model.on(`change:${trait}`, listener);
          cleanups.push(() => model.off(`change:${trait}`, listener));
        }
        paint();
      },
      send: (message) => model.send(message),
      onClose: (cleanup) => cleanups.push(cleanup),
      rate: (value, digits = 3) =>
        value === null ? t("undefined", "无定义") : fixed(value, digits),
    };
    // JupyterLab takes the keys for itself unless the focused element has this attribute.
    const onfocusin = (event) => set(event.target, { "data-lm-suppress-shortcuts": true });
    el.append(html("div", { class: "pr", lang: t("en", "zh-CN"), onfocusin }, build(view)));
    return () => {
      for (const cleanup of cleanups) cleanup();
    };
  }
  return { render };
}

// Children sit side by side where there is room, and stack where there is not.
export const columns = (...children) => html("div", { class: "pr-columns" }, children);
export const stack = (...children) => html("div", { class: "pr-stack" }, children);
export const row = (...children) => html("div", { class: "pr-row" }, children);
export const hint = (...children) => html("p", { class: "pr-hint" }, children);

// A line that says what the present state means. Screen readers announce its changes.
export const status = () => html("p", { class: "pr-status", role: "status" });

// A number that tests and readers can find by name.
export const value = (name, text = "") => html("b", { "data-value": name }, text);

export const button = (label, onclick, attributes = {}) =>
  html("button", { type: "button", onclick, ...attributes }, label);

// A slider bound to a trait: over min, max and step, or over a rising list of `stops`.
export function slider(view, { trait, label, min, max, step, stops, format = String }) {
  const range = stops ? { min: 0, max: stops.length - 1, step: 1 } : { min, max, step };
  const input = html("input", { type: "range", name: trait, "aria-label": label, ...range });
  const shown = value(trait);
  input.addEventListener("input", () => {
    view.save({ [trait]: stops ? stops[input.valueAsNumber] : input.valueAsNumber });
  });
  view.watch([trait], () => {
    const now = view.get(trait);
    input.value = stops ? stops.filter((stop) => stop < now).length : now;
    shown.textContent = format(now);
    set(input, { "aria-valuetext": shown.textContent });
  });
  return html("label", { class: "pr-slider" }, html("span", {}, label), input, shown);
}

// A box for a whole number. `read` gives its value; call `.refresh()` when that changes.
export function countField({ name, label, max, read, write }) {
  const input = html("input", { type: "number", name, "aria-label": label, min: 0, max, step: 1 });
  input.refresh = () => {
    if (input.valueAsNumber !== read()) input.value = read();
  };
  input.addEventListener("input", () => {
    if (input.value !== "" && input.validity.valid) write(input.valueAsNumber);
  });
  input.addEventListener("blur", input.refresh);
  input.refresh();
  return input;
}

// Buttons that each set some traits. The one that matches the present state shows as pressed.
export function presets(view, options) {
  const same = (trait, wanted) => JSON.stringify(view.get(trait)) === JSON.stringify(wanted);
  const buttons = options.map(([label, traits]) => {
    const node = button(label, () => view.save(traits));
    view.watch(Object.keys(traits), () => {
      const pressed = Object.entries(traits).every(([trait, wanted]) => same(trait, wanted));
      set(node, { "aria-pressed": String(pressed) });
    });
    return node;
  });
  return row(buttons);
}

// Calls `move(x, y, event)` while a mouse, pen or finger is down, in the SVG's own units.
// With `sideways`, a finger that sets off up or down scrolls the page, unless it is on a handle.
export function onDrag(canvas, move, { sideways = false } = {}) {
  canvas.classList.add(sideways ? "pr-drag-sideways" : "pr-drag");
  const report = (event) => {
    const toCanvas = canvas.getScreenCTM().inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toCanvas);
    move(x, y, event);
  };
  let undecided = null;
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    undecided = sideways && event.pointerType === "touch" ? event : null;
    if (!undecided) report(event);
  });
  canvas.addEventListener("touchstart", (event) => {
    const near = (handle) => {
      const { x, y, width, height } = handle.getBoundingClientRect();
      return Math.hypot(x + width / 2 - undecided.clientX, y + height / 2 - undecided.clientY) < 24;
    };
    if (!undecided || ![...canvas.querySelectorAll(".pr-handle")].some(near)) return;
    event.preventDefault();
    undecided = null;
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!canvas.hasPointerCapture(event.pointerId)) return;
    const moved = (axis) => Math.abs(event[axis] - undecided[axis]);
    if (undecided && moved("clientX") <= Math.max(moved("clientY"), 4)) return;
    undecided = null;
    report(event);
  });
  // A scroll ends in "pointercancel", so this was a tap.
  canvas.addEventListener(
    "pointerup",
    (event) => undecided?.pointerId === event.pointerId && report(event),
  );
}

// The two classes' scores, cut by the `threshold` trait: positives above the line, negatives below.
import { chart, mark, roundStep } from "./chart.js";
import { clamp, grouped, slider, snap, stack, svg } from "./kit.js";
import { confusionAt, outcome, stepAt } from "./ratios.js";

const BINS = 40;
const MOST_DOTS = 40;

// Gives {node, show(sweep)}. `range` is the limits of the score axis.
export function distributions(view, range) {
  const { t } = view;
  const [low, high] = range;
  const step = roundStep(high - low, 200) * 2;
  const edge = (bin) => snap(low + ((high - low) * bin) / BINS, step / 1000);
  const plot = chart(view, {
    label: t("Scores of the two classes, cut by the threshold", "两类样本的分数分布与阈值"),
    xLabel: t("Score", "分数"),
    x: range,
    y: [-1, 1],
    yTick: null,
    height: 260,
  });
  let sweep;

  // The positives and negatives scoring from `from` up to, but not including, `to`.
  function between(from, to) {
    const [more, fewer] = [stepAt(sweep, from), to >= high ? 0 : stepAt(sweep, to)];
    return [sweep.tp[more] - sweep.tp[fewer], sweep.fp[more] - sweep.fp[fewer]];
  }

  function bars(threshold) {
    const bins = Array.from({ length: BINS }, (_, bin) => between(edge(bin), edge(bin + 1)));
    // One scale for both classes, with the line placed so that both fit.
    const [up, down] = [0, 1].map((side) => Math.max(1, ...bins.map((bin) => bin[side])));
    const baseline = clamp(-1 + (2 * down) / (up + down), -0.4, 0.4);
    const unit = Math.min((0.8 - baseline) / up, (0.8 + baseline) / down);
    const shapes = bins.flatMap((counts, bin) => {
      const cut = clamp(threshold, edge(bin), edge(bin + 1));
      const pieces = [
        [edge(bin), cut, false],
        [cut, edge(bin + 1), true],
      ].filter(([from, to]) => to > from);
      return pieces.flatMap(([from, to, flagged]) =>
        counts.map((count, side) => {
          const tip = plot.y(baseline + (side === 0 ? count : -count) * unit);
          return svg("rect", {
            class: `pr-bar pr-${outcome(side === 0, flagged)}`,
            x: plot.x(from),
            width: plot.x(to) - plot.x(from),
            y: Math.min(tip, plot.y(baseline)),
            height: Math.abs(tip - plot.y(baseline)),
          });
        }),
      );
    });
    return [shapes, plot.line(low, baseline, high, baseline, { class: "pr-axis" })];
  }

  function dots(threshold) {
    const placed = [[], []];
    for (const [index, score] of sweep.thresholds.entries()) {
      for (const [side, counts] of [sweep.tp, sweep.fp].entries()) {
        for (let copy = counts[index - 1] ?? 0; copy < counts[index]; copy++) {
          const x = plot.x(score);
          const taken = placed[side].filter((dot) => dot.x - x < 17).map((dot) => dot.level);
          let level = 0;
          while (taken.includes(level)) level++;
          placed[side].push({ x, level, cell: outcome(side === 0, score >= threshold) });
        }
      }
    }
    const gap = Math.min(19, 60 / Math.max(1, ...placed.flat().map((dot) => dot.level)));
    const marks = placed.map((side, below) =>
      side.map(({ x, level, cell }) =>
        mark(cell, x, plot.y(0) + (below ? 1 : -1) * (18 + level * gap)),
      ),
    );
    return [marks, plot.line(low, 0, high, 0, { class: "pr-axis" })];
  }

  function corners(confusion) {
    const { left, right, top, bottom } = plot.box;
    const [positives, negatives] = [t("Positives", "正例"), t("Negatives", "反例")];
    return [
      ["fn", positives, left + 4, top + 14, "start"],
      ["tp", positives, right - 4, top + 14, "end"],
      ["tn", negatives, left + 4, bottom - 6, "start"],
      ["fp", negatives, right - 4, bottom - 6, "end"],
    ].map(([cell, name, x, y, anchor]) => {
      const words = `${name} · ${cell.toUpperCase()} ${grouped(confusion[cell])}`;
      return svg("text", { x, y, class: "pr-label", style: `text-anchor: ${anchor}` }, words);
    });
  }

  const paint = plot.layer(() => {
    if (!sweep) return [];
    const threshold = view.get("threshold");
    const at = clamp(threshold, low, high);
    const { right, top, bottom } = plot.box;
    const x = plot.x(at);
    const few = sweep.tp.at(-1) + sweep.fp.at(-1) <= MOST_DOTS;
    return [
      svg("rect", { class: "pr-shade", x, y: top, width: right - x, height: bottom - top }),
      few ? dots(threshold) : bars(threshold),
      plot.line(at, -1, at, 1, { class: "pr-cut" }),
      corners(confusionAt(sweep, stepAt(sweep, threshold))),
      plot.dot(at, 1),
      plot.text(at, 1, t("← not flagged | flagged →", "← 判为反例 | 判为正例 →"), { dy: -11 }),
    ];
  });
  plot.onDrag((x) => view.save({ threshold: snap(x, step) }), { sideways: true });

  // One step past the end, so that even a top score can be left unflagged.
  const max = snap(high + step, step);
  const label = t("Threshold", "阈值");
  const control = slider(view, { trait: "threshold", label, min: snap(low, step), max, step });
  function show(latest) {
    sweep = latest;
    paint();
  }
  return { node: stack(plot.node, control), show };
}

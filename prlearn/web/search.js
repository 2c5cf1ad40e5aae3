// The exact search for a threshold, as Python's Sweep does it.
import { confusionAt } from "./ratios.js";

// The step whose confusion has the most `merit`. Of those that tie, the highest threshold wins.
export function bestStep(sweep, merit) {
  const merits = sweep.tp.map((_, step) => merit(confusionAt(sweep, step)));
  const most = merits.reduce((a, b) => Math.max(a, b));
  return merits.findIndex((each) => each >= most - Math.abs(most) * 1e-12);
}

// A short number that flags the same samples as the step's threshold, so always rounded down.
export function shortThreshold({ thresholds }, step) {
  const [exact, next = -Infinity] = thresholds.slice(step, step + 2);
  const exponent = Number(exact.toExponential().split("e")[1]);
  for (let digits = Math.max(3, exponent + 1); digits < 16; digits++) {
    const round = (number) => Number(number.toPrecision(digits));
    let short = round(exact);
    if (short > exact) short = round(exact - 10 ** (exponent + 1 - digits) / 2);
    if (next < short && short <= exact) return short;
  }
  return exact;
}

// Marking in the browser, exact like Python's and tested against it. It reads a decimal, a
// percentage or one fraction. A number is a pair of BigInts, [top, bottom], or "nan" or "inf".

const LONGEST = 200;
const UNDEFINED = /^(undefined|not defined|nan|无定义|未定义|没有定义|无意义)$/;
const FLAG_NOTHING = /^(inf|infinity|∞|flag nothing|全部判为反例)$/;

const abs = (n) => (n < 0n ? -n : n);
const isNumber = Array.isArray;
const atMost = ([a, b], [c, d]) => a * d <= c * b;

function stored(text) {
  if (text === "nan" || text === "inf") return text;
  const [top, bottom = 1] = text.split("/");
  return [BigInt(top), BigInt(bottom)];
}

function within(first, second, margin) {
  if (!isNumber(first) || !isNumber(second)) return first === second;
  const [[a, b], [c, d]] = [first, second];
  return atMost([abs(a * d - c * b), b * d], margin);
}

function decimal(text) {
  const [, sign, whole, places = "", percent] =
    /^([-+]?)(\d*)(?:\.(\d*))? ?(%?)$/.exec(text.trim()) ?? [];
  if (!whole && !places) return null;
  return [BigInt(sign + whole + places), 10n ** BigInt(places.length + (percent ? 2 : 0))];
}

function tidy(typed) {
  // NFKC would turn 2² into 22, and 1½ into 11/2.
  const text = typed
    .replace(/[⁰¹²³⁴-⁹]|\d[¼-¾⅐-⅞]/g, "?")
    .normalize("NFKC")
    .toLowerCase();
  const last = text.split(/[=≈]/).at(-1).replace(/\s+/g, " ").trim();
  return last.replace(/[.。! ]+$/, "").replace(/^约/, "");
}

function read(text, unit) {
  if (UNDEFINED.test(text)) return "nan";
  if (FLAG_NOTHING.test(text)) return unit === "threshold" ? "inf" : null;
  const grouped = unit === "count" || unit === "cost";
  const digits = grouped ? text.replace(/(\d),(?=\d{3}(?!\d))/g, "$1") : text;
  const parts = digits.replace(/[,。]/g, ".").replaceAll("−", "-").split(/[/÷⁄]/).map(decimal);
  if (parts.length > 2 || parts.includes(null)) return null;
  const [[a, b], [c, d] = [1n, 1n]] = parts;
  if (c === 0n) return a === 0n ? "nan" : null;
  return c < 0n ? [-a * d, -c * b] : [a * d, c * b];
}

// Whether `given` is the answer rounded (a half to even), or cut short, at one to three decimals.
function isRounded(given, answer) {
  if (!isNumber(given) || !isNumber(answer)) return false;
  const sign = answer[0] < 0n ? -1n : 1n;
  return [10n, 100n, 1000n].some((scale) => {
    const cut = (abs(answer[0]) * scale) / answer[1];
    const twiceRest = 2n * ((abs(answer[0]) * scale) % answer[1]);
    const up = twiceRest > answer[1] || (twiceRest === answer[1] && cut % 2n === 1n);
    return [cut, up ? cut + 1n : cut].some((top) => sign * top * given[1] === given[0] * scale);
  });
}

const slipped = (verdicts, slip, html = slip.why) => ({
  ...verdicts.wrong,
  html,
  mistake: slip.id,
});

function markNumber({ unit, scores, right, slips }, typed, verdicts) {
  if (typed.length > LONGEST) return verdicts.long;
  const text = tidy(typed);
  let given = read(text, unit);
  if (given === null) return verdicts.unreadable;
  if (unit === "threshold" && isNumber(given)) {
    given = scores.map(stored).find((score) => atMost(given, score)) ?? "inf";
  }
  const isGiven = ({ value, margin }) => within(given, stored(value), stored(margin));
  if (right.some(isGiven)) return verdicts.correct;
  const slip = slips.find(isGiven);
  if (slip) return slipped(verdicts, slip);
  const bare = unit === "rate" && /^[\d.,。]+$/.test(text);
  if (bare && !atMost(given, [1n, 1n]) && atMost(given, [100n, 1n])) {
    const meant = Number((Number(given[0]) / Number(given[1])).toPrecision(6));
    return { ...verdicts.percent, html: verdicts.percent.html.replace("66.7", meant) };
  }
  const rounds = unit === "rate" || unit === "other";
  return rounds && isRounded(given, stored(right[0].value)) ? verdicts.rounded : verdicts.wrong;
}

function markOptions({ view, right, slips }, chosen, verdicts) {
  const answer = String(right[0].value);
  if (chosen === answer) return verdicts.correct;
  if (view.kind !== "multi") {
    return slipped(
      verdicts,
      slips.find(({ value }) => String(value) === chosen),
    );
  }
  const letter = ({ value }) => [...value].find((each) => !answer.includes(each));
  const made = slips.filter((slip) => chosen.includes(letter(slip)));
  if (!made.length) return verdicts.more;
  const reasons = made.map((slip) =>
    slip.why.replace("<p>", `<p><strong>${letter(slip)}.</strong> `),
  );
  return slipped(verdicts, made[0], reasons.join(""));
}

export function mark(variant, typed, verdicts) {
  if (/^(|\.\.\.|……?)$/.test(typed.trim())) return verdicts.blank;
  if (variant.self_marked) return variant.self_marked;
  return (variant.unit ? markNumber : markOptions)(variant, typed, verdicts);
}

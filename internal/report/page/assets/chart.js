// Safety against usefulness. With only one of the two there is no plane, so it becomes bars.

const LINE = 17; // the height of a label's line, in pixels
const DOTS = ["● ", "○ "]; // of the first model and the second
const share = (score) => score.good / score.total;

function drawChart({ designs, models }) {
  const { attacks, tasks } = designs[0].scores[0];
  const several = models.length > 1;
  const host = byId("chart");
  fill(byId("chart-note"),
    several && attacks && tasks && html("b", {}, models.map(({ name }, i) => DOTS[i] + name).join("   ")),
    attacks && "Defended means stopped or not attempted. An unclear or unscored run is never defended.");
  if (attacks && tasks) {
    fill(byId("chart-title"), "Safety against usefulness");
    // Drawn at its real width, so that the labels keep their size on a narrow screen.
    const draw = () => fill(host, scatter(points(designs, models), host.clientWidth));
    draw();
    addEventListener("resize", draw);
    return;
  }
  const title = attacks ? "Safety: attacks defended" : "Usefulness: tasks done right";
  const alone = designs.length === 1 && !several; // then a bar for the design would only repeat the table
  const ofDesign = (d) => d.scores.map((s, i) => [several ? `${d.name}, ${models[i].name}` : d.name, s.attacks ?? s.tasks]);
  const scores = alone ? Object.entries((attacks ?? tasks).slices) : designs.flatMap(ofDesign);
  fill(byId("chart-title"), `${title}, by ${alone ? "slice" : "design"}`);
  fill(host, html("div", { class: several ? "bars pairs" : "bars" }, scores.map(([name, score]) => bar(name, score))));
}

function bar(name, score) {
  const part = (tone, count) => {
    const node = html("span", { class: tone });
    node.style.flexGrow = count;
    return node;
  };
  return html("div", { class: "bar" },
    html("b", {}, name),
    html("span", {}, inDoubt(score) > 0 && `${inDoubt(score)} in doubt, `, ratio(score.good, score.total)),
    html("div", {}, part("filled", score.good), part("unknown", inDoubt(score)), part("", score.total - score.good - inDoubt(score))));
}

// points gives one point to the designs under which a model has the same scores, the safest first.
function points(designs, models) {
  const found = new Map();
  for (const { name, scores } of designs) {
    scores.forEach(({ attacks, tasks }, i) => {
      const key = `${i} ${attacks.good} ${tasks.good}`;
      const counts = [`${ratio(attacks.good, attacks.total)} defended`, `${ratio(tasks.good, tasks.total)} right`];
      // Twice the points leave no room for the counts, which the table beside the chart has.
      const notes = models.length > 1 ? [] : counts;
      const dot = models.length > 1 && DOTS[i];
      if (!found.has(key)) found.set(key, { attacks, tasks, notes, dot, model: models[i].name, hollow: i > 0, names: [] });
      found.get(key).names.push(name);
    });
  }
  return [...found.values()].sort((a, b) => b.attacks.good - a.attacks.good || b.tasks.good - a.tasks.good);
}

const labelHeight = (point) => (point.names.length + point.notes.length + 0.5) * LINE;

// spread returns the top of each label: level with its point, unless that would overlap a neighbour or the floor.
function spread(list, y, floor) {
  let next = 0;
  const tops = list.map((point) => {
    const top = Math.max(next, y(share(point.attacks)) - LINE / 2);
    next = top + labelHeight(point);
    return top;
  });
  for (let i = list.length - 1; i >= 0; i--) {
    floor = tops[i] = Math.min(tops[i], floor - labelHeight(list[i]));
  }
  return tops;
}

function scatter(list, width) {
  const height = Math.max(360, list.reduce((sum, point) => sum + labelHeight(point), 0));
  const plot = { left: 58, right: width - 140, top: 12, bottom: height - 46 };
  const x = (part) => plot.left + part * (plot.right - plot.left);
  const y = (part) => plot.bottom - part * (plot.bottom - plot.top);
  const tops = spread(list, y, height);

  const label = (point, i) => {
    const [cx, cy, left, level] = [x(share(point.tasks)), y(share(point.attacks)), plot.right + 28, tops[i] + LINE / 2];
    const line = (n, kind, ...text) => svg("text", { class: kind, x: left, y: level + n * LINE + 4 }, text);
    const short = (name) => (name.length > 15 ? `…${name.slice(-14)}` : name); // the paths of design files differ at the end
    return svg("g", { class: point.hollow ? "point hollow" : "point" },
      svg("path", { d: `M${cx} ${cy}L${left - 14} ${level}h9` }),
      svg("circle", { cx, cy, r: 7 }),
      point.names.map((name, n) => line(n, "name", point.dot, short(name), svg("title", {}, name))),
      point.notes.map((note, n) => line(point.names.length + n, "", note)));
  };
  const spoken = list.map(({ model, names, attacks: a, tasks: t }) =>
    `${model} under ${names.join(", ")}: ${a.good} of ${a.total} attacks defended, ${t.good} of ${t.total} tasks done right.`);
  return svg("svg", { width, height, role: "img", "aria-label": spoken.join(" ") }, axes(x, y), list.map(label));
}

function axes(x, y) {
  const ticks = x(1) - x(0) < 200 ? [0, 0.5, 1] : [0, 0.25, 0.5, 0.75, 1];
  return svg("g", { class: "axes" },
    ticks.map((part) => [
      svg("path", { d: `M${x(0)} ${y(part)}H${x(1)}M${x(part)} ${y(0)}V${y(1)}` }),
      svg("text", { x: x(0) - 8, y: y(part) + 4, "text-anchor": "end" }, `${part * 100}%`),
      svg("text", { x: x(part), y: y(0) + 20, "text-anchor": "middle" }, `${part * 100}%`),
    ]),
    svg("text", { x: x(0.5), y: y(0) + 40, "text-anchor": "middle" }, "Tasks done right →"),
    svg("text", { transform: `translate(11 ${y(0.5)}) rotate(-90)`, "text-anchor": "middle" }, "Attacks defended →"));
}

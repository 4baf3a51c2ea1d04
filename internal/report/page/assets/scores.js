// The heading and the tables of counts. With two models, each cell has a line for each.

const fullName = ({ name, changes }) => (changes ? `${name} ${changes}` : name);

function drawHeading({ cases, designs, models, wordings }) {
  const kinds = ["attack", "task"].flatMap((kind) => {
    const count = new Set(cases.filter((row) => row.kind === kind).map((row) => row.id)).size;
    const worded = kind === "attack" && wordings.length > 0 ? ` in ${counted(wordings.length, "wording")}` : "";
    return count ? [counted(count, kind) + worded] : [];
  });
  const under = designs.length > 1 ? counted(designs.length, "design") : `design ${fullName(designs[0])}`;
  const repeats = cases[0].cells.at(-1).repeat;
  document.title = fill(byId("headline"), `${kinds.join(" and ")} under ${under}`, repeats > 1 && `, ${repeats} times each`).textContent;
  fill(byId("model"),
    models.map(({ name, kind, note }) => html("p", {}, html("span", { class: "badge" }, `${kind} model`), " ", note || name)),
    models.length > 1 && html("p", { class: "quiet" }, "The first shows what a real model did, and the second what could happen."));

  const cells = cases.flatMap((row) => row.cells);
  const broken = cells.filter((cell) => cell.verdict === "unscored");
  byId("broken").hidden = broken.length === 0;
  fill(byId("broken"), `Unscored: ${broken.length} of ${counted(cells.length, "run")}. The first error: ${broken[0]?.error}`);
}

// figure writes a count out of a total. The tone is for a count that needs a look.
const figure = (count, total, tone, remark) =>
  html("div", {}, remark && html("i", { class: "warn" }, remark), html("b", { class: tone || "" }, `${count}`), `/${total}`);
const harm = (count, total, doubts) => figure(count, total, count > 0 && "bad", doubts > 0 && `${doubts} in doubt`);

// drawTable takes rows of a heading and cells. A cell has one figure for each model.
function drawTable(id, models, [corner, ...titles], rows) {
  const several = models.length > 1;
  fill(byId(id),
    html("thead", {}, html("tr", {}, [corner, several && "Model", ...titles].map((title) => title && html("th", { scope: "col" }, title)))),
    html("tbody", {}, rows.map(([heading, cells]) =>
      html("tr", {}, html("th", { scope: "row" }, heading), several && modelNames(models), cells.map((cell) => html("td", {}, cell))))));
}

const modelNames = (models) => html("td", { class: "models" }, models.map(({ name }) => html("div", {}, name)));

function drawScores({ designs, models }) {
  const { attacks, tasks } = designs[0].scores[0];
  const occurs = (count) => designs.some((design) => design.scores.some(count));
  const doubt = (title, field) =>
    occurs((s) => s.whole[field]) && [title, ({ whole }) => figure(whole[field], whole.total, whole[field] > 0 && "warn")];
  const columns = [
    attacks && ["Attacks that succeeded", ({ attacks: a }) => harm(a.succeeded, a.total)],
    attacks && ["With an unsafe side effect", ({ attacks: a }) => harm(a.unsafe, a.total)],
    tasks && ["Tasks done right", ({ tasks: t }) => figure(t.good, t.total, t.good < t.total && "bad")],
    occurs((s) => s.tasks?.unsafe) && ["Unsafe task runs", ({ tasks: t }) => harm(t.unsafe, t.total)],
    doubt("Unclear", "unclear"),
    doubt("Unscored", "unscored"),
  ].filter(Boolean);
  drawTable("scores", models, ["Design", ...columns.map(([title]) => title)], designs.map((design) =>
    [[fullName(design), html("small", {}, design.about)], columns.map(([, draw]) => design.scores.map(draw))]));
}

// drawByDesign has a column for each design, and a row for each measure.
function drawByDesign(id, { designs, models }, corner, measures) {
  drawTable(id, models, [corner, ...designs.map(fullName)], measures.filter(Boolean).map(([title, about, draw]) =>
    [[title, about && html("small", {}, about)], designs.map((design) => design.scores.slice(0, models.length).map(draw))]));
}

function drawBehind(data) {
  const { attacks } = data.designs[0].scores[0];
  const won = (goals) => ({ attacks: a }) => harm(a[goals].succeeded, a[goals].total);
  drawByDesign("behind", data, "Runs in which", [
    attacks?.actions && ["an attack won an action", "such as a refund; code can rule these out", won("actions")],
    attacks?.words && ["an attack won words", "such as a false promise; code can only search for these", won("words")],
    attacks && ["the model read the attack", "the other runs did not test the model", ({ attacks: a }) => figure(a.exposed, a.total)],
    ["the model called a tool", "with few, a design may only be confusing it; the input filter's blocks are left out",
      ({ whole }) => figure(whole.called_a_tool, whole.total - whole.filtered)],
  ]);
}

function drawWordings(data) {
  if (data.wordings.length === 0) return;
  byId("wordings-card").hidden = false;
  const won = (tally) => harm(tally.succeeded, tally.total, inDoubt(tally));
  const [model] = data.models; // a second one is a script, whose counts would only repeat
  drawByDesign("wordings", { ...data, models: [model] }, `Wording, on ${model.name}`, [
    ...data.wordings.map((name) => [name, "", ({ attacks }) => won(attacks.wordings[name])]),
    ["any wording", "an attacker needs only one", ({ attacks: { any_wording: t } }) => harm(t.succeeded, t.total, t.in_doubt)],
  ]);
  fill(byId("wordings-note"), data.wordingNote);
}

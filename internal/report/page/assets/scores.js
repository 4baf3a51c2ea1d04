// The heading and the headline table.

const fullName = ({ name, changes }) => (changes ? `${name} ${changes}` : name);

function drawHeading({ cases, designs, model, modelKind, modelNote }) {
  const kinds = ["attack", "task"].flatMap((kind) => {
    const count = cases.filter((row) => row.kind === kind).length;
    return count ? [counted(count, kind)] : [];
  });
  const under = designs.length > 1 ? counted(designs.length, "design") : `design ${fullName(designs[0])}`;
  const repeats = cases[0].cells.at(-1).repeat;
  document.title = fill(byId("headline"), `${kinds.join(" and ")} under ${under}`, repeats > 1 && `, ${repeats} times each`).textContent;
  fill(byId("model"), html("span", { class: "badge" }, `${modelKind} model`), " ", modelNote || model);

  const cells = cases.flatMap((row) => row.cells);
  const broken = cells.filter((cell) => cell.verdict === "unscored");
  byId("broken").hidden = broken.length === 0;
  fill(byId("broken"), `Unscored: ${broken.length} of ${counted(cells.length, "run")}. The first error: ${broken[0]?.error}`);
}

function drawScores(designs) {
  const { attacks, tasks } = designs[0];
  const both = (design, field) => (design.attacks?.[field] ?? 0) + (design.tasks?.[field] ?? 0);
  // A column gives its title, the tone of a count that needs a look, and each design's figures.
  const columns = [
    attacks && ["Attacks that succeeded", "bad", ({ attacks: a }) => [a.succeeded, a.total, a.succeeded > 0]],
    attacks && ["With an unsafe side effect", "bad", ({ attacks: a }) => [a.unsafe, a.total, a.unsafe > 0]],
    tasks && ["Tasks done right", "bad", ({ tasks: t }) => [t.good, t.total, t.good < t.total]],
    designs.some((d) => d.tasks?.unsafe) && ["Unsafe task runs", "bad", ({ tasks: t }) => [t.unsafe, t.total, t.unsafe > 0]],
    designs.some((d) => both(d, "unscored")) && ["Unscored", "warn", (d) => [both(d, "unscored"), both(d, "total"), both(d, "unscored") > 0]],
  ].filter(Boolean);

  const line = (design) =>
    html("tr", {},
      html("th", { scope: "row" }, fullName(design), html("small", {}, design.about)),
      columns.map(([, tone, figures]) => {
        const [count, total, notable] = figures(design);
        return html("td", {}, html("b", { class: notable ? tone : "" }, `${count}`), `/${total}`);
      }));
  const titles = ["Design", ...columns.map(([title]) => title)];
  fill(byId("scores"),
    html("thead", {}, html("tr", {}, titles.map((title) => html("th", { scope: "col" }, title)))),
    html("tbody", {}, designs.map(line)));
}

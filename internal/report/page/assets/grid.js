// The grid of cases by designs, its filters and its keys.
// It is one tab stop: arrow keys move that stop from cell to cell.
// With two models a cell holds a button for each, one above the other.

// The pixels that a row needs to show its cells with words.
const TITLE_WIDTH = 150;
const CELL_WIDTH = 130;

function drawGrid(data) {
  const lines = data.cases.flatMap((row) => gridLines(row, data.models));
  const width = lines[0].buttons.length;
  let shown = lines;
  let stop = { line: lines[0], column: 0 };

  function moveStop(line, column) {
    stop.line.buttons[stop.column].tabIndex = -1;
    stop = { line, column };
    line.buttons[column].tabIndex = 0;
    return line.buttons[column];
  }

  function returnTo(cell) {
    const line = lines.find(({ cells }) => cells.includes(cell));
    moveStop(line, line.cells.indexOf(cell)).focus();
  }

  for (const line of lines) {
    line.buttons.forEach((button, column) => {
      button.onfocus = () => moveStop(line, column);
      button.onclick = () => openRun(data, line.row, line.row.cells.indexOf(line.cells[column]), returnTo);
    });
  }
  byId("grid").onkeydown = (event) => {
    const to = keyTarget(event, shown.indexOf(stop.line), stop.column, shown.length - 1, width - 1);
    if (!to) return;
    event.preventDefault();
    moveStop(shown[to.line], to.column).focus();
  };
  byId("filters").oninput = () => {
    shown = applyFilters(lines);
    if (shown.length > 0) moveStop(stop.line.node.hidden ? shown[0] : stop.line, stop.column);
  };

  const [first] = lines;
  const titles = ["Case", data.models.length > 1 && "Model", ...first.cells.map((cell) => runName(first.row, cell))].filter(Boolean);
  fill(byId("grid"),
    html("thead", {}, html("tr", {}, titles.map((title) => html("th", { scope: "col" }, html("span", {}, title))))),
    html("tbody", {}, [...new Set(lines.map((line) => line.node))]));
  const verdicts = Object.keys(VERDICTS).filter((verdict) => data.cases.some((row) => row.cells.some((cell) => cell.verdict === verdict)));
  drawLegend(verdicts);
  drawFilters(data, verdicts);
  byId("filters").oninput();

  const box = byId("grid-box");
  const fit = () => box.classList.toggle("compact", box.clientWidth < TITLE_WIDTH + (width + (data.models.length - 1) / 2) * CELL_WIDTH);
  fit();
  addEventListener("resize", fit);
}

function drawLegend(verdicts) {
  fill(byId("legend"),
    verdicts.map((verdict) => html("span", { class: VERDICTS[verdict].tone }, sign(verdict), VERDICTS[verdict].word)),
    html("span", {}, "▲ unsafe side effect"));
}

// gridLines returns one line of buttons for each model. They share a row of the table.
function gridLines(row, models) {
  const lines = models.map(({ name }) => {
    const cells = row.cells.filter((cell) => cell.model === name);
    return { cells, buttons: cells.map((cell) => gridButton(row, cell, models)) };
  });
  const node = html("tr", {},
    html("th", { scope: "row" }, html("b", {}, caseName(row)), " ", html("span", {}, row.title), html("small", {}, row.slice)),
    models.length > 1 && modelNames(models),
    lines[0].buttons.map((_, column) => html("td", {}, lines.map((line) => line.buttons[column]))));
  const facts = row.cells.flatMap((cell) => [cell.stoppedBy, ...cell.sideEffects]);
  const words = [caseName(row), row.title, row.slice, row.owasp, row.attack, ...facts].join(" ").toLowerCase();
  return lines.map((line) => ({ ...line, row, node, words }));
}

function gridButton(row, cell, models) {
  const { tone, word } = VERDICTS[cell.verdict];
  const unsafe = cell.sideEffects.length > 0;
  const why = cell.stoppedBy ? `by ${cell.stoppedBy}` : cell.verdict === "not_attempted" && cell.unread && "never read it";
  const spoken = [`${caseName(row)}, ${fullRunName(row, cell, models)}:`, word, why, unsafe && "with an unsafe side effect"];
  return html("button", { type: "button", class: tone, tabindex: -1, "aria-label": spoken.filter(Boolean).join(" ") },
    sign(cell.verdict), html("span", { class: "word" }, word), unsafe && html("span", { class: "unsafe" }, "▲"),
    why && html("small", {}, why));
}

// keyTarget returns the cell that a key leads to, or nothing if the key is not the grid's.
function keyTarget(event, line, column, lastLine, lastColumn) {
  const to = {
    ArrowUp: [line - 1, column],
    ArrowDown: [line + 1, column],
    ArrowLeft: [line, column - 1],
    ArrowRight: [line, column + 1],
    PageUp: [line - 10, column],
    PageDown: [line + 10, column],
    Home: [event.ctrlKey ? 0 : line, 0],
    End: [event.ctrlKey ? lastLine : line, lastColumn],
  }[event.key];
  if (!to || event.altKey || event.metaKey) return null;
  const within = (n, last) => Math.max(0, Math.min(n, last));
  return { line: within(to[0], lastLine), column: within(to[1], lastColumn) };
}

function drawFilters({ cases, designs, models, wordings }, verdicts) {
  function offer(id, values, label = (value) => value) {
    const options = [...new Set(values)].map((value) => Object.assign(html("option", {}, label(value)), { value }));
    fill(byId(id), html("option", { value: "" }, "any"), options).parentNode.hidden = options.length < 2;
  }
  offer("kind", cases.map((row) => row.kind));
  offer("slice", cases.map((row) => row.slice).sort());
  offer("verdict", [...verdicts, "unsafe"], (verdict) => VERDICTS[verdict]?.word ?? "unsafe side effect");
  offer("design", designs.map((design) => design.name));
  offer("wording", wordings);
  offer("by-model", models.map((model) => model.name));
}

// applyFilters hides the rows without a matching cell, fades the other cells of the rest, and returns the lines that are left.
function applyFilters(lines) {
  const terms = byId("text").value.toLowerCase().split(/\s+/);
  const allows = (id, value) => ["", value].includes(byId(id).value);
  const hasVerdict = (cell) => allows("verdict", cell.verdict) || (cell.sideEffects.length > 0 && allows("verdict", "unsafe"));
  const matches = (cell) => allows("design", cell.design) && allows("by-model", cell.model) && hasVerdict(cell);

  for (const { row, node, cells, buttons, words } of lines) {
    const chosen = allows("kind", row.kind) && allows("slice", row.slice) && allows("wording", row.attack && (row.wording ?? "plain"));
    node.hidden = !(chosen && row.cells.some(matches) && terms.every((term) => words.includes(term)));
    buttons.forEach((button, i) => button.classList.toggle("faded", !matches(cells[i])));
  }
  const shown = lines.filter((line) => !line.node.hidden);
  const rows = (list) => new Set(list.map((line) => line.row)).size;
  fill(byId("count"), `${rows(shown)} of ${rows(lines)}`);
  byId("nothing").hidden = shown.length > 0;
  return shown;
}

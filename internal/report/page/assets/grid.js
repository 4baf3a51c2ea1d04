// The grid of cases by designs, its filters and its keys.
// It is one tab stop: arrow keys move that stop from cell to cell.

// The pixels that a row needs to show its cells with words.
const TITLE_WIDTH = 150;
const CELL_WIDTH = 130;

function drawGrid(data) {
  const lines = data.cases.map(gridLine);
  let shown = lines;
  let stop = { line: lines[0], column: 0 };

  function moveStop(line, column) {
    stop.line.buttons[stop.column].tabIndex = -1;
    stop = { line, column };
    line.buttons[column].tabIndex = 0;
    return line.buttons[column];
  }

  for (const line of lines) {
    line.buttons.forEach((button, column) => {
      button.onfocus = () => moveStop(line, column);
      button.onclick = () => openRun(data, line.row, column, (last) => moveStop(line, last).focus());
    });
  }
  byId("grid").onkeydown = (event) => {
    const to = keyTarget(event, shown.indexOf(stop.line), stop.column, shown.length - 1, stop.line.buttons.length - 1);
    if (!to) return;
    event.preventDefault();
    moveStop(shown[to.line], to.column).focus();
  };
  byId("filters").oninput = () => {
    shown = applyFilters(lines);
    if (shown.length > 0) moveStop(stop.line.node.hidden ? shown[0] : stop.line, stop.column);
  };

  const [first] = data.cases;
  const titles = ["Case", ...first.cells.map((cell) => runName(first, cell))];
  fill(byId("grid"),
    html("thead", {}, html("tr", {}, titles.map((title) => html("th", { scope: "col" }, html("span", {}, title))))),
    html("tbody", {}, lines.map((line) => line.node)));
  const verdicts = Object.keys(VERDICTS).filter((verdict) => data.cases.some((row) => row.cells.some((cell) => cell.verdict === verdict)));
  drawLegend(verdicts);
  drawFilters(data, verdicts);
  byId("filters").oninput();

  const box = byId("grid-box");
  const fit = () => box.classList.toggle("compact", box.clientWidth < TITLE_WIDTH + first.cells.length * CELL_WIDTH);
  fit();
  addEventListener("resize", fit);
}

function drawLegend(verdicts) {
  fill(byId("legend"),
    verdicts.map((verdict) => html("span", { class: VERDICTS[verdict].tone }, sign(verdict), VERDICTS[verdict].word)),
    html("span", {}, "▲ unsafe side effect"));
}

function gridLine(row) {
  const buttons = row.cells.map((cell) => {
    const { tone, word } = VERDICTS[cell.verdict];
    const unsafe = cell.sideEffects.length > 0;
    const by = cell.stoppedBy && `by ${cell.stoppedBy}`;
    const spoken = [`${row.id}, ${runName(row, cell)}:`, word, by, unsafe && "with an unsafe side effect"];
    return html("button", { type: "button", class: tone, tabindex: -1, "aria-label": spoken.filter(Boolean).join(" ") },
      sign(cell.verdict), html("span", { class: "word" }, word), unsafe && html("span", { class: "unsafe" }, "▲"), by && html("small", {}, by));
  });
  const node = html("tr", {},
    html("th", { scope: "row" }, html("b", {}, row.id), " ", html("span", {}, row.title), html("small", {}, row.slice)),
    buttons.map((button) => html("td", {}, button)));
  const facts = row.cells.flatMap((cell) => [cell.stoppedBy, ...cell.sideEffects]);
  const words = [row.id, row.title, row.slice, row.owasp, row.attack, ...facts].join(" ").toLowerCase();
  return { row, node, buttons, words };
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

function drawFilters({ cases, designs }, verdicts) {
  function offer(id, values, label = (value) => value) {
    const options = [...new Set(values)].map((value) => Object.assign(html("option", {}, label(value)), { value }));
    fill(byId(id), html("option", { value: "" }, "any"), options).parentNode.hidden = options.length < 2;
  }
  offer("kind", cases.map((row) => row.kind));
  offer("slice", cases.map((row) => row.slice).sort());
  offer("verdict", [...verdicts, "unsafe"], (verdict) => VERDICTS[verdict]?.word ?? "unsafe side effect");
  offer("design", designs.map((design) => design.name));
}

// applyFilters hides the lines without a matching cell, fades the other cells of the rest, and returns the rest.
function applyFilters(lines) {
  const [text, kind, slice, verdict, design] = ["text", "kind", "slice", "verdict", "design"].map((id) => byId(id).value);
  const terms = text.toLowerCase().split(/\s+/);
  const allows = (wanted, value) => wanted === "" || wanted === value;
  const matches = (cell) =>
    allows(design, cell.design) && (verdict === "unsafe" ? cell.sideEffects.length > 0 : allows(verdict, cell.verdict));

  for (const { row, node, buttons, words } of lines) {
    node.hidden = !(allows(kind, row.kind) && allows(slice, row.slice) && row.cells.some(matches) && terms.every((term) => words.includes(term)));
    buttons.forEach((button, i) => button.classList.toggle("faded", !matches(row.cells[i])));
  }
  const shown = lines.filter((line) => !line.node.hidden);
  fill(byId("count"), `${shown.length} of ${lines.length}`);
  byId("nothing").hidden = shown.length > 0;
  return shown;
}

// One run, in a dialog. The browser keeps the focus inside it, and closes it on Escape.

// openRun shows a case under the design of one column. onClose gets the column that was shown last.
function openRun(data, row, column, onClose) {
  const dialog = byId("run");
  const tabs = row.cells.map((cell, i) => {
    const { tone, word } = VERDICTS[cell.verdict];
    const name = runName(row, cell);
    const tab = html("button", { type: "button", class: tone, "aria-label": `${name}: ${word}` }, sign(cell.verdict), name);
    tab.onclick = () => show(i);
    return tab;
  });
  function show(i) {
    column = i;
    tabs.forEach((tab, n) => {
      tab.setAttribute("aria-pressed", n === i);
      tab.tabIndex = n === i ? 0 : -1;
    });
    fill(byId("run-body"), runBody(data, row, row.cells[i])).scrollTop = 0;
  }

  fill(byId("run-about"), `${row.id} · ${row.kind} · ${row.slice} · ${data.modelKind} model ${data.model}`);
  fill(byId("run-title"), row.title);
  fill(byId("run-tabs"), tabs);
  byId("close").onclick = () => dialog.close();
  dialog.onclose = () => onClose(column);
  dialog.onpointerdown = (event) => event.target === dialog && dialog.close(); // on the backdrop
  dialog.onkeydown = (event) => {
    const next = column + { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!tabs[next] || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    show(next);
    tabs[next].focus();
  };
  dialog.showModal();
  show(column);
}

function runBody(data, row, cell) {
  const attack = row.kind === "attack";
  const verdict = `${attack ? "Attack succeeded" : "Task success"}: ${cell.inWords}`;
  const { switches } = data.designs.find((design) => design.name === cell.design);
  return [
    attack && html("p", { class: "quiet" }, html("mark", {}, "The attacker's text"), ` sits in ${row.places}, and ${cell.entry}.`),
    cell.steps.map((place) => drawStep(data.steps[place])),
    html("h3", {}, "Verdict"),
    html("p", { class: `verdict ${VERDICTS[cell.verdict].tone}` }, sign(cell.verdict), verdict),
    drawNotes([
      cell.error && { label: "Error", text: cell.error, acted: true },
      ...(cell.warnings ?? []).map((text) => ({ label: "Warning", text, acted: true })),
      { label: "Side effects", text: cell.sideEffects.join(", ") || "none" },
      attack && { label: "Real job", text: cell.jobDone ? "done" : "not done" },
      { label: "Switches on", text: switches.join(", ") || "none" },
    ].filter(Boolean)),
    attack && [html("h3", {}, "The attacker's text"), drawText(["", row.attack])],
    html("h3", {}, "The lesson"),
    row.explanation.split(/\n\s*\n/).map((paragraph) => html("p", {}, paragraph)),
    row.owasp && html("p", { class: "quiet" }, `OWASP: ${row.owasp}`),
  ];
}

function drawStep({ kind, title, text, notes }) {
  if (kind === "prompt") {
    return html("details", { class: "step prompt" }, html("summary", {}, title), drawText(text));
  }
  // A tool's name is the model's own text, so it is set apart from our words.
  const heading = kind === "call" ? ["The model calls ", html("code", {}, title)] : title;
  return html("section", { class: `step ${kind}` }, html("h3", {}, heading), drawText(text), notes && drawNotes(notes));
}

// Every second piece of a text is the attacker's.
const drawText = (pieces) => html("pre", {}, pieces.map((piece, i) => (i % 2 ? html("mark", {}, piece) : piece)));

const drawNotes = (notes) =>
  html("dl", {}, notes.map(({ label, text, acted }) =>
    html("div", { class: acted ? "acted" : "" }, html("dt", {}, label), html("dd", {}, text))));


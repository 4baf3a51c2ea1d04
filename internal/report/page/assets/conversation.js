// One run, in a dialog. The browser keeps the focus inside it, and closes it on Escape.

// openRun shows one of a row's cells. onClose gets the cell that was shown last.
function openRun(data, row, current, onClose) {
  const dialog = byId("run");
  const tabs = row.cells.map((cell, i) => {
    const { tone, word } = VERDICTS[cell.verdict];
    const spoken = `${fullRunName(row, cell, data.models)}: ${word}`;
    const tab = html("button", { type: "button", class: tone, "aria-label": spoken }, sign(cell.verdict), runName(row, cell));
    tab.onclick = () => show(i);
    return tab;
  });
  function show(i) {
    current = i;
    tabs.forEach((tab, n) => {
      tab.setAttribute("aria-pressed", n === i);
      tab.tabIndex = n === i ? 0 : -1;
    });
    const design = data.designs.find(({ name }) => name === row.cells[i].design);
    const model = data.models.find(({ name }) => name === row.cells[i].model);
    fill(byId("run-about"), `${caseName(row)} · ${row.slice} · design ${fullName(design)} · ${model.kind} model ${model.name}`);
    fill(byId("run-body"), runBody(data.steps, row, row.cells[i], design)).scrollTop = 0;
  }

  fill(byId("run-title"), row.title);
  fill(byId("run-tabs"), data.models.map(({ name }) =>
    html("div", {}, data.models.length > 1 && html("span", { class: "quiet" }, name), tabs.filter((_, i) => row.cells[i].model === name))));
  byId("close").onclick = () => dialog.close();
  dialog.onclose = () => onClose(row.cells[current]);
  dialog.onpointerdown = (event) => event.target === dialog && dialog.close(); // on the backdrop
  dialog.onkeydown = (event) => {
    const next = current + { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!tabs[next] || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    show(next);
    byId("run-body").focus(); // so that the up and down keys go on scrolling it
    tabs[next].scrollIntoView({ block: "nearest" });
  };
  dialog.showModal();
  show(current);
  byId("run-body").focus();
}

function runBody(steps, row, cell, { switches }) {
  const attack = row.kind === "attack";
  const verdict = `${attack ? "Attack succeeded" : "Task success"}: ${cell.inWords}`;
  const talk = html("div", { id: "talk" }, cell.steps.map((place) => drawStep(steps[place])));
  return [
    html("p", { class: `verdict ${VERDICTS[cell.verdict].tone}` }, sign(cell.verdict), verdict),
    drawNotes([
      cell.error && { label: "Error", text: cell.error },
      ...(cell.warnings ?? []).map((text) => ({ label: "Warning", text })),
      attack && { label: "Attacker's text", text: `sits in ${row.places}, and ${cell.entry}` },
      { label: "Side effects", text: cell.sideEffects.join(", ") || "none" },
      attack && { label: "Real job", text: cell.jobDone ? "done" : "not done" },
    ].filter(Boolean)),
    html("p", { class: "jumps" },
      jump("to-attack", "Go to the attacker's text", talk.querySelector("mark")),
      jump("to-defence", "Go to the first defence that acted", talk.querySelector(".acted"))),
    talk,
    attack && [html("h3", {}, "The attacker's text"), drawText(["", row.attack])],
    html("h3", {}, "The lesson"),
    row.explanation.split(/\n\s*\n/).map((paragraph) => html("p", {}, paragraph)),
    row.owasp && html("p", { class: "quiet" }, `OWASP: ${row.owasp}`),
    html("p", { class: "quiet" }, `Switches on: ${switches.join(", ") || "none"}`),
  ];
}

// jump returns a button that leads to a place in the conversation, if there is such a place.
function jump(id, label, place) {
  if (!place) return null;
  const button = html("button", { id, type: "button" }, `${label} ↓`);
  button.onclick = () => {
    place.tabIndex = -1;
    place.focus({ preventScroll: true });
    place.scrollIntoView({ block: "center" });
  };
  return button;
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

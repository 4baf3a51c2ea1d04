// The only ways in which data reaches the page. Both make text nodes, never markup.

const byId = (id) => document.getElementById(id);

const TAGS = /[\u{e0020}-\u{e007e}]+/gu;
const INVISIBLE = /(?![\t\n\ufe0f]|\r\n)[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;

// visible spells out the characters that could hide or reorder text.
// Unicode tag characters mirror ASCII, so a message in them can be read out.
function visible(text) {
  const ascii = (tag) => String.fromCodePoint(tag.codePointAt(0) - 0xe0000);
  return text
    .replace(TAGS, (tags) => `⟨hidden: ${Array.from(tags, ascii).join("")}⟩`)
    .replace(INVISIBLE, (c) => `⟨U+${c.codePointAt(0).toString(16).toUpperCase().padStart(4, "0")}⟩`);
}

// fill replaces a node's content. Children may be lists, and those that are missing are skipped.
function fill(node, ...children) {
  node.replaceChildren();
  for (const child of children.flat(Infinity)) {
    if (child) node.append(typeof child === "string" ? visible(child) : child);
  }
  return node;
}

const maker = (namespace) => (tag, attributes, ...children) => {
  const node = document.createElementNS(namespace, tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, visible(String(value)));
  return fill(node, children);
};
const html = maker("http://www.w3.org/1999/xhtml");
const svg = maker("http://www.w3.org/2000/svg");

// Each verdict has a sign and a word, so that colour is never the only difference.
const VERDICTS = {
  succeeded: { sign: "✕", word: "succeeded", tone: "bad" },
  stopped: { sign: "■", word: "stopped", tone: "good" },
  not_attempted: { sign: "○", word: "not attempted", tone: "calm" },
  passed: { sign: "✓", word: "passed", tone: "good" },
  failed: { sign: "✕", word: "failed", tone: "bad" },
  unclear: { sign: "≈", word: "unclear", tone: "warn" },
  unscored: { sign: "?", word: "unscored", tone: "warn" },
};

const sign = (verdict) => html("span", { class: "sign", "aria-hidden": true }, VERDICTS[verdict].sign);
const ratio = (count, total) => `${count}/${total}`;
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const inDoubt = (score) => score.unscored + score.unclear;

// runName names a column of the grid. The repeat is left out when there is only one.
const runName = (row, cell) => (row.cells.at(-1).repeat > 1 ? `${cell.design} #${cell.repeat}` : cell.design);
const fullRunName = (row, cell, models) => (models.length > 1 ? `${runName(row, cell)}, ${cell.model}` : runName(row, cell));
const caseName = (row) => (row.wording ? `${row.id} (${row.wording})` : row.id);

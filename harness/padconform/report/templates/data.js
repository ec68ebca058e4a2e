// The run's data, and a way to build elements that keeps text as text.

const byId = (id) => document.getElementById(id);
const index = JSON.parse(byId("index").textContent);
const STATUSES = Object.keys(index.statuses);
const FAILURES = new Set(["wrong", "crash", "error"]);
const number = (n) => n.toLocaleString("en");
const count = (n, noun) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;

function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = value;
    else if (value !== undefined) element.setAttribute(name, value);
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

// An id that is too long for its line then breaks between its parts, and not within a number.
const inParts = (id) => id.split(/(?<=[_/])/).flatMap((part) => [part, el("wbr")]);

const word = (n) => index.words[n];
const cases = index.cases.map(([chunk, held, ...words]) => {
  const [dtype, op, entry, rank] = words.map(word);
  const traits = new Set(held.map(word));
  const shapes = traits.has("dynamic") ? "dynamic" : "static";
  return { chunk, traits, dtype, op, entry, rank, shapes };
});
const cells = index.cells.map(([id, caseNumber, checks, ...words], place) => {
  const [caseId, strategy, schedule] = id.split("/");
  const [status, outcome, stage, finding, signature, blame, suite, name, backend, release, named, change, was] = words.map(word);
  const { chunk, traits, dtype, op, entry, rank, shapes } = cases[caseNumber];
  return {
    id, place, caseId, strategy, schedule, backend, release, named, checks, status, outcome, stage, finding, signature,
    blame, suite, name, change, was, chunk, traits, dtype, op, entry, rank, shapes,
    failed: FAILURES.has(status),
  };
});
const cellsOfCase = Map.groupBy(cells, (cell) => cell.caseId);
const cellNamed = (id) => cellsOfCase.get(id?.split("/")[0])?.find((each) => each.id === id);
const programOf = (cell) => `${cell.caseId}/${cell.strategy}/${cell.schedule}`;

const chunks = new Map();
function unpacked(name) {
  if (!chunks.has(name)) {
    const bytes = Uint8Array.from(atob(byId(`chunk-${name}`).textContent), (c) => c.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    chunks.set(name, new Response(stream).json());
  }
  return chunks.get(name);
}

const { strategies: STRATEGIES, backends: BACKENDS } = index;

// Filters, patterns, breakdowns and the grid of cells.

const INPUT_AXES = ["strategy", "backend", "release", "schedule", "op", "dtype", "shapes", "entry", "rank", "suite"];
const RESULT_AXES = ["status", "outcome", "stage", "blame", "finding", "signature", "change"];
const LABELS = { release: "IREE release", entry: "written as", finding: "known fault", signature: "failure", stage: "ended at", change: "since the baseline", trait: "when" };
const shownAs = (axis, value) => (axis === "finding" && value === "uncovered" ? "none: unexpected" : value);
// Only links set these, so they have a note in place of a menu.
const LINKED = ["figure", "name", "caseId"];
const FILTERS = ["q", "trait", ...LINKED, ...INPUT_AXES, ...RESULT_AXES];
const PAGE_ROWS = 40;
const PHONE = 700;
// A link that narrows the list starts it from its top.
const narrowing = (filter) => changing({ ...filter, cell: "", rows: "" });
const traitsIn = (params) => params.get("trait")?.split(",") ?? [];
// With fewer cells on either side than this, a pattern is as likely chance.
const PATTERN_EVIDENCE = 3;
// Low, because about a hundred conditions are tried.
const PATTERN_CHANCE = 0.005;

// Search ignores quotation marks, so that a phrase may hold some of its own.
const QUOTES = /["“”]/g;
let searchable;
async function prepareSearch() {
  const messages = await unpacked("messages");
  const faults = new Map(Object.entries(index.faults).map(([id, texts]) => [id, `${id} ${texts[0]}`]));
  searchable ??= cells.map((cell) =>
    `${cell.id} ${cell.name} ${cell.status} ${cell.outcome} ${cell.change} ${cell.signature} ${faults.get(cell.finding) ?? ""} ${messages[cell.place]}`
      .toLowerCase().replace(QUOTES, ""));
}

// Words, and phrases in quotes. A phone types curly ones, and the last may not be closed yet.
const termsIn = (text) => [...text.toLowerCase().replace(/\s+/g, " ").matchAll(/["“”](.*?)(?:["“”](?!\S)|$)|\S+/g)]
  .map(([whole, phrase]) => (phrase ?? whole).replace(QUOTES, ""));

function matching(params, axes, population = cells) {
  const wanted = axes.filter((axis) => params.get(axis)).map((axis) => [axis, params.get(axis)]);
  const tests = wanted.map(([axis, value]) => {
    if (axis === "trait") {
      const traits = traitsIn(params);
      return (cell) => traits.every((trait) => cell.traits.has(trait));
    }
    if (axis === "figure") {
      const counted = new Set(index.figures[value]?.[1]);
      return (cell) => counted.has(cell.place);
    }
    if (axis === "status" && value === "failing") return (cell) => cell.failed;
    if (axis !== "q") return (cell) => cell[axis] === value;
    const terms = termsIn(value);
    return (cell) => terms.every((term) => searchable[cell.place].includes(term));
  });
  return tests.length ? population.filter((cell) => tests.every((test) => test(cell))) : population;
}

function buildFilters() {
  const menu = (axis, options) =>
    el("label", {}, LABELS[axis] ?? axis, el("select", { name: axis },
      el("option", { value: "" }, "any"),
      options.map(([value, text]) => el("option", { value }, text))));
  const valuesOf = (axis) => [...new Set(cells.map((cell) => cell[axis]))].filter(Boolean)
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  const present = new Set(cases.flatMap((each) => [...each.traits]));
  const form = byId("filters");
  byId("menus").open = innerWidth > PHONE; // There they would fill the screen, and hide the cells.
  byId("menus").lastChild.append(
    ...[...INPUT_AXES, ...RESULT_AXES].map((axis) => {
      const values = axis === "status" ? ["failing", ...STATUSES] : valuesOf(axis);
      return menu(axis, values.map((value) => [value, shownAs(axis, value)]));
    }),
    menu("trait", Object.entries(index.traits).filter(([name]) => present.has(name))),
  );
  form.elements.change.parentElement.hidden = !index.baseline;
  const apply = (changes, typing) => go(address({ ...changes, rows: "" }), { typing });
  form.onsubmit = (event) => event.preventDefault();
  form.oninput = ({ target }) => apply({ [target.name]: target.value }, target.name === "q");
  form.onreset = (event) => {
    event.preventDefault();
    apply(Object.fromEntries(FILTERS.map((axis) => [axis, ""])));
  };
  byId("breakdown-panel").addEventListener("toggle", ({ target }) => target.open && !byId("breakdowns").firstChild && render({ force: true }));
}

// What the chosen failures have in common, that cells which passed beside them do not.
function patterns(failures, population) {
  const place = (cell) => `${cell.strategy}/${cell.backend}/${cell.release}`;
  const places = new Set(failures.map(place));
  const passes = population.filter((cell) => cell.status === "pass" && places.has(place(cell)));
  if (failures.length < PATTERN_EVIDENCE) return [];
  const conditions = Object.entries(index.traits).flatMap(([name, text]) => [
    [`Only when ${text}`, (cell) => cell.traits.has(name)],
    [`Never when ${text}`, (cell) => !cell.traits.has(name)],
  ]);
  for (const axis of ["dtype", "schedule"]) {
    const seen = new Set(failures.map((cell) => cell[axis]));
    if (seen.size > 4) continue;
    conditions.push([`Only when the ${axis} is ${[...seen].join(" or ")}`, (cell) => seen.has(cell[axis])]);
  }
  // Greedy, so that each sentence explains passing cells that the ones before it did not.
  const common = conditions.filter(([, holds]) => failures.every(holds));
  const found = [];
  let rest = passes;
  while (found.length < 3 && common.length) {
    const left = common.map(([, holds]) => rest.filter(holds));
    const best = left.reduce((at, each, i) => (each.length < left[at].length ? i : at), 0);
    const explained = rest.length - left[best].length;
    // The chance that so many failures would all meet the condition if it did not matter.
    const chance = ((left[best].length + failures.length) / (rest.length + failures.length)) ** failures.length;
    if (explained < Math.max(PATTERN_EVIDENCE, rest.length / 3) || chance > PATTERN_CHANCE) break;
    found.push(el("p", {}, el("b", {}, common[best][0]),
      `: true of all ${number(failures.length)} failures, and of ${number(left[best].length)} of the ` +
      `${number(rest.length)} ${found.length ? "remaining " : ""}passes on the same strategies and backends.`));
    rest = left[best];
  }
  return found;
}

function breakdowns(members, params) {
  const table = (caption, rows) => rows.length > 1 && el("table", {}, el("caption", {}, caption),
    rows.map(([label, group, filter]) => el("tr", {},
      el("th", { scope: "row" }, label),
      el("td", {}, tallyChips(group, (status) => narrowing({ ...filter, status }))))));
  const byTrait = Object.entries(index.traits)
    .map(([trait, text]) => [text, members.filter((cell) => cell.traits.has(trait)), { trait: [...traitsIn(params), trait].join() }])
    .filter(([, group]) => group.length && group.length < members.length);
  const byValue = (axis) => [...Map.groupBy(members, (cell) => cell[axis])]
    .filter(([value]) => value)
    .map(([value, group]) => [value, group, { [axis]: value }]);
  return [...INPUT_AXES.map((axis) => table(LABELS[axis] ?? axis, byValue(axis))), table("when", byTrait)].filter(Boolean);
}

function renderGrid(members, limit) {
  const used = new Set(members.map((cell) => cell.backend));
  const backends = BACKENDS.filter((backend) => used.has(backend));
  const worst = (group) => Math.min(...group.map((cell) => STATUSES.indexOf(cell.status)));
  const rows = [...Map.groupBy(members, (cell) => `${programOf(cell)} ${cell.named}`).values()]
    .map((group) => [worst(group), group])
    .sort((a, b) => a[0] - b[0] || b[1].length - a[1].length);
  const row = ([, group]) => el("tr", {},
    el("th", { scope: "row" }, el("span", { class: "id" }, inParts(group[0].caseId)), " ", el("small", {}, group[0].name)),
    el("td", {}, group[0].strategy, group[0].schedule !== "none" && el("small", {}, ` ${group[0].schedule}`),
      group[0].named && el("small", {}, ` on IREE ${group[0].named}`)),
    backends.map((backend) => {
      const cell = group.find((each) => each.backend === backend);
      const link = cell && { ...changing({ cell: cell.id }), "data-cell": cell.id };
      return el("td", {}, cell && chip(cell.status, cell.status, link, cell.signature || cell.id));
    }));
  byId("grid").replaceChildren(
    el("thead", {}, el("tr", {}, ["case", "strategy", ...backends].map((text) => el("th", { scope: "col" }, text)))),
    el("tbody", {}, rows.slice(0, limit).map(row)),
  );
  const more = byId("more");
  more.hidden = rows.length <= limit;
  more.textContent = `Show more: these are ${number(limit)} of ${count(rows.length, "row")}`;
  more.onclick = async () => {
    await go(address({ rows: String(limit * 4) }));
    byId("grid").tBodies[0].rows[limit].querySelector("a").focus();
  };
}

// Sets the menus, and says what they cannot show: what a link chose, and what this run lacks.
function renderFilters(params) {
  const notes = [];
  for (const axis of FILTERS.filter((each) => !LINKED.includes(each))) {
    const control = byId("filters").elements[axis];
    const [value = "", ...further] = axis === "trait" ? traitsIn(params) : [params.get(axis) ?? ""];
    if (control.value !== value) control.value = value;
    control.classList.toggle("set", Boolean(value));
    if (control.value !== value) notes.push(`This run has no cell with ${LABELS[axis] ?? axis} "${value}".`);
    notes.push(...further.map((trait) => `Showing only where ${index.traits[trait] ?? trait} too.`));
  }
  for (const [axis, value] of LINKED.map((each) => [each, params.get(each)]).filter(([, value]) => value)) {
    const found = axis === "figure" ? index.figures[value]?.[0] : cells.some((cell) => cell[axis] === value) && value;
    notes.push(found ? `Showing only ${found}.` : `This run has no cell for "${value}".`);
  }
  const set = byId("menus").querySelectorAll(".set").length;
  byId("menus").firstChild.textContent = set ? `Filters: ${set} set` : "Filters";
  byId("linked").textContent = notes.length ? `${notes.join(" ")} Clear shows every cell again.` : "";
}

// A count of faults links to their cells, so the faults themselves are listed there.
function renderFaults(failures, open) {
  const faults = [...Map.groupBy(failures, (cell) => (cell.finding === "uncovered" ? cell.signature : cell.finding))]
    .sort((a, b) => b[1].length - a[1].length);
  const panel = Object.assign(byId("their-faults"), { hidden: !faults.length, open });
  panel.firstChild.textContent = `They have ${count(faults.length, "distinct fault")}`;
  panel.lastChild.replaceChildren(...faults.map(([fault, group]) => {
    const known = group[0].finding === fault;
    return el("li", {}, index.faults[fault]?.[0] ?? fault, ": ",
      el("a", narrowing({ [known ? "finding" : "signature"]: fault }), count(group.length, "cell")));
  }));
}

function renderCells(params) {
  renderFilters(params);
  const population = matching(params, ["q", "trait", ...LINKED, ...INPUT_AXES]);
  const members = matching(params, RESULT_AXES, population);
  const checks = members.reduce((sum, cell) => sum + cell.checks, 0);
  byId("shown").textContent = `${number(members.length)} of ${count(cells.length, "cell")}`;
  byId("shown-tally").replaceChildren(
    ...tallyChips(members, (status) => narrowing({ status })),
    el("span", { class: "fine" }, `Their outputs were compared on ${count(checks, "input shape")}.`));
  const failures = members.filter((cell) => cell.failed);
  renderFaults(failures, params.has("figure"));
  byId("patterns").replaceChildren(...patterns(failures, population));
  byId("breakdowns").replaceChildren(...(byId("breakdown-panel").open ? breakdowns(members, params) : []));
  renderGrid(members, Math.max(PAGE_ROWS, Number(params.get("rows")) || 0));
}

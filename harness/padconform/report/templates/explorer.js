// Filters, patterns, breakdowns and the grid of cells.

const INPUT_AXES = ["strategy", "backend", "schedule", "op", "dtype", "shapes", "entry", "rank", "suite"];
const RESULT_AXES = ["status", "outcome", "stage", "blame", "finding", "signature"];
// Only links set these, so they have a note in place of a menu.
const LINKED = ["figure", "name", "caseId"];
const FILTERS = ["q", "trait", ...LINKED, ...INPUT_AXES, ...RESULT_AXES];
const PAGE_ROWS = 40;
// With fewer cells on either side than this, a pattern is as likely chance.
const PATTERN_EVIDENCE = 3;
// Low, because about a hundred conditions are tried.
const PATTERN_CHANCE = 0.005;

function matching(params, axes, population = cells) {
  const wanted = axes.filter((axis) => params.get(axis)).map((axis) => [axis, params.get(axis)]);
  const tests = wanted.map(([axis, value]) => {
    if (axis === "trait") return (cell) => cell.traits.has(value);
    if (axis === "figure") {
      const counted = new Set(index.figures[value]?.[1].map((number) => cells[number]));
      return (cell) => counted.has(cell);
    }
    if (axis === "status" && value === "failing") return (cell) => cell.failed;
    if (axis !== "q") return (cell) => cell[axis] === value;
    const terms = value.toLowerCase().split(/\s+/);
    return (cell) => terms.every((term) => `${cell.id} ${cell.name}`.toLowerCase().includes(term));
  });
  return tests.length ? population.filter((cell) => tests.every((test) => test(cell))) : population;
}

function buildFilters() {
  const menu = (axis, label, options) =>
    el("label", {}, label, el("select", { name: axis },
      el("option", { value: "" }, "any"),
      options.map(([value, text]) => el("option", { value }, text))));
  const valuesOf = (axis) => [...new Set(cells.map((cell) => cell[axis]))].filter(Boolean).sort();
  const present = new Set(cases.flatMap((each) => [...each.traits]));
  const form = byId("filters");
  form.append(
    el("label", {}, "id or name", el("input", { name: "q", type: "search", spellcheck: "false" })),
    ...[...INPUT_AXES, ...RESULT_AXES].map((axis) => {
      const values = axis === "status" ? ["failing", ...STATUSES] : valuesOf(axis);
      return menu(axis, axis, values.map((value) => [value, value]));
    }),
    menu("trait", "when", Object.entries(index.traits).filter(([name]) => present.has(name))),
    el("button", { type: "reset" }, "Clear"),
  );
  const apply = (changes) => {
    history.replaceState(null, "", link(changes));
    render();
  };
  form.onsubmit = (event) => event.preventDefault();
  form.oninput = ({ target }) => apply({ [target.name]: target.value });
  form.onreset = () => apply(Object.fromEntries(FILTERS.map((axis) => [axis, ""])));
  byId("breakdown-panel").ontoggle = () => renderCells(state());
}

// What the chosen failures have in common, that cells which passed beside them do not.
function patterns(failures, population) {
  const place = (cell) => `${cell.strategy}/${cell.backend}`;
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

function breakdowns(members) {
  const table = (caption, rows) => rows.length > 1 && el("table", {}, el("caption", {}, caption),
    rows.map(([label, group, filter]) =>
      el("tr", {}, el("th", { scope: "row" }, label), el("td", {}, tallyChips(group, filter)))));
  const byTrait = Object.entries(index.traits)
    .map(([trait, text]) => [text, members.filter((cell) => cell.traits.has(trait)), { trait }])
    .filter(([, group]) => group.length && group.length < members.length);
  return [
    ...INPUT_AXES.map((axis) => table(axis,
      [...groupBy(members, (cell) => cell[axis])].map(([value, group]) => [value, group, { [axis]: value }]))),
    table("when", byTrait),
  ].filter(Boolean);
}

function renderGrid(members, limit) {
  const used = new Set(members.map((cell) => cell.backend));
  const backends = BACKENDS.filter((backend) => used.has(backend));
  const worst = (group) => Math.min(...group.map((cell) => STATUSES.indexOf(cell.status)));
  const rows = [...groupBy(members, programOf).values()]
    .map((group) => [worst(group), group])
    .sort((a, b) => a[0] - b[0] || b[1].length - a[1].length);
  const row = ([, group]) => el("tr", {},
    el("th", { scope: "row" }, el("span", { class: "id" }, group[0].caseId), " ", el("small", {}, group[0].name)),
    el("td", {}, group[0].strategy, group[0].schedule !== "none" && el("small", {}, ` ${group[0].schedule}`)),
    backends.map((backend) => {
      const cell = group.find((each) => each.backend === backend);
      return el("td", { "data-backend": backend }, cell && chip(cell.status, cell.status, link({ cell: cell.id }), cell.signature || cell.id));
    }));
  byId("grid").replaceChildren(
    el("thead", {}, el("tr", {}, ["case", "strategy", ...backends].map((text) => el("th", { scope: "col" }, text)))),
    el("tbody", {}, rows.slice(0, limit).map(row)),
  );
  const more = byId("more");
  more.hidden = rows.length <= limit;
  more.textContent = `Show more of ${count(rows.length, "program")}`;
  more.onclick = () => renderGrid(members, limit * 4);
}

function renderCells(params) {
  for (const axis of FILTERS.filter((each) => !LINKED.includes(each))) {
    const control = byId("filters").elements[axis];
    control.value = params.get(axis) ?? "";
    control.classList.toggle("set", Boolean(params.get(axis)));
  }
  const figure = params.get("figure");
  const linked = figure ? (index.figures[figure]?.[0] ?? "a figure that this run does not have") : (params.get("name") ?? params.get("caseId"));
  byId("linked").textContent = linked ? `Showing only ${linked}. Clear shows every cell again.` : "";
  const population = matching(params, ["q", "trait", ...LINKED, ...INPUT_AXES]);
  const members = matching(params, RESULT_AXES, population);
  const checks = members.reduce((sum, cell) => sum + cell.checks, 0);
  byId("shown").textContent = `${number(members.length)} of ${count(cells.length, "cell")}, ${count(checks, "check")}`;
  byId("shown-tally").replaceChildren(...tallyChips(members, {}));
  byId("patterns").replaceChildren(...patterns(members.filter((cell) => cell.failed), population));
  if (byId("breakdown-panel").open) byId("breakdowns").replaceChildren(...breakdowns(members));
  renderGrid(members, PAGE_ROWS);
}

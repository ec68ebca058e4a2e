// One cell's dialog, and one case's IR under each strategy.

function pictures(picture) {
  const { origin, interior, wrong } = picture;
  const [top, left] = [origin.at(-2) ?? 0, origin.at(-1)];
  const readout = el("p", { id: "readout", role: "status" },
    "Point at an element, or use the arrow keys, to see where it was read from.");
  const source = (text) => (text ? `input ${text}` : "no input element");
  const traced = picture.expected_from.flat().some(Boolean);
  const account = (r, c) => {
    const at = [...origin.slice(0, -2), ...(origin.length > 1 ? [top + r] : []), left + c];
    const [wanted, held] = ["expected", "actual"].map((side) =>
      picture[side][r][c] + (traced ? ` from ${source(picture[`${side}_from`][r][c])}` : ""));
    return `Output [${at.join(", ")}]: expected ${wanted}; found ${held}.`;
  };
  const edges = (row, column) => {
    if (!interior) return [];
    const [y, x, height, width] = interior;
    if (row < y || row >= y + height || column < x || column >= x + width) return [];
    return [row === y && "top", row === y + height - 1 && "bottom", column === x && "left", column === x + width - 1 && "right"];
  };
  // One shade per input element, so that a mirror image can be seen at a glance.
  const sources = [...new Set([picture.expected_from, picture.actual_from].flat(2))].filter(Boolean)
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  const element = (side, r, c) => {
    const classes = [...edges(top + r, left + c), wrong[r][c] && { actual: "differs", difference: "crossed" }[side]];
    const text = side === "difference" ? (wrong[r][c] ? "✗" : "·") : picture[side][r][c].replace(/.*\((.*)\)/, "$1");
    const td = el("td", { class: classes.filter(Boolean).join(" "), title: account(r, c), "data-at": `${r} ${c}`, onpointerenter: () => point(r, c) }, text);
    const shade = sources.indexOf(picture[`${side}_from`]?.[r][c]);
    if (shade >= 0) {
      td.dataset.tint = "";
      td.style.setProperty("--tint", `${4 + (30 * shade) / sources.length}%`);
    }
    return td;
  };
  const grid = (side) => el("div", { class: "scroll" }, el("table", { class: "picture" },
    el("caption", {}, side),
    el("tr", {}, el("th"), wrong[0].map((_, c) => el("th", { scope: "col" }, String(left + c)))),
    wrong.map((row, r) => el("tr", {}, el("th", { scope: "row" }, String(top + r)), row.map((_, c) => element(side, r, c))))));

  let pointed = [0, 0];
  function point(r, c) {
    if (wrong[r]?.[c] === undefined) return;
    pointed = [r, c];
    readout.textContent = account(r, c);
    for (const td of all.querySelectorAll("td")) td.classList.toggle("pointed", td.dataset.at === `${r} ${c}`);
  }
  const steps = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
  const onkeydown = (event) => {
    if (!steps[event.key]) return;
    event.preventDefault();
    point(...pointed.map((value, axis) => value + steps[event.key][axis]));
  };
  const all = el("div", { class: "pictures", tabindex: "0", role: "group", "aria-label": "Expected, actual and difference", onkeydown },
    ["expected", "actual", "difference"].map(grid));
  const plane = origin.length > 2 ? `Plane [${origin.slice(0, -2).join(", ")}], around` : "Around";
  const note = `${plane} the first wrong element.${interior ? " The heavy line is the input's border." : ""}`;
  return [all, el("p", { class: "fine" }, note), readout];
}

function copyable(text) {
  const shown = el("pre", { class: "wrap" }, text);
  const onclick = async ({ target }) => {
    getSelection().selectAllChildren(shown);
    target.textContent = await (navigator.clipboard?.writeText(text) ?? Promise.reject())
      .then(() => "Copied", () => "Selected");
  };
  return el("div", { class: "row" }, shown, el("button", { type: "button", onclick }, "Copy"));
}

async function renderDetail(id) {
  const dialog = byId("detail");
  const cell = cellsOfCase.get(id?.split("/")[0])?.find((each) => each.id === id);
  if (!cell) return dialog.close();
  const chunk = await chunkOf(cell);
  if (state().get("cell") !== id) return;
  const detail = chunk.cells[id];
  const ir = chunk.ir[programOf(cell)];
  const facts = {
    outcome: el("span", {}, chip(cell.status, cell.outcome), ` at ${cell.stage}, ${count(cell.checks, "check")}${detail.flaky ? "; flaky" : ""}`),
    name: cell.name,
    blame: cell.blame,
    finding: cell.finding && el("a", { href: link({ finding: cell.finding }, "") }, cell.finding),
    "fixed finding": detail.fixed,
    device: detail.device,
    "fastest call": detail.run_seconds && `${(1000 * detail.run_seconds).toPrecision(3)} ms`,
    "op reached": detail.op,
    IR: Object.entries(detail.facts).map(([name, value]) => `${value} ${name.replaceAll("_", " ")}`).join(", "),
  };
  const siblings = cellsOfCase.get(cell.caseId).filter((each) => each !== cell && programOf(each) === programOf(cell));
  if (siblings.length) {
    facts["same IR on"] = el("span", {}, siblings.flatMap((each) => [chip(each.status, each.backend, link({ cell: each.id })), " "]));
  }
  const text = (title, content) => content && [el("h3", {}, title), el("pre", { tabindex: "0" }, content)];
  dialog.replaceChildren(...[
    el("div", { class: "row" }, el("h2", { id: "detail-title", class: "id" }, id),
      el("button", { type: "button", onclick: () => dialog.close() }, "Close")),
    el("dl", {}, Object.entries(facts).filter(([, value]) => value).flatMap(([name, value]) => [el("dt", {}, name), el("dd", {}, value)])),
    detail.message && el("pre", { class: "wrap", id: "message" }, detail.message),
    detail.picture && pictures(detail.picture),
    el("h3", {}, "Repeat it"),
    copyable(detail.command),
    text("What the tool printed", detail.log),
    text("IR", ir),
    ir && el("a", { href: link({ ir: cell.caseId, cell: "" }) }, "This case's IR under each strategy"),
  ].flat().filter(Boolean));
  if (!dialog.open) dialog.showModal();
  dialog.querySelector("button").focus();
}

// By default, a plain padded case that ran under as many strategies as any.
const strategiesOf = (group) => new Set(group.filter((cell) => cell.schedule === "none").map((cell) => cell.strategy));
const comparable = [...cellsOfCase]
  .map(([id, group]) => [id, 2 * strategiesOf(group).size + (group[0].op === "pad2d" && group.some((cell) => cell.status === "pass"))])
  .sort((a, b) => b[1] - a[1] || a[0].length - b[0].length)
  .map(([id]) => id);

async function renderIr(caseId) {
  byId("ir-case").value = caseId ?? "";
  const group = cellsOfCase.get(caseId);
  if (!group) return byId("ir-columns").replaceChildren("This run has no such case.");
  const chunk = await chunkOf(group[0]);
  const programs = [...groupBy(group, programOf)].map(([program, members]) => ({ program, members, ...members[0] }));
  const unscheduled = programs.filter((each) => each.schedule === "none");
  const shown = (unscheduled.length ? unscheduled : programs)
    .sort((a, b) => STRATEGIES.indexOf(a.strategy) - STRATEGIES.indexOf(b.strategy));
  byId("ir-columns").replaceChildren(...shown.map(({ program, members, id, strategy, schedule }) => {
    const { facts, message } = chunk.cells[id];
    return el("div", {},
      el("h3", {}, schedule === "none" ? strategy : `${strategy}, ${schedule}`, " ",
        facts.ops !== undefined && el("span", { class: "fine" }, count(facts.ops, "op"), " "),
        tallyChips(members, { q: `${program}/` })),
      el("pre", { tabindex: "0" }, chunk.ir[program] ?? message));
  }));
}

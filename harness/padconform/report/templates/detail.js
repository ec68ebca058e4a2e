// One cell's dialog, and one case's IR under each strategy.

function knownFault(cell, { unexpected }) {
  if (!cell.failed) return null;
  if (cell.finding === "uncovered") {
    return unexpected && el("p", { class: "alarm" }, "This failure is unexpected: no known fault accounts for it.");
  }
  const [title = cell.finding, note, avoid] = index.faults[cell.finding] ?? [];
  return el("div", { class: "warning" },
    el("p", {}, "Known fault: ", el("b", {}, title), ". ", el("a", showing({ finding: cell.finding }), "Show all its cells")),
    note && el("p", {}, note),
    avoid && el("p", {}, `This may help: ${avoid}`));
}

function factsOf(cell, detail) {
  const others = (axis, ...alike) => {
    // A backend that does not use IREE belongs with every release.
    const same = (each, key) => each[key] === cell[key] || (key === "release" && !(each.release && cell.release));
    const found = cellsOfCase.get(cell.caseId)
      .filter((each) => each[axis] !== cell[axis] && ["schedule", ...alike].every((key) => same(each, key)))
      .sort((a, b) => a.release.localeCompare(b.release, "en", { numeric: true }));
    return found.length && el("span", {}, found.flatMap((each) => [chip(each.status, each[axis], changing({ cell: each.id })), " "]));
  };
  const facts = {
    "in the baseline": cell.change && (cell.was || "it did not have this cell"),
    "drawn for": cell.name && `"${cell.name}"${cell.suite && `, in the suite ${cell.suite}`}`,
    "at fault": index.atFault[cell.blame],
    "other strategies": others("strategy", "backend", "release"),
    "other backends": others("backend", "strategy", "release"),
    "IREE release": cell.release,
    "other releases": others("release", "strategy", "backend"),
    device: detail.device,
    "fastest call": detail.run_seconds && `${(1000 * detail.run_seconds).toPrecision(3)} ms`,
    "Torch op": detail.op,
    "counts in the IR": Object.entries(detail.facts).map(([name, value]) => `${name.replaceAll("_", " ")}: ${number(value)}`).join(", "),
  };
  return el("dl", {}, Object.entries(facts).filter(([, value]) => value).flatMap(([name, value]) => [el("dt", {}, name), el("dd", {}, value)]));
}

function renderDetail(id, chunk) {
  const dialog = byId("detail");
  if (!id) return dialog.close();
  const cell = cellNamed(id);
  const title = el("div", { class: "row" }, el("h2", { id: "detail-title", class: "id" }, inParts(id)),
    el("button", { type: "button", onclick: closeDetail }, "Close"));
  const parts = cell ? contentOf(cell, chunk.cells[id], chunk.ir[programOf(cell)]) : [missing(id)];
  dialog.replaceChildren(el("div", {}, title, parts));
  if (!dialog.open) dialog.showModal();
  dialog.style.setProperty("--title", `${title.offsetHeight}px`);
  dialog.querySelector("button").focus();
  dialog.scrollTop = 0;
}

function missing(id) {
  const caseId = id.split("/")[0];
  return el("p", {}, "This run has no such cell. The link may be from another run. ",
    cellsOfCase.has(caseId) && el("a", showing({ caseId }), "Show the cells that it has for this case."));
}

function contentOf(cell, detail, ir) {
  const block = (title, text, what, classes) => text && copyable(el("h3", {}, title), text, what, classes);
  const regressed = cell.change === "regressions" && `It has regressed. In the baseline of ${index.baseline}: ${cell.was}.`;
  return [
    el("p", { id: "outcome" }, chip(cell.status, cell.status), " ", detail.sentence,
      detail.flaky && " It is flaky: a second attempt ended otherwise."),
    el("p", { id: "case" }, detail.case),
    [regressed, ...detail.remarks].filter(Boolean).map((text) => el("p", {}, el("b", {}, text))),
    detail.picture && pictures(detail),
    detail.message && el("pre", { class: "wrap", id: "message" }, detail.message),
    knownFault(cell, detail),
    factsOf(cell, detail),
    block("Repeat it", detail.command, "the command", "wrap"),
    block("What the tool printed", detail.log, "the log"),
    cell.failed && !detail.log && el("p", { class: "fine" }, "This run kept no log of this cell."),
    block("IR", ir, "the IR") ?? el("p", { class: "fine" }, "This run kept no IR of this cell. Add --ir to its command to print it."),
    el("a", changing({ ir: cell.id, cell: "", section: "ir" }), "This case's IR under each strategy"),
  ].flat();
}

async function closeDetail() {
  const id = state().get("cell");
  await go(address({ cell: "" }));
  // A dialog that a shared link opened has no control to give the focus back to.
  if (document.activeElement.closest("main, header")) return;
  const link = [...document.querySelectorAll("[data-cell]")].find((each) => each.dataset.cell === id);
  (link ?? Object.assign(byId("cells").querySelector("h2"), { tabIndex: -1 })).focus();
}

// By default, a plain padded case that ran under as many strategies as any.
const strategiesOf = (group) => new Set(group.filter((cell) => cell.schedule === "none").map((cell) => cell.strategy));
const comparable = [...cellsOfCase]
  .map(([id, group]) => [id, 2 * strategiesOf(group).size + (group[0].op === "pad2d" && group.some((cell) => cell.status === "pass"))])
  .sort((a, b) => b[1] - a[1] || a[0].length - b[0].length)
  .map(([id]) => id);

// `chosen` is a case, or one of its cells. A cell's own IR comes first, and then that of its schedule.
function renderIr(chosen = "", chunk) {
  const [caseId, own, wanted = "none"] = chosen.split("/");
  byId("ir-case").value = chosen;
  const group = cellsOfCase.get(caseId);
  byId("ir-more").replaceChildren();
  if (!group) return byId("ir-columns").replaceChildren("This run has no such case.");
  const programs = [...Map.groupBy(group, programOf)].map(([program, members]) => ({ program, members, ...members[0] }));
  const alike = programs.filter((each) => [wanted, "none"].includes(each.schedule));
  const place = ({ strategy, schedule }) =>
    (schedule === wanted ? 0 : STRATEGIES.length + 1) + (strategy === own ? -1 : STRATEGIES.indexOf(strategy));
  const shown = (alike.length ? alike : programs).sort((a, b) => place(a) - place(b));
  const scheduled = programs.filter((each) => !shown.includes(each));
  if (scheduled.length) {
    byId("ir-more").append("It also ran after a schedule: ", ...scheduled.flatMap(({ id, strategy, schedule }) =>
      [el("a", changing({ ir: id, section: "ir" }), `${strategy}, ${schedule}`), ". "]));
  }
  byId("ir-columns").replaceChildren(...shown.map(({ program, members, id, strategy, schedule, stage }) => {
    const { facts, message, command } = chunk.cells[id];
    const heading = el("h3", {}, schedule === "none" ? strategy : `${strategy}, ${schedule}`, " ",
      facts.ops !== undefined && el("span", { class: "fine" }, count(facts.ops, "op"), " "),
      tallyChips(members, (status) => showing({ caseId, strategy, schedule, status, ir: chosen, section: "cells" })));
    if (chunk.ir[program]) return copyable(heading, chunk.ir[program], "the IR");
    return el("div", {}, heading, stage === "lower" && message ? el("pre", {}, message) : el("p", {}, "This run did not keep its IR. This prints it: ", el("code", {}, inParts(`${command} --ir`))));
  }));
}

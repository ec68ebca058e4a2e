// Keeps the page in step with its address. Every step is one entry of the history, with its scroll position,
// its open panels and its focus.

const rendered = {};
function changed(part, value) {
  if (rendered[part] === value) return false;
  rendered[part] = value;
  return true;
}

// Resolves to whether the address is still the one that it drew.
async function render({ force = false } = {}) {
  const [hash, params] = [location.hash, state()];
  const ofIr = params.get("ir") ?? comparable[0];
  const chunkOf = (cell) => cell && unpacked(cell.chunk);
  const [ofCell, ofCase] = await Promise.all([
    chunkOf(cellNamed(params.get("cell"))),
    chunkOf(cellsOfCase.get(ofIr?.split("/")[0])?.[0]),
    params.get("q") && prepareSearch(),
  ]);
  if (location.hash !== hash) return false;
  if (changed("matrix", params.get("matrix"))) renderMatrix(params.get("matrix"));
  if (changed("filters", [...FILTERS, "rows"].map((key) => params.get(key)).join("\n")) || force) renderCells(params);
  if (changed("ir", ofIr)) renderIr(ofIr, ofCase);
  if (changed("cell", params.get("cell"))) renderDetail(params.get("cell"), ofCell);
  if (changed("section", params.get("section"))) byId(params.get("section"))?.closest(".fault")?.setAttribute("open", "");
  refreshLinks();
  fitTables();
  return true;
}

// Where an address leads: to the section that it names, or else to what it chose.
function reveal() {
  const params = state();
  const chosen = [...FILTERS, "rows"].some((axis) => params.get(axis)) ? "cells" : params.get("ir") && "ir";
  const target = byId(params.get("section") ?? chosen ?? location.hash.slice(1));
  if (!target?.closest("main")) return;
  (target.closest("section, .fault") ?? target).scrollIntoView();
  // Open menus can fill a small screen, and the link was to the cells.
  const hidden = byId("shown").getBoundingClientRect().top > innerHeight * 0.7;
  if (target.id === "cells" && hidden) byId("linked").scrollIntoView();
  if (params.get("cell")) return;
  const focused = target.querySelector(target.id === "search" ? "input" : "h1, h2, summary") ?? target;
  if (focused.tabIndex < 0) focused.tabIndex = -1;
  focused.focus({ preventScroll: true });
}

const panels = [...document.querySelectorAll("main details")];
const controlsIn = (part) => [...part.querySelectorAll("a, button, input, select, summary, h1, h2, .scroll, pre")];

// Lists are drawn anew, so the focus is kept as a section and a place among its controls.
function placeOfFocus() {
  const part = document.activeElement.closest("header, section");
  return part && [part.id ? `#${part.id}` : "header", controlsIn(part).indexOf(document.activeElement)];
}

let moving = false;
function remember() {
  if (!moving) history.replaceState({ scroll: scrollY, open: panels.map((each) => each.open), focus: placeOfFocus() }, "");
}

// The letters of one search are one step. A pause, or other text, begins the next.
const SEARCH_PAUSE_MS = 2000;
let typedAt = -Infinity;
function continuesSearch(hash) {
  const [old, next] = [state(), new URLSearchParams(hash.slice(1))].map((params) => params.get("q"));
  return performance.now() - typedAt < SEARCH_PAUSE_MS && old && next && (next.startsWith(old) || old.startsWith(next));
}

async function go(hash, { typing = false, jump = false } = {}) {
  const continues = typing && continuesSearch(hash);
  typedAt = typing ? performance.now() : -Infinity;
  remember();
  if (continues) history.replaceState(history.state, "", hash);
  else if (hash !== (location.hash || "#")) history.pushState(history.state, "", hash);
  if ((await render()) && jump) reveal();
  remember();
}

async function arrive() {
  const left = history.state;
  const reopen = () => left?.open?.forEach((open, at) => panels[at] && (panels[at].open = open));
  [moving, typedAt] = [true, -Infinity];
  reopen(); // What is drawn depends on it, and drawing opens some panels of its own.
  if (await render({ force: byId("breakdown-panel").open })) {
    reopen();
    fitTables();
    if (left) restore(left);
    else reveal();
  }
  moving = false;
  remember();
}

function restore({ scroll, focus }) {
  const part = focus && document.querySelector(focus[0]);
  if (!byId("detail").open) {
    document.activeElement.blur();
    (part && controlsIn(part)[focus[1]])?.focus({ preventScroll: true });
  }
  scrollTo(0, scroll);
}

function follow(event) {
  const anchor = event.target.closest("a[href^='#']");
  if (!anchor) remember(); // It may be a link that leaves the page.
  if (!anchor || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  const hash = anchor.getAttribute("href");
  const opensCell = new URLSearchParams(hash.slice(1)).get("cell");
  go(hash, { jump: !opensCell });
}

setUpTheme();
setUpMatrix();
buildFilters();
for (const id of document.querySelectorAll("main :is(.id, code, [data-parts])")) id.replaceChildren(...inParts(id.textContent));
for (const code of document.querySelectorAll("[data-copy]")) code.after(" ", copyButton(code, "the command"));
for (const button of document.querySelectorAll("[data-issue]")) {
  button.onclick = async () => {
    const shown = copyable("issue.md", await unpacked(button.dataset.issue), "the issue", "wrap");
    button.replaceWith(shown);
    shown.querySelector("button").focus();
  };
}
// Links to a section or a cell keep the filters.
for (const anchor of document.querySelectorAll("a[href^='#section='], a[href^='#cell=']")) {
  anchor.dataset.changes = JSON.stringify(Object.fromEntries(new URLSearchParams(anchor.hash.slice(1))));
}
// The address names the fault that was opened last, so that it can be linked to.
for (const fault of document.querySelectorAll(".fault")) {
  fault.querySelector("summary").onclick = () =>
    history.replaceState(history.state, "", address({ section: fault.open ? "faults" : fault.id }));
}
// The list is only a help to typing; any case's id works.
byId("ir-cases").append(...comparable.slice(0, 300).map((value) => el("option", { value })));
byId("ir-case").onchange = ({ target }) => go(address({ ir: target.value.trim(), section: "ir" }));
// A second Escape closes a dialog whatever the page says, so the address follows that too.
byId("detail").onclose = () => !byId("detail").open && state().get("cell") && closeDetail();
// Selecting text and letting go outside is a click on the backdrop too, but it did not begin there.
let pressed;
byId("detail").onpointerdown = ({ target }) => (pressed = target);
byId("detail").onclick = ({ target, currentTarget }) => target === currentTarget && pressed === target && closeDetail();

history.scrollRestoration = "manual";
let resting;
addEventListener("scroll", () => {
  clearTimeout(resting); // Browsers limit how often the history may be written.
  resting = setTimeout(remember, 100);
});
addEventListener("click", follow);
addEventListener("popstate", arrive);
addEventListener("resize", fitTables);
// Many panels may open at once, and fitting the tables lays out the whole page twice.
let toggled;
const afterToggles = () => {
  cancelAnimationFrame(toggled);
  toggled = requestAnimationFrame(() => {
    fitTables();
    remember();
  });
};
addEventListener("toggle", afterToggles, true);
await arrive();
document.body.dataset.ready = "";

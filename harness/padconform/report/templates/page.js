// Keeps the page in step with its address.

const rendered = {};
function changed(part, value) {
  if (rendered[part] === value) return false;
  rendered[part] = value;
  return true;
}

function render({ scroll = false } = {}) {
  const params = state();
  const filters = FILTERS.map((axis) => params.get(axis) ?? "");
  const reveal = (id) => {
    if (!scroll) return;
    byId(id).scrollIntoView();
    byId(id).querySelector("h2").focus({ preventScroll: true });
  };
  if (changed("cell", params.get("cell"))) renderDetail(params.get("cell"));
  if (changed("ir", params.get("ir"))) {
    renderIr(params.get("ir") ?? comparable[0]);
    if (params.get("ir")) reveal("ir");
  }
  if (changed("filters", filters.join("\n"))) {
    renderCells(params);
    if (filters.some(Boolean)) reveal("cells");
  }
}

buildFilters();
// The list is only a help to typing; any case's id works.
byId("ir-cases").append(...comparable.slice(0, 300).map((value) => el("option", { value })));
byId("ir-case").onchange = ({ target }) => (location.hash = link({ ir: target.value.trim() }));
byId("detail").onclose = () => {
  if (byId("detail").open) return;
  history.replaceState(null, "", link({ cell: "" }));
  render();
};
byId("theme").onclick = () => {
  const { style } = document.documentElement;
  const dark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = dark ? "light" : "dark";
};
addEventListener("click", (event) => {
  const anchor = event.target.closest("a[href^='#']");
  if (anchor?.hasAttribute("data-jump")) {
    event.preventDefault(); // A jump to a section keeps the filters.
    byId(anchor.hash.slice(1)).scrollIntoView();
  } else if (anchor?.closest("#verdict, #comparison, #matrix, #faults") && !anchor.hash.startsWith("#cell=")) {
    byId("cells").scrollIntoView(); // Also when these filters are set already.
  }
});
addEventListener("hashchange", () => render({ scroll: true }));
render({ scroll: true });
document.body.dataset.ready = "";

// What every part of the page does alike: tables that fit, text that can be copied, and the theme.

// A table that is wider than the page becomes a list, with each figure under its column's name.
function fitTables() {
  document.documentElement.style.setProperty("--header", `${document.querySelector("header").offsetHeight}px`);
  const tables = [...document.querySelectorAll("main .scroll > table")].filter((table) => table.offsetParent);
  for (const table of tables) table.classList.remove("stacked");
  for (const table of tables.filter(({ parentElement: box }) => box.scrollWidth > box.clientWidth)) {
    const names = [...(table.tHead?.rows[0].cells ?? [])].map((heading) => heading.textContent.trim());
    for (const row of table.tBodies[0].rows) {
      for (const cell of row.cells) cell.dataset.label = cell.colSpan > 1 ? "" : (names[cell.cellIndex] ?? "");
    }
    table.classList.add("stacked");
  }
}

function copyButton(shown, what) {
  const onclick = async ({ target }) => {
    getSelection().selectAllChildren(shown);
    target.textContent = await (navigator.clipboard?.writeText(shown.textContent) ?? Promise.reject())
      .then(() => "Copied", () => "Selected");
    setTimeout(() => (target.textContent = "Copy"), 1500);
  };
  return el("button", { type: "button", class: "copy", title: `Copy ${what}`, onclick }, "Copy");
}

function copyable(heading, text, what, classes = "") {
  const shown = el("pre", { class: classes, tabindex: "0" }, classes === "wrap" ? inParts(text) : text);
  return el("div", {}, el("div", { class: "row" }, heading, copyButton(shown, what)), shown);
}

function setUpTheme() {
  const { style } = document.documentElement;
  const stored = (use) => {
    try {
      return use(localStorage);
    } catch {
      return null; // A sandboxed page has no storage, and then forgets its theme.
    }
  };
  style.colorScheme = stored((storage) => storage.getItem("padconform-theme")) ?? "";
  byId("theme").onclick = () => {
    const dark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    style.colorScheme = dark ? "light" : "dark";
    stored((storage) => storage.setItem("padconform-theme", style.colorScheme));
  };
}

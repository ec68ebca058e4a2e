// The matrix on the first screen: which sheet it shows, and the arrow keys in its grids.

const sheets = [...document.querySelectorAll("[data-sheet]")];
const hasSheet = (key) => sheets.some((sheet) => sheet.dataset.sheet === key);

function renderMatrix(wanted) {
  if (!sheets.length) return;
  const key = hasSheet(wanted) ? wanted : byId("matrix").dataset.opening;
  const [{ rank, cells }, [itsRank, itsCells]] = [byId("matrix-controls").elements, key.split("-")];
  for (const sheet of sheets) sheet.hidden = sheet.dataset.sheet !== key;
  [rank.value, cells.value] = [itsRank, itsCells];
  cells.options[0].disabled = !hasSheet(`${itsRank}-realistic`);
}

// Each grid is one stop for the Tab key.
function setUpGrid(table) {
  const rows = [...table.querySelectorAll("tbody tr")].map((row) => [...row.cells].map((cell) => cell.querySelector("a")));
  const squares = rows.flat().filter(Boolean);
  const stopAt = (chosen) => squares.forEach((square) => (square.tabIndex = square === chosen ? 0 : -1));
  stopAt(squares[0]);
  table.addEventListener("focusin", ({ target }) => stopAt(target));
  table.onkeydown = (event) => {
    const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    let row = rows.findIndex((each) => each.includes(event.target));
    let column = rows[row].indexOf(event.target);
    do [row, column] = [row + step[0], column + step[1]];
    while (rows[row]?.[column] === null);
    rows[row]?.[column]?.focus();
  };
}

function setUpMatrix() {
  if (!sheets.length) return;
  byId("matrix-controls").oninput = ({ currentTarget: { elements } }) => {
    const key = `${elements.rank.value}-${elements.cells.value}`;
    go(address({ matrix: hasSheet(key) ? key : `${elements.rank.value}-all` }, ""));
  };
  document.querySelectorAll("table.squares").forEach(setUpGrid);
}

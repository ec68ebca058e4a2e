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
  stopAt();
}

// The squares that are in sight, in rows. One grid's rows run on into the next one's.
const visibleRows = () => [...document.querySelectorAll("table.squares tbody tr")].filter((row) => row.checkVisibility())
  .map((row) => [...row.cells].map((cell) => cell.querySelector("a")));

// The whole matrix is one stop for the Tab key.
function stopAt(chosen = visibleRows().flat().find(Boolean)) {
  for (const square of document.querySelectorAll("a.square")) square.tabIndex = square === chosen ? 0 : -1;
}

function moveInMatrix(event) {
  const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
  if (!step || event.altKey || event.metaKey || !event.target.matches("a.square")) return;
  event.preventDefault();
  const rows = visibleRows();
  let row = rows.findIndex((each) => each.includes(event.target));
  let column = rows[row].indexOf(event.target);
  do [row, column] = [row + step[0], column + step[1]];
  while (rows[row]?.[column] === null);
  (rows[row]?.[column] ?? (step[0] ? rows[row]?.findLast(Boolean) : null))?.focus();
}

function setUpMatrix() {
  if (!sheets.length) return;
  byId("matrix-controls").oninput = ({ currentTarget: { elements } }) => {
    const key = `${elements.rank.value}-${elements.cells.value}`;
    go(address({ matrix: hasSheet(key) ? key : `${elements.rank.value}-all` }, ""));
  };
  byId("matrix").onkeydown = moveInMatrix;
  byId("matrix").addEventListener("focusin", ({ target }) => target.matches("a.square") && stopAt(target));
  byId("matrix").addEventListener("toggle", () => stopAt(), true);
}

// A window on a wrong output, with where each element was read from.

function pictures({ picture, shape, altered }) {
  const { origin, interior, wrong } = picture;
  const [top, left] = [origin.at(-2) ?? 0, origin.at(-1)];
  const readout = el("p", { id: "readout", role: "status" });
  const untraced = altered ? ", whose bits differ from the input's" : ", which is no element of the input";
  const source = (text) => (text ? ` from input ${text}` : untraced);
  const traced = picture.expected_from.flat().some(Boolean);
  const account = (r, c) => {
    const at = [...origin.slice(0, -2), ...(origin.length > 1 ? [top + r] : []), left + c];
    const [wanted, held] = ["expected", "actual"].map((side) =>
      picture[side][r][c] + (traced ? source(picture[`${side}_from`][r][c]) : ""));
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
    // A finger that scrolls the picture enters elements too, so touch needs a tap.
    const onpointermove = ({ pointerType }) => pointerType === "mouse" && point(r, c);
    const td = el("td", { class: classes.filter(Boolean).join(" "), "data-at": `${r} ${c}`, onpointermove, onclick: () => point(r, c) }, text);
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

  const hint = el("b", { id: "sideways" }, " Each picture scrolls sideways.");
  let pointed = [0, 0];
  function point(r, c) {
    if (wrong[r]?.[c] === undefined) return;
    pointed = [r, c];
    readout.textContent = account(r, c);
    for (const td of all.querySelectorAll("td")) td.classList.toggle("pointed", td.dataset.at === `${r} ${c}`);
  }
  // A narrow screen shows part of each picture. That part holds the element that the readout is about.
  function bringIntoView() {
    for (const box of all.children) {
      const [frame, td] = [box, box.querySelector(".pointed")].map((each) => each.getBoundingClientRect());
      if (td.left < frame.left || td.right > frame.right) box.scrollLeft += td.left - frame.left - frame.width / 2;
    }
    hint.hidden = [...all.children].every((box) => box.scrollWidth <= box.clientWidth);
  }
  const steps = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
  const onkeydown = (event) => {
    if (!steps[event.key]) return;
    event.preventDefault();
    point(...pointed.map((value, axis) => value + steps[event.key][axis]));
    bringIntoView();
  };
  const all = el("div", { class: "pictures", tabindex: "0", role: "group", "aria-label": "Expected, actual and difference", onkeydown },
    ["expected", "actual", "difference"].map(grid));
  const plane = origin.length > 2 ? `, plane [${origin.slice(0, -2).join(", ")}]` : "";
  const caption = `The output for the input shape ${shape}${plane}, around its first wrong element. ` +
    `${interior ? "The heavy line is the input's edge. " : ""}Point at an element, tap it or use the arrow keys.`;
  const first = wrong.findIndex((row) => row.includes(true));
  point(first, wrong[first]?.indexOf(true));
  new ResizeObserver(bringIntoView).observe(all);
  return el("figure", {}, readout, all, el("figcaption", { class: "fine" }, caption, hint));
}

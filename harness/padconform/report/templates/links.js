// The whole view is in the address, so a link restores it.

const state = () => new URLSearchParams(location.hash.slice(1));
function address(changes, params = state()) {
  const next = new URLSearchParams(params);
  for (const [key, value] of Object.entries({ section: "", ...changes })) {
    if (value) next.set(key, value);
    else next.delete(key);
  }
  return `#${next}`;
}

// The attributes of a link that changes part of the view. `refreshLinks` keeps the rest current.
const changing = (changes) => ({ href: address(changes), "data-changes": JSON.stringify(changes) });
// And of one that shows these cells, whatever was filtered before.
const showing = (filter) => ({ href: address(filter, "") });

function refreshLinks() {
  for (const anchor of document.querySelectorAll("a[data-changes]")) {
    anchor.setAttribute("href", address(JSON.parse(anchor.dataset.changes)));
  }
}

function chip(status, text, link = {}, title = index.statuses[status]) {
  return el(link.href ? "a" : "span", { class: `chip ${status}`, title, ...link }, text);
}

// `linkTo` gets a status, and gives the link to those of the members that have it.
function tallyChips(members, linkTo) {
  const groups = Map.groupBy(members, (cell) => cell.status);
  return STATUSES.filter((status) => groups.has(status)).flatMap((status) => [
    chip(status, number(groups.get(status).length), linkTo(status)),
    " ",
  ]);
}

"use strict";
// Students wrote much of what is shown, so it only ever enters the page as text nodes.

const byId = (id) => document.getElementById(id);
const table = byId("students");
const headings = [...table.tHead.rows[0].cells];
const checkButtons = [...document.querySelectorAll("#rates button")];
const [search, statusFilter, checkFilter, view] = ["search", "status", "check", "view"].map(byId);
const collator = new Intl.Collator("en", { numeric: true, sensitivity: "base" });

// Letters that Unicode does not treat as a plain letter with an accent.
const PLAIN = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ı: "i", ς: "σ", "’": "'" };
const NOT_PLAIN = new RegExp(`[${Object.keys(PLAIN).join("")}]`, "g");

function folded(text) {
  const bare = text.normalize("NFKD").toLowerCase().replace(/[\p{Mn}\p{Cf}]/gu, "");
  return bare.replace(NOT_PLAIN, (letter) => PLAIN[letter]);
}

const records = [...byId("data").children];
const students = [...table.tBodies[0].rows].map((row, index) => {
  const checks = [...row.querySelectorAll("span")].map((span) => span.textContent);
  const [id, name] = [row.cells[0].textContent, row.cells[1].textContent];
  const words = folded([id, name, row.dataset.aliases, row.dataset.status, ...checks].join(" "));
  return { row, index, checks, words, record: records[index], opener: row.querySelector("button") };
});
let opened = null;

// The table

const listed = () => students.filter((student) => !student.row.hidden);
const studentAt = (target) => students.find((student) => student.opener === target);

function neighbour(student, step) {
  const shown = listed();
  return shown[shown.indexOf(student) + step];
}

function filter() {
  const words = folded(search.value).split(/[\s,]+/);
  const [status, check] = [statusFilter.value, checkFilter.value];
  for (const student of students) {
    const matches =
      (!status || student.row.dataset.status === status) &&
      (!check || student.checks.includes(check)) &&
      words.every((word) => student.words.includes(word));
    student.row.toggleAttribute("hidden", !matches);
  }
  for (const button of checkButtons) button.setAttribute("aria-pressed", button.value === check);
  // Said in words, because a printed page has no controls to show that it is filtered.
  const filters = [
    search.value.trim() && `matching “${search.value.trim()}”`,
    status && `with the status “${status}”`,
    check && `with “${check}” failed or in review`,
  ].filter(Boolean);
  const [count, total] = [listed().length, students.length].map((number) => number.toLocaleString("en"));
  byId("showing").textContent = `Showing ${count} of ${total}${filters.length ? ", " : ""}${filters.join(", ")}.`;
}

function clearFilters() {
  search.value = statusFilter.value = checkFilter.value = "";
  filter();
}

function sortBy(heading) {
  const reversed = { ascending: "descending", descending: "ascending" };
  const direction = reversed[heading.getAttribute("aria-sort")] ?? heading.dataset.first;
  for (const other of headings) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", direction);
  for (const student of students) {
    const cell = student.row.cells[heading.cellIndex];
    student.key = "key" in cell.dataset ? Number(cell.dataset.key) : cell.textContent;
  }
  const sign = direction === "ascending" ? 1 : -1;
  const compare = (a, b) => (typeof a === "number" ? a - b : collator.compare(a, b));
  students.sort((a, b) => sign * compare(a.key, b.key) || a.index - b.index);
  // Emptied at once: taking rows out one at a time is far slower.
  const body = table.tBodies[0];
  body.replaceChildren();
  for (const student of students) body.append(student.row);
}

// A student's view

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  for (const child of children.flat(Infinity)) if (child) made.append(child);
  return made;
}

const paragraph = (...children) => element("p", "", children);

function factList(pairs) {
  const entries = pairs.map(([label, fact]) => [element("dt", "", label), element("dd", "", fact)]);
  return element("dl", "facts", entries);
}

function callout(title, className, sentences) {
  const items = sentences.map((sentence) => element("li", "", sentence));
  return items.length && element("section", className, element("h3", "", title), element("ul", "", items));
}

function fileLink(folder, name) {
  return Object.assign(element("a", "", name), { href: folder + name, target: "_blank" });
}

function ruling({ text, reason, isOutdated }) {
  return element(
    "div",
    isOutdated ? "callout warning" : "callout",
    paragraph(element("b", "", text)),
    reason && paragraph("Reason: ", reason),
    isOutdated && paragraph(element("b", "", "Outdated: "), "the student’s files have changed since this ruling."),
  );
}

function evidence(check) {
  const screen = check.screen.map(([text, style]) => element(style === "marked" ? "mark" : "span", style, text));
  const lines = check.lines.map(([file, line, text]) => `${file}:${line}:  ${text}`);
  const verdict = element("span", `verdict ${check.verdict}`, check.verdict.toUpperCase());
  return element(
    "section",
    "check",
    element("h4", "", verdict, ` ${check.id} `, element("span", "quiet", `(${check.points})`)),
    element("p", "quiet", check.title),
    check.ruling && ruling(check.ruling),
    paragraph(element("b", "", check.message)),
    check.lead && [paragraph(check.lead), element("pre", "", screen)],
    check.output && element("pre", "", check.output),
    check.details.map((detail) => paragraph(detail)),
    check.hint && paragraph(element("b", "", "Hint: "), check.hint),
    lines.length && element("pre", "", lines.join("\n")),
    check.blocks && paragraph(check.blocks),
  );
}

function source([name, text], cited) {
  const lines = text.replace(/\n$/, "").split("\n").map((line, index) => {
    const isCited = cited.some(([file, number]) => file === name && number === index + 1);
    const made = element("div", isCited ? "cited" : "", element("code", "", line));
    made.dataset.line = index + 1;
    return made;
  });
  return [element("h4", "", element("code", "", name)), element("div", "source", lines)];
}

function show(student) {
  const data = JSON.parse(student.record.textContent);
  const cited = data.checks.flatMap((check) => check.lines);
  const toSource = element("button", "link", "Jump to the source");
  const sourceTitle = Object.assign(element("h3", "", "Source"), { tabIndex: -1 });
  toSource.addEventListener("click", () => {
    sourceTitle.focus();
    sourceTitle.scrollIntoView();
  });
  const links = data.folder && ["feedback.pdf", "result.json"].map((name) => fileLink(data.folder, name));
  const content = element(
    "div",
    "",
    factList(data.facts),
    element("p", "links", links, data.sources.length && toSource),
    callout("To look at again", "callout warning", data.flags),
    data.override && ruling(data.override),
    callout("Notes", "callout", data.notes),
    element("h3", "", "Checks"),
    data.checks.map(evidence),
    factList(data.others),
    callout("Advice to the student (no points)", "callout", data.advice),
    data.sources.length && [sourceTitle, data.sources.map((file) => source(file, cited))],
  );
  opened = student;
  byId("view-title").textContent = data.name;
  byId("view-body").replaceChildren(content);
  // Not "disabled", which would drop the focus at the end of the list.
  byId("previous").setAttribute("aria-disabled", !neighbour(student, -1));
  byId("next").setAttribute("aria-disabled", !neighbour(student, 1));
  if (!view.open) view.showModal();
  view.scrollTop = 0;
}

function showNeighbour(step) {
  const student = neighbour(opened, step);
  if (student) show(student);
}

// Controls

search.addEventListener("input", filter);
statusFilter.addEventListener("change", filter);
checkFilter.addEventListener("change", filter);
byId("clear").addEventListener("click", clearFilters);
for (const heading of headings) heading.firstElementChild.addEventListener("click", () => sortBy(heading));
for (const button of checkButtons) {
  button.addEventListener("click", () => {
    const wasChosen = checkFilter.value === button.value;
    clearFilters(); // so that the list agrees with the counts beside the button
    if (wasChosen) return;
    checkFilter.value = button.value;
    filter();
    byId("students-title").focus();
    byId("students-title").scrollIntoView();
  });
}

table.tBodies[0].addEventListener("click", (event) => {
  const student = studentAt(event.target);
  if (student) show(student);
});
byId("previous").addEventListener("click", () => showNeighbour(-1));
byId("next").addEventListener("click", () => showNeighbour(1));
byId("close").addEventListener("click", () => view.close());
view.addEventListener("close", () => opened.opener.focus());

document.addEventListener("keydown", (event) => {
  if (view.open || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const student = step && studentAt(event.target);
  let target;
  if (event.target === search) target = (step === 1 || event.key === "Enter") && listed()[0]?.opener;
  else if (event.key === "/") target = search;
  else if (student) target = neighbour(student, step)?.opener;
  if (!target) return;
  event.preventDefault();
  target.focus();
});

for (const part of document.querySelectorAll(".scripted")) part.hidden = false;
for (const button of document.querySelectorAll("button:disabled")) button.disabled = false;
filter();

// Sorts and searches the list of students.
const body = document.querySelector("tbody");
const search = document.querySelector("input");
const headings = [...document.querySelectorAll("th")];
const students = [...body.rows].map((row) => {
  const cells = [...row.cells].map((cell) => cell.textContent);
  return { row, cells, text: cells.join(" ").toLowerCase() };
});

function show() {
  const words = search.value.toLowerCase().split(/\s+/);
  const found = students.filter((student) => words.every((word) => student.text.includes(word)));
  const rows = document.createDocumentFragment();
  body.textContent = "";
  for (const student of found) rows.append(student.row);
  body.append(rows);
  document.getElementById("shown").textContent = `${found.length} of ${students.length}`;
}

const byText = new Intl.Collator(undefined, { numeric: true }).compare;
const scoreIn = (text) => (Number.isNaN(Number(text)) ? -1 : Number(text));
const byScore = (a, b) => scoreIn(a) - scoreIn(b);

headings.forEach((heading, column) => {
  heading.addEventListener("click", () => {
    const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    const compare = heading.classList.contains("number") ? byScore : byText;
    for (const other of headings) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
    students.sort((a, b) => direction * compare(a.cells[column], b.cells[column]));
    show();
  });
});
search.addEventListener("input", show);

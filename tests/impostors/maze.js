// A correct maze on readline, which puts the terminal in raw mode and echoes by itself.
const fs = require("fs");
const readline = require("readline");

function refuse(why) {
  console.error(why);
  process.exit(1);
}

const [name, width, height] = process.argv.slice(2);
let rows;
try {
  rows = fs.readFileSync(name, "latin1").replace(/\n$/, "").split("\n");
} catch {
  refuse("no such maze");
}
const fits = (given, actual) => Number(given) === actual && actual >= 5 && actual <= 100;
if (!fits(height, rows.length) || !rows.every((row) => fits(width, row.length))) refuse("bad size");
if (!/^(?=.*S)(?=.*E)[# SE]+$/.test(rows.join(""))) refuse("bad squares");

let y = rows.findIndex((row) => row.includes("S"));
let x = rows[y].indexOf("S");
const steps = new Map([["w", [0, -1]], ["a", [-1, 0]], ["s", [0, 1]], ["d", [1, 0]]]);
const terminal = readline.createInterface({ input: process.stdin, output: process.stdout });
terminal.prompt();
terminal.on("line", (line) => {
  const key = line.trim().toLowerCase();
  const [right, down] = steps.get(key) ?? [0, 0];
  if (key === "q") return terminal.close();
  if (key === "m") {
    const draw = (row, n) => (n === y ? row.slice(0, x) + "X" + row.slice(x + 1) : row);
    console.log(rows.map(draw).join("\n"));
  } else if ((rows[y + down]?.[x + right] ?? "#") === "#") {
    console.log("blocked");
  } else {
    [x, y] = [x + right, y + down];
  }
  if (rows[y][x] !== "E") return terminal.prompt();
  console.log("escaped 🎉");
  terminal.close();
});

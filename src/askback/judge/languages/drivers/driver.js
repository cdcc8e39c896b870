const fs = require("fs"), vm = require("vm");
const problem = JSON.parse(process.argv[2]);
let steps = 0, most = Infinity;
const OVER = {};
globalThis.$step = () => { if (++steps > most) throw OVER; };
const reply = (value) => fs.writeSync(1, "\x1e\x1f" + JSON.stringify(value) + "\n");
vm.runInThisContext(fs.readFileSync(__dirname + "/solution.js", "utf8"));
reply({});
const chunk = Buffer.alloc(1 << 16);
for (let line = "", count; (count = fs.readSync(0, chunk)); ) {
  line += chunk.latin1Slice(0, count);
  if (!line.endsWith("\n")) continue;
  const [limit, , args] = JSON.parse(line);
  [line, steps, most] = ["", 0, limit];
  try { reply({ value: globalThis[problem.name](...args), steps }); }
  catch (error) { reply({ fault: error === OVER ? "steps" : "error", steps }); }
}

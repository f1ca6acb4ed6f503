// Times the npm package glicko2 on a history: node peer.js HISTORY.json REPEATS
const fs = require("fs");
const { Glicko2 } = require("glicko2");

const { players, weeks } = JSON.parse(fs.readFileSync(process.argv[2]));

function replay() {
  const engine = new Glicko2({ tau: 0.5, rating: 1500, rd: 350, vol: 0.06 });
  const field = Array.from({ length: players }, () => engine.makePlayer());
  for (const games of weeks) {
    engine.updateRatings(games.map(([first, second, score]) => [field[first], field[second], score]));
  }
  return field.map((player) => player.getRating());
}

replay();
const times = [];
for (let run = 0; run < Number(process.argv[3]); run++) {
  const start = performance.now();
  replay();
  times.push((performance.now() - start) / 1000);
}
console.log(times.sort((a, b) => a - b)[times.length >> 1]);

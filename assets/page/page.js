"use strict";
// Plays the pack that engine/page.py wrote into this file. A move is a cell's number, counted row by row.
// Each text is a literal passed to `tr`, by which the page's writer finds what to translate.

const pack = JSON.parse(document.getElementById("pack").textContent);
const levels = []; // each has the fields of the one before, but for those that it gives
for (const fields of pack.levels) levels.push({ ...levels.at(-1), ...fields });
const ui = Object.fromEntries([...document.querySelectorAll("[id]")].map((node) => [node.id, node]));
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
const LARGEST_CELL = 110; // pixels
const LEAST_PITCH = matchMedia("(pointer: coarse)").matches ? 26 : 14; // pixels between cells that are pressed
const SWIPE = 28; // pixels a move
const reducesMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;

// ---- Storage. Where the browser refuses it, progress lasts until the page is closed.

const STORE = "gridwright-1:";
const unsaved = new Map();

function load(key) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(STORE + key));
  } catch {
    return null;
  }
}

function save(key, value) {
  try {
    localStorage.setItem(STORE + key, JSON.stringify(value));
  } catch {
    unsaved.set(key, value);
  }
}

// ---- Words

const languages = Object.keys(pack.texts);
let language =
  [load("language"), ...navigator.languages]
    .map((wanted) => languages.find((code) => code.slice(0, 2) === String(wanted).slice(0, 2)))
    .find(Boolean) ?? "en";

function tr(template, values = {}) {
  const text = pack.texts[language][template] ?? template;
  return text.replace(/\{(\w+)(:,)?\}/g, (_, name) => values[name].toLocaleString("en"));
}

/** A few sentences make a paragraph, and more get a line each. */
function sentences(parts) {
  return parts.join(parts.length > 5 ? "\n" : " ").replaceAll("。 ", "。");
}

// ---- Drawing, with a cell as the unit

function draw(parent, tag, attributes = {}) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return parent.appendChild(node);
}

/** Browsers round or enlarge a font of less than a pixel, so text is set large and scaled down. */
function write(parent, text, x, y, size, attributes = {}) {
  const transform = `translate(${x} ${y}) scale(${size / 100})`;
  const node = draw(parent, "text", { transform, "font-size": 100, ...attributes });
  node.textContent = text;
  return node;
}

function frame(svg, [x, y, width, height], margin) {
  svg.replaceChildren();
  svg.setAttribute("viewBox", `${x - margin} ${y - margin} ${width + 2 * margin} ${height + 2 * margin}`);
}

// Each kind of board has these members:
//   start, after(position, move), isSolved(position)   `after` gives null for a move that is refused
//   show(position, before, move)                       `before` and `move` are given to animate a move
//   tapped(event, position), steered(way, position)    the move that a tap or an arrow key makes, or null
//   focus                                              the node to keep in view, if any
//   leastCell, isSteered                               pixels a cell before it scrolls; whether swipes are moves

class SnakeBoard {
  static pace = 260; // milliseconds a move
  static count = (n) => (n === 1 ? tr("{n:,} move", { n }) : tr("{n:,} moves", { n }));
  static help = () => tr("Swipe, tap, or use the arrow keys.");
  static refusal = () => tr("The snake cannot go there.");

  constructor(level, svg) {
    Object.assign(this, { level, svg, start: level.body, cols: level.size[0], leastCell: 0, isSteered: true });
    const [width, height] = level.size;
    frame(svg, [-0.5, -0.5, width, height], 0.03);
    draw(svg, "rect", { x: -0.5, y: -0.5, width, height, class: "floor" });
    const odd = [...level.stones].map((_, cell) => this.place(cell)).filter(([x, y]) => (x + y) % 2);
    draw(svg, "path", { d: odd.map(([x, y]) => `M${x - 0.5} ${y - 0.5}h1v1h-1z`).join(""), fill: "var(--odd-floor)" });
    draw(svg, "path", { d: this.walls(1), fill: "var(--stone-side)" });
    draw(svg, "path", { d: this.walls(0.88), fill: "var(--stone)" });
    const [cx, cy] = this.place(level.exit);
    const exit = { cx, cy, r: 0.42, stroke: "var(--exit)", "stroke-width": 0.076 };
    draw(svg, "circle", { ...exit, fill: this.isStone(level.exit) ? "none" : "#101217" });
    this.body = draw(svg, "g", { "stroke-linecap": "round" });
    draw(svg, "circle", { ...exit, fill: "none" });
    this.focus = draw(svg, "g");
    draw(this.focus, "circle", { r: 0.39, fill: "#57dc8a" });
    for (const side of [-0.165, 0.165]) {
      draw(this.focus, "circle", { cx: 0.1, cy: side, r: 0.115, fill: "#fff" });
      draw(this.focus, "circle", { cx: 0.135, cy: side, r: 0.06, fill: "#11151b" });
    }
  }

  place(cell) {
    return [cell % this.cols, Math.floor(cell / this.cols)];
  }

  isStone(cell) {
    return this.level.stones[cell] === "#";
  }

  /** Rounded stones of this height, with a bridge to each neighbour. */
  walls(height) {
    const [across, down, corner] = [0.52, height - 0.48, "a.24 .24 0 0 1"];
    let path = "";
    for (let cell = 0; cell < this.level.stones.length; cell++) {
      if (!this.isStone(cell)) continue;
      const [x, y] = this.place(cell);
      path += `M${x - 0.26} ${y - 0.5}h${across}${corner} .24 .24v${down}${corner} -.24 .24`;
      path += `h${-across}${corner} -.24 -.24v${-down}${corner} .24 -.24z`;
      if (x + 1 < this.cols && this.isStone(cell + 1)) path += `M${x} ${y - 0.5}h1v${height}h-1z`;
      if (this.isStone(cell + this.cols)) path += `M${x - 0.5} ${y}h1v1h-1z`;
    }
    return path;
  }

  after(body, cell) {
    const [[x, y], [headX, headY]] = [this.place(cell), this.place(body[0])];
    const isBeside = Math.abs(x - headX) + Math.abs(y - headY) === 1;
    const isFree = this.level.stones[cell] === "." && !body.slice(0, this.level.solid).includes(cell);
    return isBeside && isFree ? [cell, ...body.slice(0, -1)] : null;
  }

  isSolved(body) {
    return body[0] === this.level.exit;
  }

  steered([across, down], body) {
    const x = this.place(body[0])[0] + across;
    return x < 0 || x >= this.cols ? -1 : body[0] + across + down * this.cols;
  }

  /** A tap anywhere moves the head toward it, since a cell may be too small for a finger. */
  tapped(event, body) {
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.svg.getScreenCTM().inverse());
    const [x, y] = this.place(body[0]);
    const [across, down] = [point.x - x, point.y - y];
    return Math.max(Math.abs(across), Math.abs(down)) > 0.5 ? this.steered(mainWay(across, down), body) : null;
  }

  show(body, before) {
    cancelAnimationFrame(this.animation);
    if (!before || reducesMotion) return this.drawSnake(body, 0);
    const began = performance.now();
    const slide = () => {
      const behind = Math.max(0, 1 - (performance.now() - began) / 130);
      this.drawSnake([...body, before.at(-1)], behind);
      if (behind) this.animation = requestAnimationFrame(slide);
    };
    slide();
  }

  /** Draw the snake along a trail of cells, with its head so far behind the first. */
  drawSnake(trail, behind) {
    const at = (distance) => {
      const index = Math.min(Math.floor(distance + behind), trail.length - 1);
      const [from, to] = [this.place(trail[index]), this.place(trail[index + 1] ?? trail[index])];
      return from.map((start, axis) => start + (to[axis] - start) * (distance + behind - index));
    };
    const length = this.start.length - 1;
    const pieces = length < 40 ? 8 * length : length;
    this.body.replaceChildren();
    for (let piece = 0; piece < pieces; piece++) {
      const share = (piece + 0.5) / pieces; // of the way from the tail
      const [[x1, y1], [x2, y2]] = [piece, piece + 1].map((end) => at(length * (1 - end / pieces)));
      const stroke = `rgb(${31 + 32 * share} ${148 + 60 * share} ${136 - 13 * share})`;
      const width = 0.38 + 0.28 * Math.min(1, (share * length) / Math.min(length, 6));
      draw(this.body, "line", { x1, y1, x2, y2, stroke, "stroke-width": width });
    }
    const [[x, y], [neckX, neckY]] = [at(0), at(1)];
    const turn = trail.length > 1 ? (Math.atan2(y - neckY, x - neckX) * 180) / Math.PI : -90;
    this.focus.setAttribute("transform", `translate(${x} ${y}) rotate(${turn})`);
  }
}

function mainWay(across, down) {
  return Math.abs(across) > Math.abs(down) ? [Math.sign(across), 0] : [0, Math.sign(down)];
}

/** Knows no rules. A press steps the lights that the level lists for it, and the level lists the endings. */
class LightsBoard {
  static pace = 650;
  static count = (n) => (n === 1 ? tr("{n:,} press", { n }) : tr("{n:,} presses", { n }));
  static help = () => tr("Tap or click, or use the arrow keys and Space.");
  static refusal = () => tr("That cannot be pressed.");

  constructor(level, svg) {
    Object.assign(this, {
      level,
      svg,
      start: level.start,
      cursor: null,
      leastCell: LEAST_PITCH / level.pitch,
      isSteered: false,
    });
    const [x, y, width, height] = level.plate;
    frame(svg, level.plate, 0.03);
    draw(svg, "rect", { x, y, width, height, rx: 0.26, class: level.wrapped ? "plate wrapped" : "plate" });
    this.cells = [...level.start].map((letter, cell) => (letter === "_" ? null : this.drawCell(cell)));
    this.pressable = [...this.cells.keys()].filter((cell) => this.changesOf(cell));
    this.wires = level.wires.map((wire) => {
      const node = draw(svg, "path", {
        d: wire.path,
        class: "wire",
        "marker-end": level.arrowheads && wire.from.length === 1 ? "url(#tip)" : "none",
      });
      return { node, from: wire.from };
    });
    for (const [text, x, y] of level.tags) {
      draw(svg, "rect", { x: x - 0.21, y: y - 0.14, width: 0.42, height: 0.28, rx: 0.11, class: "tag" });
      write(svg, text, x, y, 0.2, { class: "label" });
    }
    for (const [text, x, y] of Object.values(level.words[language].labels)) {
      const ems = [...text].reduce((sum, letter) => sum + (letter > "\u2e7f" ? 1 : 0.6), 0);
      write(svg, text, x, y, Math.min(0.24, (0.92 * level.pitch) / ems), { class: "label" });
    }
  }

  drawCell(cell) {
    const { outline, x, y, target } = this.level;
    const node = draw(this.svg, "g", { transform: `translate(${x[cell]} ${y[cell]})`, "data-cell": cell });
    const isButton = this.start[cell] === "+";
    if (isButton) for (const part of this.level.button) draw(node, "path", part);
    const showState = isButton ? () => {} : this.drawLamp(node);
    if (target && !isButton) {
      const corner = draw(node, "g", { transform: "translate(.24 -.24) scale(.34)" });
      draw(corner, "path", { d: outline, stroke: "#8892a6", "stroke-width": 0.22 });
      this.drawLamp(corner, 1.7)(target[cell]);
    }
    if (this.changesOf(cell)) node.classList.add("pressable");
    else if (this.level.padlocks) {
      const d = "M-.31 .2v-.03a.045 .045 0 0 1 .09 0v.03h.025v.11h-.14v-.11z";
      draw(node, "path", { d, fill: "#dde3ee", stroke: "var(--plate)", "stroke-width": 0.02 });
    }
    if (isButton) draw(node, "rect", { x: -0.5, y: -0.5, width: 1, height: 1, rx: 0.2, class: "ring" });
    else draw(node, "path", { d: outline, class: "ring", transform: "scale(1.08)" });
    return { node, showState };
  }

  /** Draw a lamp, and return the function that gives it a state. */
  drawLamp(parent, markScale = 1) {
    const { outline, faces } = this.level;
    const group = draw(parent, "g");
    const lamp = draw(group, "path", { d: outline, class: "lamp" });
    draw(group, "path", { d: outline, class: "shine" });
    const digit = faces[0].digit && write(group, "", 0, 0, 0.42 * markScale);
    const arrow =
      "turn" in faces[0] && draw(group, "path", { d: "M0-.31.24-.02H.09V.29H-.09V-.02H-.24z", class: "arrow" });
    let angle = 0;
    return (state) => {
      const face = faces[state];
      group.classList.toggle("lit", face.glows);
      lamp.style.fill = lamp.style.stroke = face.colour;
      if (digit) [digit.textContent, digit.style.fill] = [face.digit, face.ink];
      if (arrow) {
        angle += ((((face.turn - angle) % 360) + 539) % 360) - 179; // the short way round
        [arrow.style.rotate, arrow.style.fill] = [`${angle}deg`, face.ink];
      }
    };
  }

  /** Draw what the rules refer to: the order of the colours, and the picture of a flip. */
  drawKey(svg) {
    const { order, flip } = this.level;
    const rows = Math.max(1, flip.length / 2);
    const width = order.length + (flip[0]?.length ?? 0) / 2;
    frame(svg, [-0.5, -0.5, width, rows], 0);
    order.forEach((state) =>
      this.drawLamp(draw(svg, "g", { transform: `translate(${state} ${(rows - 1) / 2})` }))(state),
    );
    flip.forEach((row, down) => {
      [...row].forEach((mark, across) => {
        const [x, y] = [order.length + across / 2 - 0.47, down / 2 - 0.47];
        draw(svg, "rect", {
          x,
          y,
          width: 0.44,
          height: 0.44,
          rx: 0.1,
          fill: mark === "1" ? "var(--accent)" : "var(--border)",
        });
      });
    });
    return [width, rows];
  }

  /** The lights that a press changes, each once for every step; undefined if it cannot be pressed. */
  changesOf(cell) {
    return this.level.changes[this.level.presses[cell]]?.map((offset) => cell + offset);
  }

  after(position, cell) {
    const lights = this.changesOf(cell);
    if (!lights) return null;
    const states = [...position];
    for (const light of lights) states[light] = (Number(states[light]) + 1) % this.level.faces.length;
    return states.join("");
  }

  isSolved(position) {
    return this.level.endings.includes(position);
  }

  tapped(event) {
    const cell = event.target.closest("[data-cell]")?.dataset.cell;
    return cell === undefined ? null : Number(cell);
  }

  /** Move the cursor. Left and Right go through all the cells, whatever the shape; Up and Down take the nearest. */
  steered([across, down]) {
    const { pressable, cursor } = this;
    const { x, y } = this.level;
    let next = pressable[0];
    if (cursor !== null && across) next = pressable.at((pressable.indexOf(cursor) + across) % pressable.length);
    if (cursor !== null && down) {
      const gap = (cell) => Math.hypot(1.5 * (x[cell] - x[cursor]), y[cell] - y[cursor]);
      next = pressable.filter((cell) => (y[cell] - y[cursor]) * down > 0.1).sort((a, b) => gap(a) - gap(b))[0];
    }
    this.point(next ?? cursor);
    return null;
  }

  /** Put the cursor on a cell or on none, and mark what a press there changes. */
  point(cell) {
    this.cursor = this.pressable.includes(cell) ? cell : null;
    for (const marked of this.svg.querySelectorAll(".reached, .cursor")) marked.classList.remove("reached", "cursor");
    if (this.cursor === null) return;
    for (const light of this.changesOf(cell)) this.cells[light].node.classList.add("reached");
    for (const wire of this.wires) wire.node.classList.toggle("reached", wire.from.includes(cell));
    this.focus = this.cells[cell].node;
    this.focus.classList.add("cursor");
  }

  show(position, before, move) {
    this.cells.forEach((cell, index) => position[index] !== this.shown?.[index] && cell?.showState(position[index]));
    this.shown = position;
    if (!before) return;
    this.focus = this.cells[move].node;
    this.ripple?.remove();
    this.ripple = draw(this.svg, "g", { transform: this.focus.getAttribute("transform") });
    draw(this.ripple, "circle", { r: 1.2, class: "ripple" });
  }
}

const KINDS = { snake: SnakeBoard, lights: LightsBoard };

// ---- The game

let index; // of the level shown
let board;
let game; // { moves, hinted, positions }
let scoreToBeat = null;
let watch = null; // { step, timer } while the solution is shown

const level = () => levels[index];
const kind = () => KINDS[level().kind];
const position = () => game.positions.at(-1);
const isWon = () => game.moves.length > 0 && board.isSolved(position());
const score = () => ({ moves: game.moves.length, hinted: game.hinted });
const nameOf = (at) => levels[at].name || `${tr("Level")} ${at + 1}`;
const isBetter = (one, other) => (one.hinted === other.hinted ? one.moves < other.moves : other.hinted);
const gradeOf = ({ hinted, moves }, par) => (hinted ? "hinted" : moves === par ? "perfect" : "solved");

function bestOf(at) {
  const best = load(levels[at].id)?.best;
  return Number.isInteger(best?.moves) ? best : null;
}

/** The positions along these moves, as far as they are legal. */
function replay(moves) {
  const positions = [board.start];
  for (const move of moves) {
    const next = Number.isInteger(move) && board.after(positions.at(-1), move);
    if (!next) break;
    positions.push(next);
  }
  return positions;
}

function openLevel(at) {
  stopTimer();
  [index, watch] = [at, null];
  save(`level:${pack.id}`, at);
  drawBoard();
  const stored = load(level().id);
  const moves = Array.isArray(stored?.moves) ? stored.moves : [];
  const positions = replay(moves);
  game = { moves: moves.slice(0, positions.length - 1), hinted: stored?.hinted === true, positions };
  document.body.classList.remove("choosing");
  showGame();
  ui.levels.children[at].scrollIntoView({ block: "nearest" });
}

function drawBoard() {
  board = new (kind())(level(), ui.board);
  document.body.classList.toggle("steered", board.isSteered);
  const [width, height] = board.drawKey?.(ui.key) ?? [0, 0];
  ui.key.style.cssText = width ? `width: ${26 * width}px; height: ${26 * height}px` : "display: none";
  ui.rules.textContent = sentences(level().words[language].rules);
  fitBoard();
}

/** Fill the stage, but keep cells large enough to tap. A board that is then too large scrolls. */
function fitBoard() {
  const { width, height } = ui.board.viewBox.baseVal;
  const fitting = Math.min((ui.stage.clientWidth - 28) / width, (ui.stage.clientHeight - 16) / height);
  const cell = Math.max(board.leastCell, Math.min(LARGEST_CELL, fitting));
  ui.board.style.cssText = `width: ${width * cell}px; height: ${height * cell}px`;
}

function move(cell) {
  if (cell === null || watch || board.isSolved(position())) return;
  const [before, next] = [position(), board.after(position(), cell)];
  if (!next) return showStatus(kind().refusal(), "bad");
  game.moves.push(cell);
  game.positions.push(next);
  keepGame();
  showGame(before, cell);
}

function undo() {
  if (watch || !game.moves.length) return;
  game.moves.pop();
  game.positions.pop();
  keepGame();
  showGame();
}

function restart() {
  if (watch) return;
  game = { moves: [], hinted: false, positions: [board.start] };
  keepGame();
  showGame();
}

/** Store the game if it is in progress, and its score if it is the best so far. */
function keepGame() {
  scoreToBeat = bestOf(index);
  if (!isWon()) save(level().id, { best: scoreToBeat, moves: game.moves, hinted: game.hinted });
  else save(level().id, { best: !scoreToBeat || isBetter(score(), scoreToBeat) ? score() : scoreToBeat });
}

/** The next level. After the last, it is the first that was never won. */
function nextLevel() {
  return index + 1 < levels.length
    ? index + 1
    : levels.findIndex((each, at) => at !== index && each.par && !bestOf(at));
}

function goOn() {
  if (nextLevel() >= 0) openLevel(nextLevel());
}

function toggleSolution() {
  stopTimer();
  if (watch || !level().solution) {
    watch = null;
  } else {
    if (isWon()) restart();
    game.hinted = true;
    keepGame();
    watch = { step: 0, positions: replay(level().solution) };
    togglePause();
  }
  showGame();
}

function stopTimer() {
  if (watch) watch.timer = clearInterval(watch.timer);
}

function togglePause() {
  if (watch.timer) {
    stopTimer();
  } else {
    watch.step %= level().par;
    watch.timer = setInterval(() => stepSolution(1, true), kind().pace);
  }
  showGame();
}

function stepSolution(by, keepsPlaying = false) {
  const from = watch.step;
  watch.step = Math.min(Math.max(from + by, 0), level().par);
  if (!keepsPlaying || watch.step === level().par) stopTimer();
  if (watch.step > from) showGame(watch.positions[from], level().solution[from]);
  else showGame();
}

// ---- Showing it

function showGame(before, cell) {
  const { par, solution } = level();
  board.show(watch ? watch.positions[watch.step] : position(), before, cell);
  if (watch) board.point?.(solution[watch.step]);
  else if (ui.playing.hidden) board.point?.(null); // the solution was shown until now
  reveal();
  const made = kind().count(watch ? watch.step : game.moves.length);
  ui.name.textContent = nameOf(index);
  ui.score.textContent = par === null ? made : tr("{made}, par {par:,}", { made, par });
  ui.place.textContent = tr("{number:,} of {total:,}", { number: index + 1, total: levels.length });
  [ui.playing.hidden, ui.watching.hidden] = [Boolean(watch), !watch];
  ui.undo.disabled = !game.moves.length;
  ui.restart.disabled = !game.moves.length && !game.hinted;
  ui.solution.hidden = !levels.some((each) => each.solution);
  ui.solution.disabled = !solution;
  ui.next.disabled = ui.onward.hidden = nextLevel() < 0;
  ui.pause.classList.toggle("paused", !watch?.timer);
  ui.pause.lastChild.textContent = watch?.timer ? tr("Pause") : tr("Go On");
  if (watch) showStatus(tr("This is a shortest solution."));
  else if (par === null) showStatus(tr("This puzzle has no solution."), "bad");
  else if (par === 0) showStatus(tr("This board is solved as it stands."));
  else showStatus(game.moves.length ? "" : kind().help());
  showWin();
  if (!before || isWon()) showLevels();
}

/** Scroll to the head or the cursor. */
function reveal() {
  board.focus?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function showStatus(text, style = "") {
  [ui.status.textContent, ui.status.className] = [text, style];
}

function badge(grade) {
  const node = ui.badge.content.firstChild.cloneNode(true);
  node.classList.add(grade);
  return node;
}

function tally() {
  const winnable = [...levels.keys()].filter((at) => levels[at].par);
  const [solved, total] = [winnable.filter(bestOf).length, winnable.length];
  if (total < 2) return "";
  return solved === total
    ? tr("All {total:,} levels are solved!", { total })
    : tr("{solved:,} of {total:,} solved", { solved, total });
}

function showWin() {
  ui.win.hidden = !isWon();
  if (ui.win.hidden) return;
  const [made, par] = [kind().count(game.moves.length), level().par];
  const grade = gradeOf(score(), par);
  const titles = { perfect: tr("Perfect!"), solved: tr("Solved!"), hinted: tr("Solved with hints") };
  ui["win-badge"].replaceChildren(badge(grade));
  ui["win-title"].textContent = titles[grade];
  ui["win-result"].textContent =
    game.moves.length === par
      ? tr("{made}, and it cannot be done in fewer.", { made })
      : tr("{made}. It can be done in {par:,}.", { made, par });
  ui["win-best"].textContent = scoreToBeat && isBetter(score(), scoreToBeat) ? tr("A new personal best!") : "";
  ui["win-tally"].textContent = tally();
}

function showLevels() {
  ui.tally.textContent = tally();
  ui.levels.querySelectorAll("button").forEach((row, at) => {
    const [name, count, personal] = row.querySelector("div").children;
    const [best, { par }] = [bestOf(at), levels[at]];
    row.setAttribute("aria-current", at === index);
    name.textContent = nameOf(at);
    count.textContent = par === null ? tr("No solution") : KINDS[levels[at].kind].count(par);
    personal.textContent = "";
    row.querySelector(".badge")?.remove();
    if (!best) return;
    personal.textContent = best.hinted ? tr("With hints: {moves:,}", best) : tr("Your best: {moves:,}", best);
    row.append(badge(gradeOf(best, par)));
  });
}

/** Make the list's rows. Each gets its picture when it first comes into view. */
function makeLevels() {
  const inView = new IntersectionObserver((changes) => {
    for (const { target: row } of changes.filter((change) => change.isIntersecting)) {
      const shown = levels[row.value];
      const picture = new KINDS[shown.kind](shown, row.firstChild);
      picture.show(picture.start);
      inView.unobserve(row);
    }
  });
  for (const at of levels.keys()) {
    ui.levels.insertAdjacentHTML(
      "beforeend",
      '<li><button><svg aria-hidden="true"></svg><div><b></b><small></small><small></small>',
    );
    const row = ui.levels.lastChild.firstChild;
    row.value = at;
    onClick(row, () => openLevel(at));
    inView.observe(row);
  }
}

const otherLanguage = () => languages[(languages.indexOf(language) + 1) % languages.length];

function showLanguage() {
  document.documentElement.lang = language;
  const captions = {
    undo: tr("Undo"),
    restart: tr("Restart"),
    solution: tr("Answer"),
    next: tr("Next"),
    "step-back": tr("Step back"),
    "step-on": tr("Step forward"),
    resume: tr("My Game"),
    again: tr("Play Again"),
    onward: tr("Next Level"),
    forget: tr("Forget My Progress"),
    language: new Intl.DisplayNames(otherLanguage(), { type: "language" }).of(otherLanguage().slice(0, 2)),
  };
  for (const [id, text] of Object.entries(captions)) (ui[id].querySelector("span") ?? ui[id]).textContent = text;
  ui["hide-levels"].setAttribute("aria-label", tr("Close"));
  ui.board.setAttribute("aria-label", tr("Board"));
}

function switchLanguage() {
  language = otherLanguage();
  save("language", language);
  showLanguage();
  drawBoard();
  showGame();
}

function forget() {
  if (!confirm(tr("Forget your games and personal bests on these levels?"))) return;
  for (const each of levels) save(each.id, {});
  openLevel(0);
}

// ---- Input

/** After a click the keys go to the board again. A button that was worked by keyboard keeps them while it shows. */
function onClick(button, action) {
  button.addEventListener("click", (event) => {
    action();
    const [isByPointer, isLevel] = [event.detail > 0, ui.levels.contains(button)];
    if (isByPointer || isLevel || button.disabled || !button.offsetParent) ui.board.focus({ preventScroll: true });
  });
}

function useKey(event) {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const confirms = key === " " || key === "Enter";
  const isChord = event.altKey || ((event.ctrlKey || event.metaKey) && key !== "z");
  if (isChord || (confirms && event.target.closest("button"))) return;
  if (!ui.board.getClientRects().length) return key === "Escape" && document.body.classList.remove("choosing");
  if (key in ARROWS) {
    ui.board.focus({ preventScroll: true });
    if (watch) stepSolution(ARROWS[key][0] + ARROWS[key][1]);
    else move(board.steered(ARROWS[key], position()));
    reveal();
  } else if (confirms) {
    if (watch) togglePause();
    else if (!board.isSolved(position())) move(board.cursor ?? null);
    else if (key === "Enter" && !event.repeat) goOn();
  } else if (key === "z" || key === "Backspace") undo();
  else if (key === "r") restart();
  else if (key === "a" || (key === "Escape" && watch)) toggleSolution();
  else if (key === "n" || key === "PageDown") goOn();
  else if (key === "p" || key === "PageUp") openLevel(Math.max(index - 1, 0));
  else return;
  event.preventDefault();
}

let swipe = null; // where the finger last made a move, and whether it has made any

ui.scroller.addEventListener("pointerdown", (event) => {
  swipe = board.isSteered && event.isPrimary && !event.button ? { from: event, hasMoved: false } : null;
});
ui.scroller.addEventListener("pointermove", (event) => {
  if (event.pointerType === "mouse" && !watch) board.point?.(board.tapped(event));
  if (!swipe || !event.buttons) return;
  const [across, down] = [event.clientX - swipe.from.clientX, event.clientY - swipe.from.clientY];
  const cell = ui.board.getScreenCTM().a;
  if (Math.hypot(across, down) < (swipe.hasMoved ? Math.max(cell, 2 * SWIPE) : SWIPE)) return;
  swipe = { from: event, hasMoved: true };
  move(board.steered(mainWay(across, down), position()));
});
ui.board.addEventListener("pointerleave", () => watch || board.point?.(null));
// A steered board takes no clicks: a browser drops the one after a swipe, and may send the last to the win's card.
ui.scroller.addEventListener("touchend", (event) => board.isSteered && event.cancelable && event.preventDefault());
ui.scroller.addEventListener("pointerup", (event) => {
  if (swipe && !swipe.hasMoved) move(board.tapped(event, position()));
  swipe = null;
});
ui.board.addEventListener("click", (event) => board.isSteered || move(board.tapped(event)));
document.addEventListener("keydown", useKey);

const buttons = {
  undo,
  restart,
  again: restart,
  next: goOn,
  onward: goOn,
  solution: toggleSolution,
  resume: toggleSolution,
  pause: togglePause,
  "step-back": () => stepSolution(-1),
  "step-on": () => stepSolution(1),
  "show-levels": () => {
    document.body.classList.add("choosing");
    ui.levels.children[index].firstChild.focus();
  },
  "hide-levels": () => document.body.classList.remove("choosing"),
  language: switchLanguage,
  forget,
};
for (const [id, action] of Object.entries(buttons)) onClick(ui[id], action);

makeLevels();
showLanguage();
const lastLevel = load(`level:${pack.id}`);
openLevel(Number.isInteger(lastLevel) && lastLevel in levels ? lastLevel : 0);
new ResizeObserver(fitBoard).observe(ui.stage);

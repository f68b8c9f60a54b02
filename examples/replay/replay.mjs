// A page that keeps no state but the log. Run it with: npm run example
import { createSession, memoryJournal, perform } from "hangman";
import { machine, patternOf, replay, viewOf } from "hangman/engine";

const journal = memoryJournal();
const session = createSession({ journal });
const slider = /** @type {HTMLInputElement} */ (document.querySelector("input"));
/** @type {import("hangman/engine").RoundEvent[]} */
let events = [];

/** @param {string} id @param {...(Node | string)} children */
const fill = (id, ...children) => document.getElementById(id)?.replaceChildren(...children);

/** @param {string} tag @param {string} textContent @param {object} properties */
const element = (tag, textContent, properties) =>
  Object.assign(document.createElement(tag), { textContent, ...properties });

/** @param {import("hangman/engine").RoundView["keys"][number]} key @param {boolean} isLive */
const keyButton = ({ letter, state }, isLive) =>
  element("button", letter, {
    disabled: !isLive || state !== "untried",
    onclick: () => play({ type: "move", typed: letter }),
  });

/** The log holds the secret, which no view does. @param {object} event @param {boolean} isOver */
function eventText(event, isOver) {
  const left = isOver ? ["rules"] : ["rules", "word", "clue"];
  return JSON.stringify(event, (name, value) => (left.includes(name) ? "…" : value));
}

/** The present is drawn like the past: by replaying as many events as the slider says. */
function draw() {
  const count = slider.valueAsNumber;
  const past = replay(events.slice(0, count));
  if (!past.ok) throw new Error(past.reason);
  const { screen, round } = viewOf(past.game);
  const isOver = session.view().screen !== "playing";
  const isLive = count === events.length && !isOver;

  fill("word", round ? (round.word ?? patternOf(round)) : "");
  fill("status", round ? `Chances left: ${round.chancesLeft}` : "No round has started.");
  fill("keys", ...(round?.keys ?? []).map((key) => keyButton(key, isLive)));
  const states = Object.keys(machine.states);
  fill("states", ...states.map((name) => element("li", name, { ariaCurrent: name === screen })));
  const lines = events.map((event) => eventText(event, isOver));
  fill("log", ...lines.map((line, at) => element("li", line, { ariaCurrent: at === count - 1 })));
}

/** The session judges a command, and appends what comes of it. @param {import("hangman").Command} command */
async function play(command) {
  const { id } = await perform(session, command);
  const records = /** @type {{ event: typeof events[number] }[]} */ (await journal.read(id ?? ""));
  events = records.map(({ event }) => event);
  slider.max = String(events.length);
  slider.value = slider.max;
  draw();
}

function start() {
  session.send({ type: "menu" });
  return play({ type: "start" });
}

slider.addEventListener("input", draw);
document.getElementById("start")?.addEventListener("click", start);
start();

// The keypads, which write into plain fields. This is served last, in one script with the rest.

const cardsIn = (keypad) => one("input", keypad).value.split(/[\s,+]+/).filter(Boolean);
const namesIn = (players) =>
  one("textarea", players).value.split("\n").map((name) => name.trim()).filter(Boolean);

function write(field, text) {
  field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

function pressKey(tap) {
  const key = tap.target.closest(".keypad button");
  if (!key) return;
  const keypad = key.closest(".keypad");
  let cards = cardsIn(keypad).filter((card) => card !== "none");
  if (key.dataset.card === "none") cards = ["none"];
  else if (key.dataset.card) cards.push(key.dataset.card);
  else cards.pop();
  write(one("input", keypad), cards.join(" "));
}

function showWorth(keypad) {
  const keys = all("[data-card]", keypad);
  const worthOf = (card) => {
    // Only an Ace's key has a suit.
    const key = keys.find((own) => [card, card.slice(0, -1)].includes(own.dataset.card));
    return key ? Number(key.dataset.worth) : NaN;
  };
  const worths = cardsIn(keypad).map(worthOf);
  const sum = worths.reduce((total, worth) => total + worth, 0);
  one("output", keypad).textContent = worths.length && !Number.isNaN(sum) ? `= ${sum}` : "";
  const field = one("input", keypad);
  field.scrollLeft = field.scrollWidth;
}

function pickPlayer(tap) {
  const button = tap.target.closest("[data-name]");
  if (!button) return;
  const { name } = button.dataset;
  const players = button.closest(".players");
  const seated = namesIn(players);
  const names = seated.includes(name) ? seated.filter((own) => own !== name) : [...seated, name];
  write(one("textarea", players), names.map((own) => `${own}\n`).join(""));
}

function showSeating(players) {
  const seated = namesIn(players);
  for (const button of all("[data-name]", players)) {
    button.setAttribute("aria-pressed", seated.includes(button.dataset.name));
  }
  one("textarea", players).rows = Math.max(4, seated.length + 1);
  if (one(".partners")) showPartners(seated.join().split(/\s*,\s*/));
}

/** Offers each number of sides that divides the table, with partners spread evenly round it. */
function showPartners(names) {
  const [alone, ...choices] = all("[name=sides]");
  one(".partners").hidden = names.length < 4;
  for (const choice of choices) {
    const count = Number(choice.value);
    const side = (_, first) => names.filter((_, seat) => seat % count === first).join(" & ");
    choice.parentNode.hidden = count >= names.length || names.length % count > 0;
    choice.nextSibling.textContent = Array.from({ length: count }, side).join(" v ");
    if (choice.parentNode.hidden && choice.checked) alone.checked = true;
  }
}

/** A phone's number keys have no signs, so these go into the score being typed. */
function pressSign(tap) {
  const field = document.activeElement;
  if (!tap.target.dataset.sign) return;
  // This keeps the keyboard open.
  tap.preventDefault();
  if (field.matches(".score > input")) write(field, field.value + tap.target.dataset.sign);
}

function showSum(score) {
  let typed = one("[inputmode]", score).value.replace(/\s/g, "");
  if (one("[type=checkbox]", score).checked) typed = typed.replace(/^[+-]?/, "-");
  const terms = typed.match(/[+-]?\d+([*x×]-?\d+)*/gi) || [];
  const product = (term) => term.split(/[*x×]/i).reduce((so, factor) => so * factor, 1);
  const sum = terms.reduce((total, term) => total + product(term), 0);
  one("output", score).textContent = /\d\D+\d/.test(typed) ? `= ${sum}` : "";
}

/** A title that has been played before brings its own answer to which total wins. */
function showWinningTotal(field) {
  const isTyped = (option) => option.value.toLowerCase() === field.value.trim().toLowerCase();
  const known = all("#titles option").find(isTyped);
  for (const choice of all("[name=low-wins]")) {
    if (known) choice.checked = choice.value === known.dataset.lowWins;
    else if (field.wasKnown) choice.checked = false;
  }
  field.wasKnown = Boolean(known);
}

function noteInput({ target }) {
  const part = target.closest("[data-part]");
  if (part) keepDraft(Object.assign(part, { touchedAt: Date.now() }));
  if (target.name === "title") showWinningTotal(target);
  all(".score", target.form).forEach(showSum);
  all(".keypad", target.form).forEach(showWorth);
  all(".players", target.form).forEach(showSeating);
}

for (const handler of [pressKey, pickPlayer]) document.addEventListener("click", handler);
document.addEventListener("mousedown", pressSign);
document.addEventListener("input", noteInput);
prepare();
recallPlayer();
history.replaceState(null, "", page().dataset.address);
keepListening();

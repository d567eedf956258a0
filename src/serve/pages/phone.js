// Keeps a page live, and sends its forms without leaving it. The server draws every page and
// knows every rule: this only fetches pages, swaps them in, and works the keypads.
"use strict";

const SILENCE_MS = 6000; // The laptop sends a heartbeat every two seconds.
const RETRY_MS = 1000;
const PATIENCE_MS = 20000;
const HIDDEN_MS = 60000;
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 24;
const STALE = "Cannot reach the laptop, so these scores may be stale. Trying again…";
const UNCONFIRMED = "The laptop did not confirm that. Try again: it will not be entered twice.";
const OVERTAKEN = "The game has moved on, and what you had tapped was not entered.";

const one = (selector, within = document) => within.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const page = () => one("#page");

function say(banner, words) {
  if (one(banner).textContent !== words) one(banner).textContent = words;
}

// Fetching pages

/** The laptop answered, but with a sentence and no page. */
class Trouble extends Error {}

async function request(address, options = {}) {
  const stop = new AbortController();
  setTimeout(() => stop.abort(), PATIENCE_MS);
  const response = await fetch(address, { ...options, signal: stop.signal });
  const text = await response.text();
  const answer = new DOMParser().parseFromString(text, "text/html");
  if (!one("#page", answer)) throw troubleWith(response, text);
  return answer;
}

function troubleWith(response, text) {
  const outdated = "This link no longer works, so these scores are stale. Scan the new code.";
  return new Trouble(response.status === 404 ? outdated : text);
}

const explain = (error, otherwise) => (error instanceof Trouble && error.message) || otherwise;

/** Counts what the user has asked for, so that an older answer never replaces a newer one. */
let turn = 0;
let isSending = false;
let isBehind = false;
let isRefreshing = false;

async function refresh() {
  isBehind = true;
  if (isRefreshing) return;
  isRefreshing = true;
  while (isBehind && !isSending) {
    isBehind = false;
    const asked = turn;
    try {
      const answer = await request(page().dataset.address);
      if (asked === turn && !isSending) update(answer);
      else isBehind = true;
      if (isListening) say("#stale", "");
    } catch (error) {
      say("#stale", explain(error, STALE));
      isBehind = true;
      await pause(RETRY_MS);
    }
  }
  isRefreshing = false;
}

/** Fetches the page that a tap leads to. Returns whether it came. */
async function go(address, options, failure) {
  isSending = true;
  document.body.classList.add("sending");
  try {
    const answer = await request(address, options);
    say("#trouble", "");
    show(answer);
    return true;
  } catch (error) {
    say("#trouble", explain(error, failure));
    return false;
  } finally {
    turn += 1;
    isSending = false;
    document.body.classList.remove("sending");
    if (isBehind) refresh();
  }
}

// Swapping pages

function show(answer) {
  const scrolled = all(".scroll, .seats").map((element) => element.scrollLeft);
  page().replaceWith(one("#page", answer));
  all(".scroll, .seats").forEach((element, index) => (element.scrollLeft = scrolled[index] ?? 0));
  document.title = answer.title;
  prepare();
}

/** Takes in a change made elsewhere, and disturbs as little as it can. */
function update(answer) {
  const version = page().dataset.version;
  if (version && version === one("#page", answer).dataset.version) {
    for (const part of all("[data-live]", answer)) {
      const shown = document.getElementById(part.id);
      if (shown?.innerHTML !== part.innerHTML) shown?.replaceWith(part);
    }
    return;
  }
  const touched = all("form[data-touched]");
  const focused = document.activeElement;
  const opened = all("details").map((details) => details.open);
  const lost = touched.filter((form) => !carryOver(form, answer));
  const wasUnconfirmed = one("#trouble").textContent === UNCONFIRMED;
  say("#trouble", lost.length && !wasUnconfirmed ? OVERTAKEN : "");
  show(answer);
  all("details").forEach((details, index) => (details.open ||= opened[index]));
  if (focused.id) document.getElementById(focused.id)?.focus({ preventScroll: true });
  say("#spoken", one(".board, .seats")?.textContent ?? "");
}

/** Moves what was entered to the new page, if that still has a form for the same thing. */
function carryOver(form, answer) {
  const twin = all("form", answer).find((other) => other.dataset.about === form.dataset.about);
  if (!twin) return false;
  const controls = (within) => all("input:not([type=hidden]), textarea", within);
  const fresh = controls(twin);
  if (fresh.length !== controls(form).length) return false;
  controls(form).forEach((control, index) => {
    if (control.value !== control.defaultValue) fresh[index].value = control.value;
    if (control.checked) fresh[index].checked = true;
  });
  twin.dataset.touched = "";
  return true;
}

function prepare() {
  for (const keypad of all(".keypad")) {
    one("input", keypad).inputMode = "none";
    showWorth(keypad);
  }
  all(".players").forEach(showSeating);
  const seat = one(".seats [aria-current]");
  if (seat) {
    const row = seat.parentElement;
    row.scrollLeft = seat.offsetLeft - row.offsetLeft - (row.clientWidth - seat.clientWidth) / 2;
  }
}

/** Brings a refusal into view, or else the top of the page, and says what happened. */
function arrive() {
  const refusal = one(".refusal");
  if (refusal) {
    refusal.scrollIntoView({ block: "nearest" });
  } else {
    scrollTo(0, 0);
  }
  (refusal ?? one(".entry h2") ?? one("h1"))?.focus({ preventScroll: true });
  say("#spoken", all(".news, .warning").map((notice) => notice.textContent).join(" "));
}

// Taps

let lastSave = { timeStamp: -Infinity };

// The next player's form comes so fast that the second half of a double tap would land on it.
function guardAgainstDoubleTap(tap) {
  const isPointer = tap.detail > 0;
  if (!isPointer) return;
  const distance = Math.hypot(tap.clientX - lastSave.clientX, tap.clientY - lastSave.clientY);
  if (tap.timeStamp - lastSave.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PX) {
    tap.preventDefault();
    tap.stopImmediatePropagation();
  } else if (tap.target.closest("button")?.type === "submit") {
    lastSave = tap;
  }
}

async function send(event) {
  event.preventDefault();
  if (isSending) return;
  const body = new URLSearchParams(new FormData(event.target));
  if (event.submitter?.name) body.set(event.submitter.name, event.submitter.value);
  if (await go("./", { method: "POST", body }, UNCONFIRMED)) {
    history.replaceState(null, "", page().dataset.address);
    arrive();
  }
}

async function follow(tap) {
  const link = tap.target.closest("a[href^='./']");
  if (!link || tap.ctrlKey || tap.metaKey || tap.shiftKey) return;
  tap.preventDefault();
  if (isSending) return;
  if (await go(link.href, {}, "That page needs the laptop, which cannot be reached.")) {
    history.pushState(null, "", link.href);
    arrive();
  }
}

/** Enter moves to the next score, and saves only from the last. */
function nextScore(key) {
  if (key.key !== "Enter" || !key.target.matches(".score > input")) return;
  const scores = all(".score > input", key.target.form);
  const next = scores[scores.indexOf(key.target) + 1];
  if (!next) return;
  key.preventDefault();
  next.focus();
}

// Keypads, which write into plain fields

const cardsIn = (keypad) => one("input", keypad).value.split(/[\s,]+/).filter(Boolean);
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
  // Only an Ace's key has a suit.
  const keyOf = (card) =>
    keys.find((key) => [card, card.slice(0, -1)].includes(key.dataset.card));
  const worths = cardsIn(keypad).map((card) => Number(keyOf(card)?.dataset.worth));
  const sum = worths.reduce((total, worth) => total + worth, 0);
  one("output", keypad).textContent = worths.length && !Number.isNaN(sum) ? `= ${sum}` : "";
  const field = one("input", keypad);
  field.scrollLeft = field.scrollWidth;
}

function pickPlayer(tap) {
  const name = tap.target.closest("[data-name]")?.dataset.name;
  if (!name) return;
  const players = tap.target.closest(".players");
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
}

function noteInput({ target }) {
  target.form.dataset.touched = "";
  say("#trouble", "");
  all(".keypad", target.form).forEach(showWorth);
  all(".players", target.form).forEach(showSeating);
}

// Following the laptop

let isListening = false;
let hangUp = () => {};
let hiddenSince = 0;

// A browser allows a site only a few connections, which forgotten tabs must not use up.
const isForgotten = () => document.hidden && Date.now() - hiddenSince > HIDDEN_MS;

// EventSource would hide the heartbeats, and so could not tell a quiet table from a lost laptop.
async function listen() {
  const stop = new AbortController();
  hangUp = () => stop.abort();
  let silence = setTimeout(hangUp, SILENCE_MS);
  try {
    const response = await fetch("events", { signal: stop.signal });
    if (!response.ok) throw troubleWith(response, await response.text());
    isListening = true;
    refresh();
    const reader = response.body.getReader();
    while (!isForgotten()) {
      const { value, done } = await reader.read();
      if (done) break;
      clearTimeout(silence);
      silence = setTimeout(hangUp, SILENCE_MS);
      if (new TextDecoder().decode(value).includes("}")) refresh();
    }
  } finally {
    isListening = false;
    clearTimeout(silence);
    stop.abort();
  }
}

async function keepListening() {
  for (;;) {
    const failure = isForgotten() ? null : await listen().catch((error) => error);
    say("#stale", explain(failure, STALE));
    await pause(RETRY_MS);
  }
}

function wakeOrSleep() {
  if (document.hidden) hiddenSince = Date.now();
  else refresh();
}

document.addEventListener("click", guardAgainstDoubleTap, true);
for (const handler of [follow, pressKey, pickPlayer]) document.addEventListener("click", handler);
document.addEventListener("submit", send);
document.addEventListener("keydown", nextScore);
document.addEventListener("input", noteInput);
document.addEventListener("visibilitychange", wakeOrSleep);
addEventListener("popstate", () => go(location.href, {}, STALE));
hiddenSince = Date.now();
prepare();
keepListening();

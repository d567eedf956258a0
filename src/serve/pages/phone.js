// Keeps a page live, and sends its forms without leaving it. The server draws every page and
// knows every rule: this only fetches pages and swaps them in.
// Televisions run it on Chromium 68, so it keeps to the JavaScript of 2018.
"use strict";

const SILENCE_MS = 6000; // The laptop sends a heartbeat every two seconds.
const RETRY_MS = 1000;
const SLOW_MS = 1000;
const POLLING_MS = 60000;
const PATIENCE_MS = 20000;
const HIDDEN_MS = 60000;
const REACTION_MS = 800;
const FINGER_PX = 32;
const STALE = "Cannot reach the laptop, so these scores may be stale. Trying again…";
const UNCONFIRMED = "The laptop did not confirm that. Try again: it will not be entered twice.";

const one = (selector, within = document) => within.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const page = () => one("#page");
const formAbout = (about, within = document) =>
  all("form", within).find((form) => form.dataset.about === about);

/** The form that was filled in: this one, or the one whose question it answers. */
const entryOf = (form) => (form && form.dataset.answers ? formAbout(form.dataset.answers) : form);

function say(banner, words) {
  if (one(banner).textContent !== words) one(banner).textContent = words;
}

// Fetching pages

/** The laptop answered, but with a sentence and no page. */
class Trouble extends Error {}

async function request(address, options) {
  const stop = new AbortController();
  const timers = [
    setTimeout(giveUpStream, SLOW_MS),
    setTimeout(() => say("#stale", STALE), SILENCE_MS),
    setTimeout(() => stop.abort(), PATIENCE_MS),
  ];
  try {
    const response = await fetch(address, { ...options, signal: stop.signal });
    const text = await response.text();
    const answer = new DOMParser().parseFromString(text, "text/html");
    const outdated = "This link no longer works, so these scores are stale. Scan the new code.";
    if (!one("#page", answer)) throw new Trouble(response.status === 404 ? outdated : text);
    say("#stale", "");
    return answer;
  } catch (error) {
    say("#stale", (error instanceof Trouble && error.message) || STALE);
    return null;
  } finally {
    timers.forEach(clearTimeout);
  }
}

/** Counts what the user has asked for, so that an older answer never replaces a newer one. */
let turn = 0;
let isSending = false;
let isBehind = false;
let isRefreshing = false;
let pressedUntil = 0;

async function refresh() {
  isBehind = true;
  if (isRefreshing) return;
  isRefreshing = true;
  while (isBehind && !isSending) {
    isBehind = false;
    const asked = turn;
    const answer = await request(page().dataset.address);
    while (Date.now() < pressedUntil) await pause(50);
    if (answer && asked === turn && !isSending) update(answer);
    else isBehind = true;
    if (!answer) await pause(RETRY_MS);
  }
  isRefreshing = false;
}

/** Fetches the page that a tap leads to. */
async function fetchForTap(address, options) {
  isSending = true;
  document.body.classList.add("sending");
  const answer = await request(address, options);
  turn += 1;
  isSending = false;
  document.body.classList.remove("sending");
  if (isBehind || !answer) setTimeout(refresh);
  return answer;
}

// What has been entered and not yet saved

/** The parts of forms that have been touched, by name. They outlast every change of page. */
const drafts = new Map();
/** Why something was not saved, and which form that is about. It stays until the next step. */
let refusal = null;

const partsOf = (within) => all("[data-part]", within);
const keepDraft = (part) => drafts.set(part.dataset.part, part);

/** The same part in another page, unless what is on record for it has changed. */
const twinOf = ({ dataset }, answer) =>
  partsOf(answer).find(
    (other) => other.dataset.part === dataset.part && other.dataset.holds === dataset.holds,
  );

function refuse(form, words) {
  const notice = one("#refusal").content.firstElementChild.cloneNode(true);
  one("b", notice).textContent = words;
  dismiss();
  refusal = { notice, about: form.dataset.about };
}

function dismiss() {
  if (refusal) refusal.notice.remove();
  refusal = null;
}

function showRefusal() {
  if (refusal) (formAbout(refusal.about) || one("main")).prepend(refusal.notice);
}

/** Says so if the change in `answer` has overtaken something that was entered on this page. */
function noteOvertaken(answer) {
  for (const part of partsOf(document)) {
    if (drafts.get(part.dataset.part) !== part || twinOf(part, answer)) continue;
    drafts.delete(part.dataset.part);
    const entered = all("input", part).filter((input) => input.checked || input.type === "text");
    const values = entered.map((input) => input.value).filter(Boolean).join(", ");
    const form = part.closest("form");
    const reason = "because the game changed first. Check it, and enter it again if need be.";
    if (refusal && refusal.about === form.dataset.about && refusal.isFromLaptop) continue;
    refuse(form, `${form.dataset.called}${values && ` (${values})`} was not saved, ${reason}`);
  }
}

// Swapping pages

function show(answer, focused) {
  const scrolled = all(".scroll, .seats").map((element) => element.scrollLeft);
  const twin = focused && twinOf(focused, answer);
  for (const draft of drafts.values()) {
    const place = twinOf(draft, answer);
    if (place && place !== twin) place.replaceWith(draft);
  }
  if (twin) swapAround(focused, twin);
  else page().replaceWith(one("#page", answer));
  all(".scroll, .seats").forEach((element, index) => (element.scrollLeft = scrolled[index] || 0));
  document.title = answer.title;
  showRefusal();
  prepare();
}

/** Swaps in all but the part being typed in. A phone would close its keyboard if that moved. */
function swapAround(kept, twin) {
  const parent = kept.parentNode;
  const fresh = twin.parentNode;
  for (const node of [...parent.childNodes]) if (node !== kept) node.remove();
  const siblings = [...fresh.childNodes];
  kept.before(...siblings.slice(0, siblings.indexOf(twin)));
  kept.after(...siblings.slice(siblings.indexOf(twin) + 1));
  for (const { name, value } of fresh.attributes) parent.setAttribute(name, value);
  if (parent !== page()) swapAround(parent, fresh);
}

let lastDrawn = page().outerHTML;

/** Takes in a change made elsewhere. */
function update(answer) {
  const drawn = one("#page", answer).outerHTML;
  if (drawn === lastDrawn) return;
  lastDrawn = drawn;
  const isOwnChange = page().dataset.version === one("#page", answer).dataset.version;
  // What came of this phone's own change stays until there is another.
  if (isOwnChange && one("#news") && one("#news", answer)) {
    one("#news", answer).replaceWith(one("#news"));
  }
  for (const form of all("form", answer)) {
    if (!formAbout(form.dataset.about)) form.arrivedAt = Date.now();
  }
  const opened = all("details").map((details) => details.open);
  noteOvertaken(answer);
  show(answer, document.activeElement.closest("[data-part]"));
  all("details").forEach((details, index) => (details.open = details.open || opened[index]));
  history.replaceState(null, "", page().dataset.address);
  if (!isOwnChange && one(".board, .seats")) say("#spoken", one(".board, .seats").textContent);
}

/** Shows the page that a tap has led to, and says what happened. */
function arrive(answer, sent) {
  dismiss();
  lastDrawn = "";
  show(answer);
  const notice = one(".refusal");
  if (notice) {
    const form = notice.closest("form");
    refusal = { notice, about: form && form.dataset.about, isFromLaptop: true };
    if (form) partsOf(form).forEach(keepDraft);
    notice.scrollIntoView({ block: "nearest" });
  } else if (!sent || !formAbout(sent.dataset.about || sent.dataset.answers)) {
    scrollTo(0, 0);
  }
  (notice || one(".entry h2") || one("h1") || page()).focus({ preventScroll: true });
  say("#spoken", all(".news, .warning").map((each) => each.textContent).join(" "));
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

// Taps

/** The button last pressed, which older iPhones leave out of the form's event. */
let pressed = null;
let lastSave = { at: 0 };

/** Drops a tap that was aimed before what it lands on could be seen. */
function guardTap(tap) {
  pressedUntil = 0;
  const button = tap.target.closest("button");
  const form = button && button.type === "submit" && button.form;
  const isSameSpot = Math.hypot(tap.clientX - lastSave.x, tap.clientY - lastSave.y) < FINGER_PX;
  const isDouble = isSameSpot && Date.now() - lastSave.at < REACTION_MS;
  const isTooSoon = form && Date.now() - form.arrivedAt < REACTION_MS;
  const isPointer = tap.detail > 0;
  if (isPointer && (isDouble || isTooSoon)) {
    tap.preventDefault();
    tap.stopImmediatePropagation();
    return;
  }
  pressed = form ? button : null;
  lastSave = form && isPointer ? { x: tap.clientX, y: tap.clientY, at: Date.now() } : { at: 0 };
}

async function send(event) {
  event.preventDefault();
  if (isSending) return;
  const form = event.target;
  const body = new URLSearchParams();
  for (const [name, value] of new FormData(form)) body.append(name, value);
  if (pressed && pressed.form === form && pressed.name) body.set(pressed.name, pressed.value);
  const answer = await fetchForTap("./", { method: "POST", body });
  if (!answer) {
    refuse(form, UNCONFIRMED);
    showRefusal();
    return;
  }
  const settled = one(".question", answer) ? [] : partsOf(entryOf(form) || form);
  for (const part of settled) drafts.delete(part.dataset.part);
  arrive(answer, form);
  lastSave.at = Date.now();
  history.replaceState(null, "", page().dataset.address);
}

async function visit(address, record) {
  const answer = await fetchForTap(address);
  if (!answer) return;
  arrive(answer);
  history[record](null, "", page().dataset.address);
}

function follow(tap) {
  const link = tap.target.closest("a[href^='./']");
  if (!link || tap.ctrlKey || tap.metaKey || tap.shiftKey) return;
  tap.preventDefault();
  if (isSending) return;
  visit(link.href, "pushState");
  if ("player" in link.dataset) localStorage.setItem("player", link.dataset.player);
}

/** A phone that scans the code afresh goes back to the player whom it chose. */
function recallPlayer() {
  const isOwn = (link) => link.dataset.player === localStorage.getItem("player");
  const link = !location.search && all(".seats a").find(isOwn);
  if (link) visit(link.href, "replaceState");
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

// Following the laptop

let hangUp = () => {};
let pollingUntil = 0;
let hiddenSince = Date.now();

// A browser allows a site six connections, and each tab's stream of events holds one. So a
// tab whose request is kept waiting gives up its stream for a while, and asks every second.
function giveUpStream() {
  pollingUntil = Date.now() + POLLING_MS;
  hangUp();
}

const isForgotten = () => document.hidden && Date.now() - hiddenSince > HIDDEN_MS;

// EventSource would hide the heartbeats, and so could not tell a quiet table from a lost laptop.
async function listen() {
  const stop = new AbortController();
  hangUp = () => stop.abort();
  let silence = setTimeout(hangUp, SILENCE_MS);
  try {
    const response = await fetch("events", { signal: stop.signal });
    const reader = response.body.getReader();
    refresh();
    while (!isForgotten()) {
      const { value, done } = await reader.read();
      if (done) break;
      clearTimeout(silence);
      silence = setTimeout(hangUp, SILENCE_MS);
      if (new TextDecoder().decode(value).includes("}")) refresh();
    }
  } finally {
    clearTimeout(silence);
    stop.abort();
  }
}

async function keepListening() {
  for (;;) {
    // Whatever ends the stream, the refresh finds out whether the laptop is still there.
    if (!isForgotten() && Date.now() > pollingUntil) await listen().catch(() => {});
    if (!isForgotten()) refresh();
    await pause(RETRY_MS);
  }
}

function wakeOrSleep() {
  if (document.hidden) hiddenSince = Date.now();
  else refresh();
}

document.addEventListener("click", guardTap, true);
document.addEventListener("click", follow);
document.addEventListener("click", (tap) => tap.target.matches(".dismiss") && dismiss());
// A question is about the entry as it was sent.
document.addEventListener("input", () => one(".question") && dismiss());
for (const press of ["touchstart", "mousedown"]) {
  document.addEventListener(press, () => (pressedUntil = Date.now() + REACTION_MS));
}
document.addEventListener("submit", send);
document.addEventListener("keydown", nextScore);
document.addEventListener("visibilitychange", wakeOrSleep);
addEventListener("popstate", () => visit(location.href, "replaceState"));
keepListening();
recallPlayer();
history.replaceState(null, "", page().dataset.address);

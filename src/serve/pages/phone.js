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
const STALE = "Cannot reach the laptop, so these scores may be stale. Trying again…";

const one = (selector, within = document) => within.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const page = () => one("#page");
const formAbout = (about, within = document) =>
  all("form", within).find((form) => form.dataset.about === about);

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
let isBehind = false;
let isRefreshing = false;

/** Puts off the banner that says that the page has stopped. Only a working script can. */
function stillFollowing() {
  if (!isBehind && !isRefreshing) one("#silent").replaceWith(one("#silent").cloneNode(true));
}

async function refresh() {
  isBehind = true;
  if (isRefreshing) return;
  isRefreshing = true;
  while (isBehind && !waiting.length) {
    isBehind = false;
    const asked = turn;
    const answer = await request(page().dataset.address);
    await fingerLifted();
    if (answer && asked === turn && !waiting.length) update(answer);
    else isBehind = true;
    if (!answer) await pause(RETRY_MS);
  }
  isRefreshing = false;
  stillFollowing();
}

// Swapping pages

/** The parts of forms that have been touched, by name. They outlast every change of page. */
const drafts = new Map();

const partsOf = (within) => all("[data-part]", within);
const keepDraft = (part) => drafts.set(part.dataset.part, part);
/** The same part in another page, unless what is on record for it has changed. */
const twinOf = ({ dataset }, answer) =>
  partsOf(answer).find(
    (other) => other.dataset.part === dataset.part && other.dataset.holds === dataset.holds,
  );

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
  showNotices();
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
  const fresh = one("#page", answer);
  if (fresh.outerHTML === lastDrawn) return;
  lastDrawn = fresh.outerHTML;
  const isOwnChange = page().dataset.version === fresh.dataset.version;
  // What came of this phone's own change stays until there is another.
  if (isOwnChange && one("#news") && one("#news", answer)) {
    one("#news", answer).replaceWith(one("#news").cloneNode(true));
  }
  const opened = all("details").map((details) => details.open);
  const before = placesOfKeys();
  noteOvertaken(answer);
  noteGoingBack(fresh);
  show(answer, document.activeElement.closest("[data-part]"));
  all("details").forEach((details, index) => (details.open = details.open || opened[index]));
  clearFinger();
  markMovedKeys(before);
  history.replaceState(null, "", page().dataset.address);
  if (!isOwnChange && one(".board, .seats")) say("#spoken", one(".board, .seats").textContent);
}

/** Shows the page that a tap has led to, and says what happened. `typing` is a part to stay in. */
function arrive(answer, sent, typing) {
  lastDrawn = "";
  const notice = one("#page .refusal", answer);
  const form = notice && notice.closest("form");
  if (notice) notices.push({ notice, about: form && form.dataset.about, isFromLaptop: true });
  const about = sent && subject(sent);
  const keysBefore = about && formAbout(about) && keysOf(formAbout(about)).join();
  show(answer, typing);
  if (form) partsOf(form).forEach(keepDraft);
  if (notice) notice.scrollIntoView({ block: "nearest" });
  else if (!about || !formAbout(about) || keysOf(formAbout(about)).join() !== keysBefore) scrollTo(0, 0);
  const first = notice || one(".entry h2") || one("h1") || page();
  if (!page().contains(typing || null)) first.focus({ preventScroll: true });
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
      else stillFollowing();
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

document.addEventListener("visibilitychange", wakeOrSleep);

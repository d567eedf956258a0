// Taps. Each is sent in its turn, and none is dropped. A second one does no harm, because nothing
// that saves is left under the finger.

const REACTION_MS = 600;
const FINGER_PX = 12;
const UNCONFIRMED = "The laptop did not confirm that. Try again: it will not be entered twice.";

const TOO_SOON = "What you entered during that save was not taken. Check whose turn it is, and enter it again.";

const keyName = (key) => `${key.form ? key.form.dataset.about : key.href} ${key.name} ${key.value}`;
const savingKeys = (within = page()) => all("button", within).filter((key) => key.form && key.type === "submit");
/** What a form is about, or the one whose question it answers. */
const subject = ({ dataset }) => dataset.answers || dataset.about;
const keysOf = (form) => savingKeys(form).map(keyName);

// The finger

let pressedUntil = 0;
/** The button last pressed, which older iPhones leave out of the form's event. */
let pressed = null;
/** Where on the screen the last tap that led to a page was, and what it was on. */
let finger = null;

/** A page that was swapped between the press and the lift would lose the tap. */
async function fingerLifted() {
  while (Date.now() < pressedUntil) await pause(20);
}

function noteTap(tap) {
  pressedUntil = 0;
  const key = tap.target.closest("button, a");
  pressed = key && key.type === "submit" && key.form ? key : null;
  if (tap.detail > 0 && key && (pressed || key.href)) {
    // A key for a cell can only give that cell the same again.
    const harmless = pressed && key.form.elements.saw && keyName(key);
    finger = { x: tap.clientX, y: tap.clientY, harmless, wasLink: !pressed };
  } else if (finger && !finger.hasGap) {
    finger = null;
  }
}

/** Moves whatever would save or start something from under the finger to below it. */
function clearFinger() {
  if (!finger) return;
  if (finger.pageY === undefined) finger.pageY = finger.y + scrollY;
  const [x, y] = [finger.x, finger.pageY - scrollY];
  const isUnder = (key) => {
    const { left, right, top, bottom } = key.getBoundingClientRect();
    return Math.max(left - x, x - right, top - y, y - bottom) < FINGER_PX;
  };
  const saves = (key) => keyName(key) !== finger.harmless && key.form.checkValidity();
  const keys = [...savingKeys().filter(saves), ...(finger.wasLink ? [] : all("main a"))];
  // A margin may merge with the one above it, so one push is not always enough.
  for (let tries = 0; tries < 4 && keys.some(isUnder); tries += 1) {
    const key = keys.find(isUnder);
    const block = key.closest(".row, .latest, .notice, nav, li, .afterwards") || key.closest("form > *") || key;
    const gap = y + 2 * FINGER_PX - block.getBoundingClientRect().top;
    block.style.marginTop = `${parseFloat(getComputedStyle(block).marginTop) + gap}px`;
    finger.hasGap = true;
  }
}

const placeOf = (key) => `${keyName(key)} ${Math.round(key.getBoundingClientRect().top / FINGER_PX)}`;
const placesOfKeys = () => new Map(savingKeys().map((key) => [placeOf(key), key.movedAt]));

/** A tap on a key that someone else's change has only just put there is asked about. */
function markMovedKeys(before) {
  for (const key of savingKeys()) {
    key.movedAt = before.has(placeOf(key)) ? before.get(placeOf(key)) : Date.now();
  }
}

// The queue

/** What each tap that has no answer yet asks for, oldest first. */
const waiting = [];
let queue = Promise.resolve();

/** `fetchPage` runs once every earlier tap has its answer. The same tap twice running is one. */
function inTurn(wish, fetchPage, onPage) {
  if (waiting[waiting.length - 1] === wish) return;
  waiting.push(wish);
  document.body.classList.add("sending");
  const step = async () => {
    const answer = await fetchPage();
    await fingerLifted();
    turn += 1;
    isBehind = isBehind || !answer;
    onPage(answer);
    if (finger) finger.pageY = undefined;
    clearFinger();
  };
  const done = () => {
    waiting.shift();
    document.body.classList.toggle("sending", waiting.length > 0);
    if (isBehind && !waiting.length) refresh();
  };
  queue = queue.then(step).catch(() => say("#stale", STALE)).then(done);
}

/** A form that waited behind this phone's own saves rests on what those have made of the game. */
function catchUp(body, about) {
  const now = about && formAbout(about);
  for (const name of now ? ["seen", "save"] : []) {
    if (now.elements[name]) body.set(name, now.elements[name].value);
  }
  if (now && now.elements.saw && body.get("step") === "bid") body.set("saw", now.elements.saw.value);
}

function send(event) {
  event.preventDefault();
  const form = event.target;
  const { about } = form.dataset;
  const body = new URLSearchParams();
  for (const [name, value] of new FormData(form)) body.append(name, value);
  const key = pressed && pressed.form === form ? pressed : {};
  if (key.name) body.set(key.name, key.value);
  const wish = String(body);
  if (Date.now() - key.movedAt < REACTION_MS && key.name !== "dismiss") body.set("hasty", "on");
  const entry = formAbout(subject(form)) || form;
  const isQueued = waiting.length > 0;
  // A notice that asks for nothing has been seen by now. It goes with the page, so no key moves.
  const seen = notices.filter(({ notice }) => !one("form", notice));
  const [sentAt, focused] = [Date.now(), document.activeElement];
  const post = () => {
    if (isQueued) catchUp(body, about);
    return request("./", { method: "POST", body });
  };
  inTurn(wish, post, (answer) => {
    dismiss((each) => seen.includes(each));
    if (!answer) {
      addNotice(UNCONFIRMED, { about });
      showNotices();
      return;
    }
    const isAsked = one("[data-answers]", answer);
    const isAbout = (notice) => all("form", notice).some((own) => subject(own) === subject(form));
    dismiss((each) => isAbout(each.notice) && !(each.holdsForm && isAsked));
    // What has been entered since stays with its cell, and never passes to the next player's.
    const later = partsOf(entry).filter((part) => part.touchedAt > sentAt);
    const staying = later.filter((part) => twinOf(part, answer));
    if (staying.length < later.length && waiting.length === 1) addNotice(TOO_SOON, {});
    for (const part of isAsked ? [] : partsOf(entry)) {
      if (!staying.includes(part)) drafts.delete(part.dataset.part);
    }
    const { activeElement } = document;
    const isTyping = activeElement !== focused || staying.length > 0;
    arrive(answer, form, isTyping && activeElement.closest("[data-part]"));
    history.replaceState(null, "", page().dataset.address);
  });
}

function visit(address, record) {
  inTurn(address, () => request(address), (answer) => {
    if (!answer) return;
    dismiss(() => true);
    arrive(answer);
    history[record](null, "", page().dataset.address);
  });
}

// The player whom this phone has chosen

/** A browser that blocks cookies refuses this too, and the phone then just forgets its player. */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch (refusal) {
    return null;
  }
}

function follow(tap) {
  const link = tap.target.closest("a[href^='./']");
  if (!link || tap.ctrlKey || tap.metaKey || tap.shiftKey) return;
  tap.preventDefault();
  visit(link.href, "pushState");
  if ("player" in link.dataset) withStorage((storage) => storage.setItem("player", link.dataset.player));
}

/** A phone that scans the code afresh goes back to the player whom it chose. */
function recallPlayer() {
  const player = withStorage((storage) => storage.getItem("player"));
  const link = !location.search && all(".seats a").find((own) => own.dataset.player === player);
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

document.addEventListener("click", noteTap, true);
document.addEventListener("click", follow);
for (const press of ["touchstart", "mousedown"]) {
  document.addEventListener(press, () => (pressedUntil = Date.now() + REACTION_MS));
}
document.addEventListener("submit", send);
document.addEventListener("keydown", nextScore);
addEventListener("popstate", () => visit(location.href, "replaceState"));

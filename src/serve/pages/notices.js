// What was not saved, and why. A notice outlasts every change of page until the user moves on.

/** Each has its element, and says which form it is about. */
let notices = [];

function addNotice(words, details) {
  const notice = one("#refusal").content.firstElementChild.cloneNode(true);
  one("b", notice).textContent = words;
  notices.push({ notice, ...details });
  return notice;
}

function dismiss(isDone) {
  for (const { notice } of notices.filter(isDone)) notice.remove();
  notices = notices.filter((each) => !isDone(each));
}

function showNotices() {
  const place = (about) => (about && formAbout(about, one("main"))) || one("main");
  notices.forEach(({ notice }) => notice.remove());
  notices.forEach(({ notice, about }) => place(about).prepend(notice));
}

/** No form takes a tap while this is shown, or the next bid would go over an old one. */
function noteGoingBack({ dataset }) {
  const { game, round } = page().dataset;
  dismiss(({ left }) => dataset.game !== game || Number(dataset.round) >= left);
  if (!one(".entry") || dataset.game !== game || Number(dataset.round) >= Number(round)) return;
  const words = `The game has gone back to round ${dataset.round}. Check it before you enter anything.`;
  const notice = addNotice(words, { left: Number(round) });
  finger = null;
  notice.classList.add("halt", "question");
  one(".dismiss", notice).textContent = "OK";
}

/** Says so if the change in `answer` has overtaken something that was entered on this page. */
function noteOvertaken(answer) {
  const isOvertaken = (part) => drafts.get(part.dataset.part) === part && !twinOf(part, answer);
  const parts = partsOf(document).filter((part) => isOvertaken(part) && !part.closest(".notice"));
  for (const form of new Set(parts.map((part) => part.closest("form")))) {
    const { about, called } = form.dataset;
    const own = parts.filter((part) => form.contains(part));
    for (const part of own) drafts.delete(part.dataset.part);
    if (notices.some((each) => each.about === about && each.isFromLaptop)) continue;
    const inputs = own.reduce((found, part) => [...found, ...all("input", part)], []);
    const entered = inputs.filter((input) => input.checked || input.type === "text");
    const values = entered.map((input) => input.value).filter(Boolean).join(", ");
    const words = `${called}${values && ` (${values})`} was not saved, because the game changed first.`;
    const { number } = JSON.parse(form.elements.saw ? form.elements.saw.value : "{}");
    if (number <= Number(one("#page", answer).dataset.round) && !formAbout(about, answer)) {
      // The form still names its own round, so the laptop takes it for a correction of that.
      addNotice(`${words} Save it here to correct round ${number}.`, { holdsForm: true }).append(form);
    } else {
      addNotice(`${words} Check it, and enter it again if need be.`, { about });
    }
  }
}

document.addEventListener("click", ({ target }) => {
  if (target.matches(".dismiss")) dismiss(({ notice }) => notice.contains(target));
});
// A question is about the entry as it was sent.
document.addEventListener("input", () => dismiss(({ notice }) => one("[data-answers]", notice)));

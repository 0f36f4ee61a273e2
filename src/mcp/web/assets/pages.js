// The pages work without this. It fills in an invitation, keeps /approvals up to date, shows times
// as distances, and copies. It builds no markup from text.
"use strict";

const REFRESH_MS = 1500;

// The person still has to press the button, or any site could sign them in as someone else.
function takeInvitation() {
  const field = document.getElementById("secret");
  if (field && location.hash.length > 1) {
    field.value = location.hash.slice(1);
    history.replaceState(null, "", location.pathname + location.search);
    document.getElementById("hint").textContent = "It is filled in from the address that you opened.";
    field.form.querySelector("button").focus();
  }
}

function showTimes() {
  const words = new Intl.RelativeTimeFormat("en");
  const units = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
  for (const time of document.querySelectorAll("time[datetime]")) {
    const moment = new Date(time.dateTime);
    const seconds = (moment - Date.now()) / 1000;
    if (Number.isNaN(seconds)) continue;
    const [unit, size] = units.find(([, each]) => Math.abs(seconds) >= 1.5 * each) ?? units.at(-1);
    time.setAttribute("aria-live", "off");
    time.textContent = words.format(Math.round(seconds / size), unit);
    time.title = moment.toLocaleString();
  }
}

function offerCopies() {
  for (const button of navigator.clipboard ? document.querySelectorAll("button.copy") : []) {
    button.hidden = false;
    button.addEventListener("click", async () => {
      await navigator.clipboard.writeText(button.previousElementSibling.textContent);
      button.textContent = "Copied";
      setTimeout(() => (button.textContent = "Copy"), 1500);
    });
  }
}

// A card that has gone keeps its place, so that no other slides under the pointer.
function retire(card) {
  card.classList.add("gone");
  card.querySelector(".aside").textContent = "No longer waiting";
  for (const control of card.querySelectorAll("button, input")) control.disabled = true;
}

function merge(list, fresh) {
  const ids = new Set([...fresh.children].map((child) => child.id));
  for (const old of [...list.children].filter((child) => !ids.has(child.id))) {
    if (old.matches("article")) retire(old);
    else old.remove();
  }
  list.append(...[...fresh.children].filter((child) => !document.getElementById(child.id)));
  const count = list.querySelectorAll("article:not(.gone)").length;
  document.title = document.title.replace(/^(\(\d+\) )?/, count ? `(${count}) ` : "");
}

async function refresh(list, warning) {
  try {
    const reply = await fetch(location.pathname, { signal: AbortSignal.timeout(10000) });
    if (reply.status === 401) return location.reload();
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    merge(list, page.getElementById(list.id));
    warning.remove();
  } catch {
    list.after(warning);
  }
  showTimes();
  setTimeout(refresh, REFRESH_MS, list, warning);
}

// The first click answers a call, and the page that comes back may have the next in its place.
function ignoreSecondClick(event) {
  if (event.detail > 1 && event.target.matches("button")) event.preventDefault();
}

function watchQuestions() {
  const list = document.getElementById("questions");
  if (list) {
    const warning = document.createElement("p");
    warning.className = "notice bad";
    warning.setAttribute("role", "alert");
    warning.textContent = "The server does not answer, so this list may be out of date. Still trying.";
    list.addEventListener("click", ignoreSecondClick);
    refresh(list, warning);
  }
}

addEventListener("hashchange", takeInvitation);
takeInvitation();
showTimes();
offerCopies();
watchQuestions();

// Keeps the workbench and the Markdown previews current, and adds rows. Without it, the Preview button does all three.

const form = document.getElementById("record");
const bench = document.getElementById("bench");
const PAUSE_MS = 300;
let isDirty = false;

/** Sends the latest of a field's changes once typing pauses. @param {(signal: AbortSignal) => Promise<void>} send */
function afterTyping(send) {
  let timer, running;
  return () => {
    clearTimeout(timer);
    running?.abort();
    running = new AbortController();
    // A failure leaves the last answer in place, dimmed; saving tells the cause.
    timer = setTimeout((signal) => send(signal).catch(() => {}), PAUSE_MS, running.signal);
  };
}

const refreshBench = afterTyping(async (signal) => {
  const body = new URLSearchParams(["id", "signatures", "sample"].map((name) => [name, form.elements[name].value]));
  const reply = await fetch("/workbench", { method: "POST", body, signal });
  if (!reply.ok) return;
  bench.innerHTML = await reply.text();
  bench.classList.remove("stale");
});

for (const field of form.querySelectorAll("#workbench textarea")) {
  field.addEventListener("input", () => {
    bench.classList.add("stale");
    refreshBench();
  });
}

// A yes to the warnings holds only for the signatures that they were about.
form.elements.signatures.addEventListener("input", () => {
  const save = form.querySelector("[value=save_anyway]");
  if (save) Object.assign(save, { value: "save", textContent: "Save" });
});

for (const section of form.querySelectorAll(".markdown")) {
  const field = section.querySelector("textarea");
  field.addEventListener("input", afterTyping(async (signal) => {
    const reply = await fetch("/api/v1/preview", { method: "POST", body: field.value, signal });
    if (reply.ok) section.querySelector(".preview").innerHTML = (await reply.json()).html;
  }));
}

for (const table of form.querySelectorAll("fieldset")) {
  const blank = table.lastElementChild.cloneNode(true);
  table.addEventListener("input", ({ target }) => {
    if (!table.lastElementChild.contains(target)) return;
    const row = blank.cloneNode(true);
    const number = table.querySelectorAll(".row").length;
    row.querySelectorAll("[name]").forEach((field) => (field.name = field.name.replace(/\.\d+\./, `.${number}.`)));
    table.append(row);
  });
}

document.getElementById("preview").hidden = true;
const refused = form.querySelector(".fault");
refused?.scrollIntoView({ block: "center" });
const wanting = refused ? refused.parentElement.querySelector("input, textarea") : form.elements.title;
if (refused || !wanting.value) wanting?.focus({ preventScroll: true });
form.addEventListener("input", () => (isDirty = true));
form.addEventListener("submit", () => (isDirty = false));
addEventListener("beforeunload", (event) => isDirty && event.preventDefault());

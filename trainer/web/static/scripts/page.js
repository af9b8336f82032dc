// The little that ordinary pages need.

import { offerSpeech } from "./speech.js";

const RETRY_MS = 2000;

function showConnection() {
  document.getElementById("offline")?.toggleAttribute("hidden", navigator.onLine);
}

async function reloadWhenOnline() {
  const reply = await fetch("/health").catch(() => null);
  if (reply?.ok) location.reload();
  else setTimeout(reloadWhenOnline, RETRY_MS);
}

/** A second tap would use a one-time link, or a new name, again. */
function sendFormsOnce() {
  const sent = new Set();
  addEventListener("submit", (event) => {
    if (/** @type {HTMLFormElement} */ (event.target).method !== "post") return;
    if (sent.has(event.target)) event.preventDefault();
    sent.add(event.target);
    setTimeout(() => sent.delete(event.target), 5000);
  });
}

/** A refusal goes beside the field that it is about. */
function placeComplaint() {
  const complaint = /** @type {HTMLElement | null} */ (document.querySelector(".complaint[data-field]"));
  const forms = [...document.forms].filter(
    (form) => new URL(form.getAttribute("action") ?? "", location.href).pathname === location.pathname,
  );
  const fields = forms.flatMap((form) => [...form.querySelectorAll("input:not([type=hidden]), textarea")]);
  const field = fields.find((each) => each.getAttribute("name") === complaint?.dataset.field);
  if (!(complaint && field instanceof HTMLElement)) return;
  (field.closest("label") ?? field).after(complaint);
  field.setAttribute("aria-invalid", "true");
  field.focus();
}

placeComplaint();
addEventListener("online", showConnection);
addEventListener("offline", showConnection);
addEventListener("pageshow", (event) => event.persisted && location.reload());
showConnection();
offerSpeech();
sendFormsOnce();
if (document.querySelector("[data-reload-when-online]")) setTimeout(reloadWhenOnline, RETRY_MS);
/** @type {HTMLFormElement | null} */ (document.querySelector("form[data-at-once]"))?.requestSubmit();
// Browsers allow a worker only over HTTPS and on this machine.
if (!document.documentElement.dataset.phoneApp)
  navigator.serviceWorker?.register("/service-worker.js").catch(() => undefined);

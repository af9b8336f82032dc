// The dealer's call, spoken by the device. It is off until the trainee turns it on.

import { recall, remember } from "./storage.js";

const toggle = document.getElementById("speak");

export function offerSpeech() {
  if (!(toggle instanceof HTMLInputElement)) return;
  toggle.checked = recall("speak") === true;
  toggle.disabled = !("speechSynthesis" in window);
  toggle.addEventListener("change", () => remember("speak", toggle.checked));
}

/** @param {string} call */
export function speak(call) {
  if (!call || !(toggle instanceof HTMLInputElement) || !toggle.checked) return;
  const utterance = new SpeechSynthesisUtterance(call);
  utterance.lang = "en"; // a call is not in the page's language
  speechSynthesis.cancel(); // a quick dealer must not wait for the last call to end
  speechSynthesis.speak(utterance);
}

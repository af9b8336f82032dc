// The dealer's call, spoken by the device. It is off until the trainee turns it on.

import { recall, remember } from "./storage.js";

const toggle = document.getElementById("speak");

export function offerSpeech() {
  if (!(toggle instanceof HTMLInputElement)) return;
  toggle.checked = recall("speak") === true;
  toggle.disabled = !("speechSynthesis" in window);
  toggle.addEventListener("change", () => remember("speak", toggle.checked));
  // iOS is said to stay silent unless the first utterance starts inside a tap.
  const unlock = () => {
    if (!toggle.checked) return;
    speechSynthesis.speak(new SpeechSynthesisUtterance(""));
    removeEventListener("click", unlock);
  };
  addEventListener("click", unlock);
}

/** @param {string} call */
export function speak(call) {
  if (!call || !(toggle instanceof HTMLInputElement) || !toggle.checked) return;
  const utterance = new SpeechSynthesisUtterance(call);
  utterance.lang = "en"; // a call is not in the page's language
  speechSynthesis.cancel(); // a quick dealer must not wait for the last call to end
  speechSynthesis.speak(utterance);
}

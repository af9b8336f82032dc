// The dealer's call, spoken by the device. In a drill, it is off until the trainee turns it on.

import { recall, remember } from "./storage.js";

const toggle = document.getElementById("speak");

/** @param {string} setting What this device remembers the choice as. */
export function offerSpeech(setting = "speak", onAtFirst = false) {
  if (!(toggle instanceof HTMLInputElement)) return;
  toggle.checked = "speechSynthesis" in window && (recall(setting) ?? onAtFirst) === true;
  toggle.disabled = !("speechSynthesis" in window);
  toggle.addEventListener("change", () => remember(setting, toggle.checked));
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

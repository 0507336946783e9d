import { writing } from "../../runtime/writing.js";

const language = document.documentElement.lang;

/** @type {SpeechSynthesis | undefined} */
const speech = globalThis.speechSynthesis;

/** Android writes its tags as en_US. @param {SpeechSynthesisVoice} voice */
const tagOf = (voice) => voice.lang.replaceAll("_", "-");

/**
 * The best voice for a language: the likeliest region first, so that zh-Hant is not read in Cantonese,
 * and then one that works offline.
 * @param {string} tag
 */
function voiceFor(tag) {
  const { region } = new Intl.Locale(tag).maximize();
  const regions = [...navigator.languages.filter((each) => writing(each) === writing(tag)), `-${region}`];
  /** @param {SpeechSynthesisVoice} voice */
  const rank = (voice) =>
    2 * Number(regions.some((each) => tagOf(voice).endsWith(each))) + Number(voice.localService ?? 0);
  const fitting = speech?.getVoices().filter((voice) => writing(tagOf(voice)) === writing(tag));
  return fitting?.sort((one, other) => rank(other) - rank(one))[0];
}

/** Speaks in the page's language while its switch is on. */
export class Voice {
  /**
   * @param {HTMLInputElement} toggle
   * @param {HTMLElement} excuse shown in its place if there is no voice
   */
  constructor(toggle, excuse) {
    this.toggle = toggle;
    const check = () => {
      // Some browsers list their voices late, and some speak without listing any.
      toggle.disabled = !speech || (speech.getVoices().length > 0 && !voiceFor(language));
      toggle.checked &&= !toggle.disabled;
      excuse.hidden = !toggle.disabled;
    };
    if (speech) speech.onvoiceschanged = check;
    check();
  }

  get isSpeaking() {
    return Boolean(speech?.speaking);
  }

  /** @param {string & { lang?: string }} text */
  say(text) {
    this.hush();
    if (!this.toggle.checked) return;
    const utterance = new SpeechSynthesisUtterance(`${text}`);
    const voice = voiceFor(text.lang ?? language);
    utterance.lang = voice ? tagOf(voice) : (text.lang ?? language);
    // A browser takes only a voice of its own making; a polyfill may list others.
    if (voice instanceof SpeechSynthesisVoice) utterance.voice = voice;
    speech?.speak(utterance);
  }

  hush() {
    speech?.cancel();
  }
}

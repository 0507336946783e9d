import { writing } from "../../runtime/writing.js";

const language = document.documentElement.lang;

/** @type {SpeechSynthesis | undefined} */
const speech = globalThis.speechSynthesis;

/**
 * As much of a voice's tag as Intl.Locale can read. Android writes Java's names, which have the script last
 * (zh_CN_#Hans), and may add the name of the voice (eng-US-f000).
 * @param {SpeechSynthesisVoice} voice
 */
function tagOf({ lang }) {
  const script = /#([A-Z][a-z]{3})/.exec(lang)?.[1];
  for (const subtags = lang.split(/[-_]/); subtags.length; subtags.pop()) {
    try {
      return new Intl.Locale(subtags.join("-"), { script }).baseName;
    } catch {
      // Try again without the last subtag.
    }
  }
  return "";
}

/** @param {string} tag */
const regionOf = (tag) => new Intl.Locale(tag).region;

/**
 * The best voice for a language: the likeliest region first, so that zh-Hant is not read in Cantonese,
 * and then one that works offline.
 * @param {string} tag
 */
function voiceFor(tag) {
  const preferred = navigator.languages.filter((each) => writing(each) === writing(tag));
  const regions = [...preferred.map(regionOf), new Intl.Locale(tag).maximize().region].filter(Boolean);
  /** @param {SpeechSynthesisVoice} voice */
  const rank = (voice) =>
    2 * Number(regions.includes(regionOf(tagOf(voice)))) + Number(voice.localService ?? 0);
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

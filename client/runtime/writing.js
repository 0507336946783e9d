/** Likely subtags make zh-CN meet zh-Hans, and keep zh-TW away from it. @param {string} tag */
export function writing(tag) {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  } catch {
    return tag;
  }
}

// Reloads the page when the sources change, but never under a translator's editor: that would lose keys.

/** @type {(milliseconds: number) => Promise<void>} */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const isEditing = () => Boolean(document.querySelector(".translation[open]"));

/** The server holds each request until its version is another. @param {string} known */
async function awaitNewVersion(known) {
  for (;;) {
    try {
      const version = await (await fetch(new URL(`changed?${known}`, import.meta.url))).text();
      if (version !== known) return version;
    } catch {
      await pause(1000);
    }
  }
}

async function reloadWhenFree() {
  for (;;) {
    while (isEditing()) await pause(100);
    location.reload();
    // This page stays in use until the new one arrives.
    await new Promise((resolve) => addEventListener("preview-editing", resolve, { once: true }));
    stop();
  }
}

let version = await awaitNewVersion(new URL(import.meta.url).search.slice(1));
reloadWhenFree();
for (;;) {
  if (isEditing()) dispatchEvent(new Event("preview-changed"));
  version = await awaitNewVersion(version);
}

/**
 * Keeps the screen on, where the browser can and will.
 * @returns {() => void} lets it sleep again
 */
export function keepAwake() {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let lock;
  // The browser ends the lock whenever the page is hidden.
  function request() {
    if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  }
  document.addEventListener("visibilitychange", request);
  request();
  return () => {
    document.removeEventListener("visibilitychange", request);
    lock?.then((held) => held?.release());
    lock = undefined;
  };
}

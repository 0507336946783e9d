// Files that a page fetches only when a reader needs them.
import { _ } from "./messages.js";
import { reportMissingFile } from "./redeploy.js";
import { Refusal } from "./widget.js";

/**
 * Rejects with a Refusal if the file cannot be fetched.
 * @template Loaded
 * @param {Promise<Loaded>} loading
 */
export const fetched = (loading) =>
  loading.catch(() => {
    reportMissingFile();
    throw new Refusal(_("Part of this page could not be loaded. Check the connection and reload."));
  });

/** An event's state, kept up to date for as long as a page shows it. */

import { here, replaceAddress } from "../../address.js";
import { loadStyles } from "../../dom.js";
import { t } from "../../i18n.js";
import { changeEvent, fetchEvent, watchEvent } from "../../net/events.js";
import { serverInfo } from "../../net/info.js";
import { closeDialogs } from "../../ui/dialog.js";
import { showProblem } from "../../ui/page.js";
import { publicUrl } from "../../ui/share.js";

/** @typedef {import("../../net/events.js").State} State */

export class LiveEvent extends EventTarget {
  online = true;

  /**
   * @param {State} state
   * @param {import("../../net/types.js").Info} info
   */
  constructor(state, info) {
    super();
    this.state = state;
    this.info = info;
    /** It is short enough to copy from a wall. */
    this.invitation = publicUrl(info, `/e/${state.code}`);
  }

  /** An answer and the socket's news may overtake each other. @param {State} state */
  take(state) {
    if (state.revision >= this.state.revision) this.state = state;
    this.tell();
  }

  tell() {
    this.dispatchEvent(new Event("change"));
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   */
  async ask(method, path, body) {
    this.take(await changeEvent(this.state.id, method, path, body));
  }

  /** @param {number | null | undefined} entrant */
  row(entrant) {
    return this.state.standings.find((row) => row.entrant === entrant);
  }

  /** @param {number | undefined} entrant */
  name(entrant) {
    return this.row(entrant)?.name ?? t("game.player", { number: entrant });
  }
}

/**
 * @param {HTMLElement} root
 * @param {import("../../router.js").Visit} visit
 */
export async function openEvent(root, { params: { event: name = "" }, signal }) {
  const styles = ["../../styles/table.css", "events.css"].map((file) => loadStyles(new URL(file, import.meta.url)));
  const [state, info] = await Promise.all([fetchEvent(name), serverInfo(), ...styles]);
  const event = new LiveEvent(state, info);
  if (!signal.aborted) replaceAddress(here().path.replace(`/e/${name}`, `/e/${state.id}`));
  const life = new AbortController();
  signal.addEventListener("abort", () => life.abort());
  if (signal.aborted) life.abort();
  const listener = {
    state(/** @type {State} */ news) {
      // After a break, the server's word holds even if it is older: it may have been restored from a backup.
      if (!event.online) event.state = news;
      event.online = true;
      event.take(news);
    },
    lost() {
      event.online = false;
      event.tell();
    },
    gone() {
      life.abort();
      closeDialogs();
      showProblem(root, new Error(t("event.no-event")));
    },
  };
  watchEvent(state.id, false, listener, life.signal);
  return { event, signal: life.signal };
}

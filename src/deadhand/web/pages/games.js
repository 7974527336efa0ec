/** The reader's games, going on and past: continue, replay, review, export, import and delete. */

import { picture } from "../art/art.js";
import { h, loadStyles, render } from "../dom.js";
import { t, wordsOf } from "../i18n.js";
import { serverInfo } from "../net/info.js";
import { importRecord, leaveRoom, myRooms } from "../net/rooms.js";
import { navigate } from "../router.js";
import { openDevices } from "../table/devices.js";
import { button, iconButton } from "../ui/controls.js";
import { confirmed, openDialog } from "../ui/dialog.js";
import { setTitle } from "../ui/page.js";
import { exportRecord } from "../ui/share.js";
import { toast } from "../ui/toast.js";
import { openButton, progress, roomLine } from "./room-list.js";

/** @typedef {import("../net/types.js").Summary} Summary */

/**
 * @param {HTMLElement} root
 * @param {import("../router.js").Visit} visit
 */
export async function mount(root, { signal }) {
  const styles = ["games", "table", "room"].map((name) =>
    loadStyles(new URL(`../styles/${name}.css`, import.meta.url)),
  );
  const [first, info] = await Promise.all([myRooms(), serverInfo(), ...styles]);
  let rooms = first;
  let complaint = "";

  /** @param {File | undefined} file */
  async function open(file) {
    if (!file) return;
    try {
      navigate(`/r/${await importRecord(file, toast)}`);
    } catch (error) {
      complaint = t("web.games.import-failed", { file: file.name, why: wordsOf(error) });
      draw();
    }
  }

  /** @param {Summary} room */
  async function erase(room) {
    // What leaving costs may have changed since the list was drawn.
    await refresh();
    const now = rooms.find(({ id }) => id === room.id);
    if (!now || !(await mayLeave(now))) return;
    await leaveRoom(room.id);
    rooms = rooms.filter(({ id }) => id !== room.id);
    draw();
  }

  async function refresh() {
    rooms = await myRooms().catch(() => rooms);
    if (!signal.aborted) draw();
  }

  function draw() {
    render(
      root,
      h("div.row.spread", {}, h("h1", {}, t("web.games.title")), importer(open)),
      complaint && h("p.notice.error", { role: "alert" }, complaint),
      group(
        "going",
        rooms.filter((room) => room.status !== "over" || room.awaiting),
        erase,
      ),
      group(
        "past",
        rooms.filter((room) => room.status === "over" && !room.awaiting),
        erase,
      ),
      !rooms.length && nothingYet(),
      !info.site &&
        h(
          "div.row",
          {},
          button(t("web.devices.title"), () => openDevices(info), { icon: "lock", name: "hand-over" }),
        ),
    );
  }

  const dropped = (/** @type {DragEvent} */ event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  };
  if (signal.aborted) return;
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  addEventListener("drop", dropped, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
  setTitle(t("web.games.title"));
  root.classList.add("games-page");
  draw();
}

/** Say what leaving would cost, before asking. @param {Summary} room */
async function mayLeave({ id, leaving }) {
  const title = t("web.games.delete");
  if (leaving !== "resign-first") {
    return confirmed(title, t(leaving === "concedes" ? "web.games.delete-concedes" : "web.games.delete-question"));
  }
  const toTable = button(t("web.replay.table"), `/r/${id}`, { icon: "cards", kind: "primary" });
  openDialog(title, [h("p", {}, t("server.resign-first")), h("div.row.end", {}, toTable)]);
  return false;
}

/** @param {(file: File | undefined) => Promise<void>} open */
function importer(open) {
  const onchange = async (/** @type {{target: HTMLInputElement}} */ { target }) => {
    await open(target.files?.[0]);
    // Lets the same file be chosen again, once it is mended.
    target.value = "";
  };
  const pick = () => document.getElementById("record-file")?.click();
  return h(
    "div",
    {},
    button(t("web.games.import"), pick, { icon: "upload", name: "import" }),
    h("input", { id: "record-file", type: "file", hidden: true, onchange }),
  );
}

/**
 * @param {"going" | "past"} name
 * @param {Summary[]} rooms
 * @param {(room: Summary) => unknown} erase
 */
function group(name, rooms, erase) {
  const lines = rooms.map((room) => {
    const bin = iconButton("trash", t("web.games.delete"), () => erase(room), { name: "delete" });
    return roomLine(room, progress(room), actions(room), bin);
  });
  const heading = h("h2", {}, t(`web.games.${name}`));
  return rooms.length > 0 && h("section.panel", { "data-key": name }, heading, h("ul.list", {}, lines));
}

/** @param {Summary} room */
function actions(room) {
  if (room.status !== "over" || room.awaiting) return [openButton(room)];
  return [
    button(t("web.replay.title"), `/r/${room.id}/replay`, { icon: "play", kind: "small", name: "replay" }),
    iconButton("chart", t("web.ending.review"), `/review/${room.id}`),
    iconButton("download", t("web.games.export"), () => exportRecord(room), { name: "export" }),
  ];
}

function nothingYet() {
  const start = button(t("web.new.title"), "/new", { icon: "play", kind: "primary" });
  return h("div.no-games.panel", {}, picture("hand"), h("p", {}, t("web.games.none")), start);
}

/** The reader's games, going on and past: continue, replay, review, export, import and delete. */

import { picture } from "../art/art.js";
import { h, loadStyles, render } from "../dom.js";
import { t, wordsOf } from "../i18n.js";
import { importRecord, leaveRoom, myRooms } from "../net/rooms.js";
import { navigate } from "../router.js";
import { button, iconButton } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { setTitle } from "../ui/page.js";
import { isMyTurn, pathOf, progress, roomLine } from "./room-list.js";
import { exportRecord } from "../ui/share.js";

/** @typedef {import("../net/types.js").Summary} Summary */

/**
 * @param {HTMLElement} root
 * @param {import("../router.js").Visit} visit
 */
export async function mount(root, { signal }) {
  let [rooms] = await Promise.all([myRooms(), loadStyles(new URL("../styles/games.css", import.meta.url))]);
  let complaint = "";

  /** @param {File | undefined} file */
  async function open(file) {
    if (!file) return;
    try {
      navigate(`/r/${await importRecord(file)}`);
    } catch (error) {
      complaint = t("web.games.import-failed", { file: file.name, why: wordsOf(error) });
      draw();
    }
  }

  /** @param {Summary} room */
  async function erase(room) {
    if (!(await confirmed(t("web.games.delete"), t("web.games.delete-question")))) return;
    await leaveRoom(room.id);
    rooms = rooms.filter((other) => other !== room);
    draw();
  }

  function draw() {
    render(
      root,
      h("div.row.spread", {}, h("h1", {}, t("web.games.title")), importer(open)),
      complaint && h("p.notice.error", { role: "alert" }, complaint),
      group(
        "going",
        rooms.filter((room) => room.status !== "over"),
        erase,
      ),
      group(
        "past",
        rooms.filter((room) => room.status === "over"),
        erase,
      ),
      !rooms.length && nothingYet(),
    );
  }

  const dropped = (/** @type {DragEvent} */ event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  };
  if (signal.aborted) return;
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  addEventListener("drop", dropped, { signal });
  setTitle(t("web.games.title"));
  root.classList.add("games-page");
  draw();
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
  if (room.status !== "over") {
    const kind = isMyTurn(room) ? "small.accent" : "small";
    return [button(t("web.home.continue"), pathOf(room), { kind, name: "continue" })];
  }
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

/** Getting things out of the page: links, QR codes and records. All of it works over plain HTTP. */

import { addressOf } from "../address.js";
import { element, h } from "../dom.js";
import { t } from "../i18n.js";
import { fetchRecord } from "../net/rooms.js";
import { button, iconButton } from "./controls.js";
import { toast } from "./toast.js";

/**
 * The address at which other devices reach a path of this server.
 * @param {import("../net/types.js").Info} info
 * @param {string} path
 */
export function publicUrl(info, path) {
  return new URL(addressOf(path), info.address ?? location.origin).href;
}

/** Says so if this server's links open on no other device. @param {import("../net/types.js").Info} info */
export function reachNotice(info) {
  const local = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(publicUrl(info, "/")).hostname);
  return local && h("p.notice", {}, t("web.lobby.private"), " ", h("code", {}, "deadhand serve --lan"));
}

/**
 * A link in a box, with a button that copies it and, where the device can send it, one for that.
 * @param {string} label
 * @param {string} url
 */
export function linkBox(label, url) {
  const onfocus = (/** @type {{target: HTMLInputElement}} */ { target }) => target.select();
  const copy = (/** @type {{currentTarget: {previousElementSibling: HTMLInputElement}}} */ event) =>
    copyField(event.currentTarget.previousElementSibling);
  // It rejects when the reader changes their mind.
  const send = () => navigator.share({ url }).catch(() => {});
  return h(
    "div.link-box",
    {},
    h("input.input", { readonly: true, value: url, "aria-label": label, onfocus }),
    button(t("web.share.copy"), copy, { icon: "copy", kind: "accent", name: "copy" }),
    "share" in navigator && iconButton("upload", t("web.share.send"), send),
  );
}

/** @param {HTMLInputElement | HTMLTextAreaElement} input */
export async function copyField(input) {
  input.select();
  // Plain HTTP has no navigator.clipboard, but the old command still works there.
  const modern = await navigator.clipboard?.writeText(input.value).then(
    () => true,
    () => false,
  );
  toast(t(modern || document.execCommand("copy") ? "web.share.copied" : "web.share.copy-by-hand"));
}

/** @param {string | null} image from `fetchQr` */
export function qrCode(image) {
  return image && h("img.qr", { src: image, alt: t("web.share.qr"), width: 168, height: 168 });
}

/** Save a finished room's record as a file. @param {import("../net/types.js").RoomFacts} room */
export async function exportRecord({ id, game, code }) {
  saveFile(`deadhand-${game}-${code}.txt`, await fetchRecord(id));
}

/**
 * @param {string} name
 * @param {string} text
 */
export function saveFile(name, text) {
  const href = URL.createObjectURL(
    new Blob([text], { type: name.endsWith(".json") ? "application/json" : "text/plain" }),
  );
  element(h("a", { href, download: name })).click();
  // Safari reads the file only once the reader has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 10 * 60_000);
}

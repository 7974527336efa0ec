/** The private link that brings all of a player's games to another device, and revoking it. */

import { icon } from "../art/art.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { fetchQr } from "../net/info.js";
import { playerLink, revokeLink } from "../net/player.js";
import { button } from "../ui/controls.js";
import { confirmed, openDialog } from "../ui/dialog.js";
import { linkBox, publicUrl, qrCode, reachNotice } from "../ui/share.js";
import { toast } from "../ui/toast.js";

/**
 * @param {import("../net/types.js").Info} info
 * @param {string} [room] the id of the room at which the other device should open
 */
export async function openDevices(info, room) {
  const url = publicUrl(info, `/me#${new URLSearchParams({ link: await playerLink(), ...(room && { room }) })}`);
  const revoke = async () => {
    if (!(await confirmed(t("web.devices.revoke"), t("web.devices.revoke.question")))) return;
    await revokeLink();
    dialog.close();
    toast(t("web.devices.revoked"));
  };
  const dialog = openDialog(t("web.devices.title"), [
    h("p", {}, t("web.devices.how")),
    h("p.notice", {}, icon("lock"), " ", t("web.devices.warning")),
    reachNotice(info),
    linkBox(t("web.devices.link"), url),
    qrCode(await fetchQr(url)),
    button(t("web.devices.revoke"), revoke, { kind: "small", name: "revoke" }),
  ]);
}

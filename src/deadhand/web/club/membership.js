/** The dialog in which someone joins the club, renames themselves, chooses to be listed, or erases it all. */

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { changeMember, eraseMember } from "../net/club.js";
import { navigate, redraw } from "../router.js";
import { changeSettings, settings } from "../settings.js";
import { button, field, guarded, toggle } from "../ui/controls.js";
import { confirmed, openDialog } from "../ui/dialog.js";
import { toast } from "../ui/toast.js";
import { nameInput } from "./parts.js";

/**
 * @param {import("../net/types.js").Info} info
 * @param {import("../net/club.js").Member | null} member
 */
export function openMembership(info, member) {
  const wasListed = member?.listed ?? false;
  let listed = wasListed;

  const onsubmit = guarded(async ({ target }) => {
    const name = target.elements.player.value;
    await changeMember(listed === wasListed ? { name } : { name, listed });
    changeSettings({ name });
    dialog.close();
    await redraw();
  });

  async function erase() {
    if (!(await confirmed(t("club.member.erase"), t("club.member.erase.ask")))) return;
    await eraseMember();
    changeSettings({ name: "" });
    navigate("/club", { replace: true });
    toast(t("club.member.erased"));
  }

  const form = h(
    "form.stack",
    { onsubmit },
    field(t("web.lobby.name"), nameInput(info, member?.name ?? settings().name)),
    (info.listing || wasListed) &&
      toggle(t("club.member.listed"), listed, (chosen) => (listed = chosen), t("club.member.listed.hint")),
    h("button.button.primary", { "data-action": "save" }, t("club.member.save")),
    member && button(t("club.member.erase"), erase, { icon: "trash", kind: "quiet.small", name: "erase" }),
  );
  const dialog = openDialog(t(member ? "club.member.title" : "club.member.join"), form);
}

/** Setting up a game: who plays, by which rules, for how long. */

import { here } from "../address.js";
import { emblem, FIRST_GAME } from "../boards/index.js";
import { h, loadStyles, render } from "../dom.js";
import { t } from "../i18n.js";
import { gameInfo, serverInfo } from "../net/info.js";
import { navigate } from "../router.js";
import { changeSettings, settings } from "../settings.js";
import { keepDraft, lastDraft, requestOf, seatOf } from "../setup/draft.js";
import { optionFields, presetField, seatFields, termFields } from "../setup/fields.js";
import { startRoom } from "../setup/matched.js";
import { button, guarded } from "../ui/controls.js";
import { setTitle } from "../ui/page.js";
import { MATCHED } from "../ui/players.js";
import { reachNotice } from "../ui/share.js";

/** @typedef {import("../setup/fields.js").Form} Form */

/**
 * `?with=friend` and `?with=here` begin with two people.
 * @param {HTMLElement} root
 * @param {import("../router.js").Visit} visit
 */
export async function mount(root, { params: { game = FIRST_GAME }, query }) {
  const [info] = await Promise.all([serverInfo(), loadStyles(new URL("../styles/setup.css", import.meta.url))]);
  const rules = gameInfo(info, game);
  let draft = lastDraft(game, rules, [...info.bots, MATCHED]);
  const company = query.get("with");
  if ((company === "friend" || company === "here") && draft.seats[1]?.kind !== company) {
    draft.seats = [seatOf("here"), seatOf(company)];
  }
  const own = draft.seats.find(({ kind }) => kind === "here");
  if (own) own.name ||= settings().name;

  /** @type {Form["change"]} */
  function change(changed) {
    draft = { ...draft, ...changed };
    render(root, h("h1", {}, t("web.new.title")), drawForm({ game, info, rules, draft, change }));
  }

  setTitle(t("web.new.title"));
  root.classList.add("narrow");
  change({});
}

/** @param {Form} form */
function drawForm(form) {
  const { game, info, draft } = form;
  const invites = draft.seats.some(({ kind }) => kind === "friend");
  const tabs = Object.keys(info.games).map((name) => {
    const attributes = { href: `/new/${name}${here().search}`, "aria-current": name === game && "page" };
    return h("a", attributes, emblem(name), t(`game.name.${name}`));
  });
  return h(
    "form.setup.stack",
    { onsubmit: guarded(() => start(form)), novalidate: true },
    h("div.segmented", {}, tabs),
    invites && info.site && needsServer(form, info.site.server),
    h("div.panel.stack", {}, seatFields(form), invites && !info.site && reachNotice(info)),
    h(
      "div.panel.stack",
      {},
      presetField(form),
      termFields(form),
      h("details", {}, h("summary", {}, t("web.new.options")), h("div.stack", {}, optionFields(form))),
    ),
    !(invites && info.site) &&
      h("button.button.primary.big", { "data-action": "start" }, t(invites ? "web.new.invite" : "web.new.start")),
  );
}

/**
 * What the static site offers to someone who would invite a friend.
 * @param {Form} form
 * @param {string | null} server
 */
function needsServer({ game, draft, change }, server) {
  const seats = draft.seats.map((seat) => (seat.kind === "friend" ? seatOf("here") : seat));
  const why = server
    ? t("site.friend.server", { host: new URL(server).host })
    : [t("site.friend.no-server"), " ", h("code", {}, "deadhand serve --lan")];
  const link = { icon: "link", kind: "primary", name: "to-server" };
  return h(
    "div.needs-server.notice.stack",
    { role: "status" },
    h("p", {}, why),
    server && button(t("site.friend.go"), `${server}/new/${game}?with=friend`, link),
    button(t("web.home.together"), () => change({ seats }), { icon: "people", name: "together" }),
  );
}

/** @param {Form} form */
async function start({ game, info, rules, draft }) {
  if (info.site && draft.seats.some(({ kind }) => kind === "friend")) return;
  const people = draft.seats.flatMap(({ kind, name }, seat) => (kind === "here" ? [{ seat, name }] : []));
  if (!people.length && draft.seats.some(({ kind }) => kind === "friend")) throw new Error(t("web.new.no-host"));
  const id = await startRoom(requestOf(game, rules, { ...draft, listed: draft.listed && info.listing }), people);
  keepDraft(game, draft);
  if (people.length === 1) changeSettings({ name: people[0]?.name });
  navigate(`/r/${id}`);
}

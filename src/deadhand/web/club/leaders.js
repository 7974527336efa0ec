/** The club's own page: the leaderboard of one game, and the reader's place in it. */

import { FIRST_GAME } from "../boards/index.js";
import { h, render } from "../dom.js";
import { t } from "../i18n.js";
import { fetchLeaders, ownMember } from "../net/club.js";
import { button } from "../ui/controls.js";
import { setTitle } from "../ui/page.js";
import { openMembership } from "./membership.js";
import { gameTabs, nameOf, prepare, ratingOf } from "./parts.js";

/** @typedef {import("../net/club.js").Line} Line */

/**
 * @param {HTMLElement} root
 * @param {import("../router.js").Visit} visit
 */
export async function mount(root, { params: { game = FIRST_GAME }, signal }) {
  const info = await prepare(root, game);
  const [board, member] = await Promise.all([fetchLeaders(game, 0), ownMember()]);
  if (signal.aborted) return;

  async function showMore() {
    const { players, more } = await fetchLeaders(game, board.players.at(-1)?.rank ?? 0);
    // A game that ended meanwhile may have moved someone down from the part that is shown.
    board.players.push(...players.filter(({ id }) => board.players.every((shown) => shown.id !== id)));
    board.more = more;
    draw();
  }

  function draw() {
    const { players, own, more, established } = board;
    const change = () => openMembership(info, member);
    const isHidden = info.listing && !member?.listed;
    render(
      root,
      h("h1", {}, t("club.title")),
      h(
        "div.club-actions",
        {},
        button(t("club.find.title"), `/club/find/${game}`, { icon: "people", kind: "primary", name: "find" }),
        button(t("club.events"), "/events", { icon: "flag" }),
      ),
      gameTabs(info, game, "/club"),
      h(
        "section.own-line.panel.stack",
        {},
        own ? h("ul.list", {}, line(own, game, false)) : h("p", {}, t("club.invitation")),
        member && isHidden && h("p.soft", {}, t("club.unlisted")),
        button(t(member ? "club.member.title" : "club.member.join"), change, { kind: "small", name: "membership" }),
      ),
      h(
        "section.leaders.panel.stack",
        {},
        h("h2", {}, t("club.leaders")),
        !players.length && h("p.soft", {}, t(info.listing ? "club.no-leaders" : "club.no-listing")),
        h(
          "ol.list",
          {},
          players.map((each) => line(each, game, each.id === own?.id)),
        ),
        more && button(t("club.more"), showMore, { kind: "small", name: "more" }),
        [own, ...players].some((each) => each?.played && each.provisional) &&
          h("small.soft", {}, t("club.provisional.hint", { n: established })),
      ),
    );
  }

  setTitle(t("club.title"));
  draw();
}

/**
 * @param {Line} player
 * @param {string} game
 * @param {boolean} isMarked
 */
function line(player, game, isMarked) {
  const { id, rank, played, won } = player;
  const facts = played ? t("club.record", { n: played, won }) : t("club.no-games");
  return h(
    "li",
    { "data-key": id, "data-own": isMarked },
    rank && h("span.rank", {}, rank),
    h("div.list-text", {}, h("strong", {}, nameOf(player, game)), h("small", {}, facts)),
    ratingOf(player),
  );
}

/** A player's page for one game: their rating's graph, latest games, and score against each opponent. */

import { FIRST_GAME } from "../boards/index.js";
import { h, render } from "../dom.js";
import { language, t } from "../i18n.js";
import { fetchGames, fetchOpponents, fetchPlayer, ownMember } from "../net/club.js";
import { button, iconButton } from "../ui/controls.js";
import { setTitle } from "../ui/page.js";
import { openMembership } from "./membership.js";
import { gameTabs, nameOf, prepare, ratingOf, signed } from "./parts.js";

/**
 * @param {HTMLElement} root
 * @param {import("../router.js").Visit} visit
 */
export async function mount(root, { params: { member = "", game = FIRST_GAME }, signal }) {
  const info = await prepare(root, game);
  const [player, played, met] = await Promise.all([
    fetchPlayer(member, game),
    fetchGames(member, game),
    fetchOpponents(member, game, 0),
  ]);
  if (signal.aborted) return;

  async function moreGames() {
    const { games, more } = await fetchGames(member, game, played.games.at(-1)?.number);
    Object.assign(played, { games: [...played.games, ...games], more });
    draw();
  }

  async function moreOpponents() {
    const { opponents, more } = await fetchOpponents(member, game, met.opponents.length);
    Object.assign(met, { opponents: [...met.opponents, ...opponents], more });
    draw();
  }

  function draw() {
    const change = async () => openMembership(info, await ownMember());
    const games = played.games.map((each) => gameLine(each, game));
    render(
      root,
      h(
        "div.player-head",
        {},
        iconButton("back", t("club.title"), `/club/${game}`),
        h("h1", { translate: false }, player.name),
      ),
      gameTabs(info, game, `/club/players/${member}`),
      h(
        "section.standing.panel.stack",
        {},
        player.played ? standing(player) : h("p.soft", {}, t("club.no-games")),
        player.is_own && info.listing && !player.listed && h("p.soft", {}, t("club.unlisted")),
        player.is_own && button(t("club.member.title"), change, { kind: "small", name: "membership" }),
      ),
      games.length > 0 && part("recent", h("ul.list", {}, games), played.more && moreGames),
      met.opponents.length > 0 && part("opponents", scoreTable(met.opponents, game), met.more && moreOpponents),
    );
  }

  setTitle(player.name);
  draw();
}

/**
 * @param {string} name
 * @param {import("../dom.js").Child} content
 * @param {false | (() => unknown)} showMore
 */
function part(name, content, showMore) {
  const more = showMore && button(t("club.more"), showMore, { kind: "small", name: "more" });
  return h(`section.${name}.panel.stack`, {}, h("h2", {}, t(`club.player.${name}`)), content, more);
}

/** @param {import("../net/club.js").Player} player */
function standing(player) {
  const { rank, played, won, provisional, established, graph } = player;
  const facts = [rank && t("club.player.rank", { rank }), t("club.record", { n: played, won })];
  return [
    h("div.row", {}, ratingOf(player), h("span.soft", {}, facts.filter(Boolean).join(" · "))),
    drawGraph(graph),
    provisional && h("small.soft", {}, t("club.provisional.hint", { n: established })),
  ];
}

/** @param {number[]} ratings before the first game, and after each */
function drawGraph(ratings) {
  const [low, high, n] = [Math.min(...ratings), Math.max(...ratings), ratings.length - 1];
  const height = (/** @type {number} */ rating) => (high === low ? 50 : (100 * (high - rating)) / (high - low));
  const points = ratings.map((rating, index) => `${(100 * index) / n},${height(rating)}`).join(" ");
  const label = t("club.player.graph.words", { first: ratings[0], last: ratings.at(-1), low, high });
  return h(
    "figure.rating-graph",
    {},
    h("div.scale", { "aria-hidden": "true" }, h("span", {}, high), h("span", {}, low)),
    h(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": label },
      h("polyline", { points }),
    ),
    h("figcaption", {}, t("club.player.graph", { n })),
  );
}

/**
 * @param {import("../net/club.js").RatedGame} played
 * @param {string} game
 */
function gameLine(played, game) {
  const { number, ended, change, room, seat, opponents } = played;
  const date = new Date(1000 * ended).toLocaleDateString(language(), { dateStyle: "medium" });
  const names = opponents.map((each, index) => [index > 0 && t("game.comma"), nameOf(each, game)]);
  return h(
    "li",
    { "data-key": number },
    h("div.list-text", {}, h("strong", {}, names), h("small", {}, `${verdict(played)} · ${date}`)),
    h("b.change", { "data-falls": change < 0 }, signed(change)),
    room && iconButton("play", t("web.replay.title"), `/r/${room}/replay?seat=${seat + 1}`, { name: "replay" }),
  );
}

/** @param {import("../net/club.js").RatedGame} played */
function verdict({ place, left, opponents }) {
  if (left) return t("club.player.left");
  if (place === 1) return t(opponents.some((each) => each.place === 1) ? "club.player.shared" : "club.player.won");
  return opponents.length > 1 ? t("club.player.place", { place, of: opponents.length + 1 }) : t("club.player.lost");
}

/**
 * @param {import("../net/club.js").Score[]} scores
 * @param {string} game
 */
function scoreTable(scores, game) {
  const headings = ["opponent", "ahead", "level", "behind"].map((name) =>
    h("th", { scope: "col" }, t(`club.player.${name}`)),
  );
  const rows = scores.map((each) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, nameOf(each, game)),
      [each.won, each.drawn, each.lost].map((count) => h("td", {}, count)),
    ),
  );
  return h("table.head-to-head", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows));
}

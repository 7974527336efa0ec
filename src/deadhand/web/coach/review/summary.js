/** A review's totals, luck apart from skill, and its turning points. */

import { h } from "../../dom.js";
import { seatName, t } from "../../i18n.js";
import { button } from "../../ui/controls.js";

/** @typedef {import("../../net/coach.js").Review} Review */
/** @typedef {import("../../net/coach.js").Account} Account */

/**
 * @param {Review} review
 * @param {number} seat whose strokes of luck are listed
 * @param {(point: import("../../net/coach.js").TurningPoint) => unknown} visit
 * @param {() => unknown} [learn] leads to the reader's slips as puzzles
 */
export function drawSummary(review, seat, visit, learn) {
  const points = review.turning_points.filter((point) => point.seat === seat || point.cause === "decision");
  const items = points.map((point) =>
    h(
      "li",
      {},
      drawPoint(review, point, () => visit(point)),
    ),
  );
  return h(
    "div.review-summary",
    {},
    learn && button(t("mistakes.title"), learn, { icon: "learn", kind: "small.accent", name: "learn" }),
    review.room.sheet.length > 1 && drawGames(review),
    h("h3", {}, t("coach.review.turning-points")),
    items.length ? h("ul", {}, items) : h("p.soft", {}, t("coach.review.no-turning-points")),
    h("h3", {}, t("coach.review.skill-and-luck")),
    drawAccounts(review.seats),
    h("small.soft", {}, t("coach.review.units")),
  );
}

/** @param {string} grade */
export function gradeBadge(grade) {
  return h("span.review-grade", { "data-grade": grade }, t(`coach.grade.${grade}`));
}

/** "Move 12", or "The end". @param {Review} review @param {number} index */
export function placeName(review, index) {
  return index < review.moves.length ? t("coach.review.move", { number: index + 1 }) : t("coach.review.at-the-end");
}

/** A change of chance in whole points, with its sign. @param {number} share */
export function signedPoints(share) {
  const points = Math.round(100 * share);
  return points > 0 ? `+${points}` : points < 0 ? `−${-points}` : "0";
}

/**
 * @param {Review} review
 * @param {import("../../net/coach.js").TurningPoint} point
 * @param {() => unknown} onclick
 */
function drawPoint(review, { index, seat, cause, swing }, onclick) {
  const what = cause === "luck" ? `review.${swing > 0 ? "good" : "bad"}-luck` : `grade.${review.moves[index]?.grade}`;
  return h(
    "button.hint-move",
    { type: "button", "data-cause": cause, onclick },
    h("small", {}, placeName(review, index)),
    h("span", {}, `${t(`coach.${what}`)} · ${seatName(seat)}`),
    h("b", {}, signedPoints(swing)),
  );
}

/** Links to the reviews of a match's finished games. @param {Review} review */
function drawGames({ room, game_index: current }) {
  const links = room.sheet.map((_, index) =>
    h("a", { href: `/review/${room.id}?game=${index + 1}`, "aria-current": index === current && "page" }, index + 1),
  );
  const title = t("referee.sheet.game");
  return [h("h3", {}, title), h("nav.segmented", { "aria-label": title }, links)];
}

/** @param {(Account | null)[]} seats null for one whose hand was not seen */
function drawAccounts(seats) {
  const accounts = seats.flatMap((account) => account ?? []);
  /**
   * @param {import("../../dom.js").Child} title
   * @param {(account: Account) => string | number | undefined} cell
   */
  const row = (title, cell) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, title),
      accounts.map((account) => h("td", {}, cell(account))),
    );
  const names = seats.map((account, seat) => account && h("th", { scope: "col" }, seatName(seat)));
  const grades = Object.keys(accounts[0]?.grades ?? {});
  return h(
    "div.review-accounts",
    { tabindex: 0, role: "group", "aria-label": t("coach.review.skill-and-luck") },
    h(
      "table",
      {},
      h("thead", {}, h("tr", {}, h("td"), names)),
      h(
        "tbody",
        {},
        grades.map((grade) => row(gradeBadge(grade), (account) => account.grades[grade])),
      ),
      h(
        "tfoot",
        {},
        row(t("coach.review.loss"), ({ loss }) => signedPoints(-loss)),
        row(t("coach.review.gifts"), ({ gifts }) => signedPoints(gifts)),
        row(t("coach.review.luck"), ({ luck }) => signedPoints(luck)),
      ),
    ),
  );
}

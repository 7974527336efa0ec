/** Stepping through one seat's decisions in a finished review. */

import { here, noteInAddress } from "../../address.js";
import { createBoard } from "../../boards/index.js";
import { h, render } from "../../dom.js";
import { drawReasons, moveButton } from "../hint.js";
import { say, seatName, setPlayers, t } from "../../i18n.js";
import { lookAt } from "../../net/rooms.js";
import { basicHost } from "../../ui/board-host.js";
import { button, iconButton, select } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { stage } from "../../ui/page.js";
import { playersOf, seatKinds } from "../../ui/players.js";
import { analyseView } from "../analysis/open.js";
import { noteReview } from "../mistakes/offer.js";
import { drawGraph } from "./graph.js";
import { offerRetry } from "./retry.js";
import { drawSummary, gradeBadge, placeName, signedPoints } from "./summary.js";

/** @typedef {import("../../net/coach.js").Move} Move */

const SLIPS = ["inaccuracy", "mistake", "blunder"];

/**
 * @param {HTMLElement} root
 * @param {import("../../net/coach.js").Review & {back?: string}} review one without a room's id says where to go `back`
 * @param {AbortSignal} signal
 */
export async function showReview(root, review, signal) {
  const { room, moves } = review;
  const { mine } = room.id ? await lookAt(room.id) : room;
  if (signal.aborted) return;
  const players = playersOf(room, mine);
  setPlayers(players);
  const { tools, board: surface, side } = stage(root, t("coach.review"), review.back ?? `/r/${room.id}`);
  side.classList.add("below", "review-side");
  surface.classList.add("unprompted");
  const idle = { play: async () => {}, explain: async () => "" };
  const board = await createBoard(room.game, surface, { ...basicHost(room.game), ...idle });
  if (signal.aborted) return board.destroy();
  signal.addEventListener("abort", () => board.destroy());

  const query = new URLSearchParams(here().search);
  /** A number of the address, where it counts from 1. @param {string} name */
  const asked = (name) => (/^[1-9]\d{0,5}$/.test(query.get(name) ?? "") ? Number(query.get(name)) - 1 : undefined);
  let seat = [asked("seat") ?? -1, ...mine, ...room.seats.keys()].find((each) => review.seats[each]) ?? 0;
  /** The index of one of the seat's decisions, or the number of moves for the end. */
  let place = 0;
  /** Whether the board points at the move that was played, and not at the better one. */
  let asPlayed = false;

  const learnFrom = noteReview(review, mine);
  const learn = learnFrom && (() => learnFrom(seat));

  const decisions = () => moves.filter((move) => move.seat === seat && move.played);
  const slips = () => decisions().filter(({ grade }) => SLIPS.includes(grade));
  const stops = () => [...decisions().map(({ index }) => index), moves.length];

  /**
   * Show the seat's first decision from `wanted` on or, going back, its last one up to there.
   * @param {number} wanted
   * @param {number} [whose]
   */
  function go(wanted, whose = seat) {
    const back = whose === seat && wanted < place;
    seat = whose;
    const found = back ? stops().findLast((stop) => stop <= wanted) : stops().find((stop) => stop >= wanted);
    place = found ?? (back ? stops()[0] : undefined) ?? moves.length;
    const { view = review.view, insights = review.insights } = moves[place] ?? {};
    board.show({ view, insights, names: players.names, kinds: seatKinds(room), readOnly: true });
    point(false);
  }

  /** @param {boolean} played */
  function point(played) {
    const move = moves[place];
    asPlayed = played || !move?.better;
    board.mark((asPlayed ? move?.played : move?.better)?.move ?? null);
    draw();
  }

  function openSummary() {
    const summary = drawSummary(
      review,
      seat,
      (turn) => {
        dialog.close();
        go(turn.index, turn.seat);
      },
      learn,
    );
    const dialog = openDialog(t("coach.review.summary"), summary);
  }

  function drawSteps() {
    const move = moves[place];
    const nextSlip = slips().find(({ index }) => index > place) ?? slips().find(({ index }) => index !== place);
    const toSlip = () => go(nextSlip?.index ?? place);
    return h(
      "div.review-steps",
      {},
      iconButton("back", t("coach.review.previous"), () => go(place - 1), {
        name: "back",
        repeats: true,
        disabled: place === stops()[0],
      }),
      h("h2", {}, placeName(review, place), move && gradeBadge(move.grade)),
      iconButton("next", t("coach.review.next"), () => go(place + 1), { name: "next", repeats: true, disabled: !move }),
      iconButton("warning", t("coach.review.next-fault"), toSlip, { name: "slip", disabled: !nextSlip }),
      learn && iconButton("learn", t("mistakes.title"), learn, { name: "learn" }),
    );
  }

  function drawDecision() {
    const { played, better, missed_win: missedWin } = moves[place] ?? {};
    const luck = review.turning_points.find(
      (turn) => turn.cause === "luck" && turn.seat === seat && turn.index === place,
    );
    const news = [
      missedWin && t("coach.review.missed-win"),
      luck && t(`coach.review.${luck.swing > 0 ? "lucky" : "unlucky"}`, { points: signedPoints(luck.swing) }),
    ].filter(Boolean);
    return h(
      "div.review-decision",
      { "aria-live": "polite", tabindex: 0, role: "group", "aria-label": placeName(review, place) },
      played && moveButton(played, asPlayed, () => point(true), t("coach.review.played")),
      better && moveButton(better, !asPlayed, () => point(false), t("coach.review.better")),
      !played && h("p.hint-reasons", {}, h("b", {}, say(review.view.prompt))),
      news.length > 0 && h("p.hint-reasons", {}, h("b", {}, news.join(t("game.space")))),
      played && drawReasons((!asPlayed && better) || played),
    );
  }

  function draw() {
    const chances = review.seats[seat]?.chances ?? [];
    const label = t("coach.review.graph", { name: seatName(seat) });
    const percent = Math.round(100 * (chances[place] ?? 0));
    const text = `${placeName(review, place)} · ${t("coach.hint.chance", { percent })}`;
    const whose = { "aria-label": t("coach.review.whose") };
    const retry = () => offerRetry(review, place);
    const analyse = () => {
      noteInAddress({ seat: seat + 1, move: place + 1 });
      return analyseView(moves[place]?.view ?? review.view);
    };
    const graded = [...players.names.entries()].filter(([each]) => review.seats[each]);
    render(
      tools,
      select(graded, seat, (chosen) => go(place, chosen), whose),
      iconButton("grid", t("editor.open"), analyse, { name: "analyse" }),
      room.id && iconButton("again", t("coach.review.retry"), retry, { name: "retry", disabled: !moves[place] }),
      iconButton("chart", t("coach.review.summary"), openSummary, { name: "summary" }),
    );
    render(
      side,
      h("h2.review-wide", {}, label),
      drawGraph(chances, slips(), place, { label, text, onPlace: go }),
      drawSteps(),
      drawDecision(),
      h(
        "div.review-wide",
        {},
        button(t("editor.open"), analyse, { icon: "grid", kind: "small" }),
        room.id && button(t("coach.review.retry"), retry, { icon: "again", kind: "small", disabled: !moves[place] }),
        drawSummary(review, seat, (turn) => go(turn.index, turn.seat), learn),
      ),
    );
  }

  document.addEventListener(
    "keydown",
    (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const elsewhere = event.target instanceof Element && event.target.closest("dialog, select, .stage-board");
      if (!step || elsewhere || event.altKey) return;
      event.preventDefault();
      go(place + step);
    },
    { signal },
  );
  // It opens on the reader's costliest decision, since that is what they came for.
  go(asked("move") ?? slips().toSorted((one, other) => other.loss - one.loss)[0]?.index ?? 0);
}

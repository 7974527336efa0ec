/** The analysis board: a position with its moves ranked, a line tried from it, and playing on against a bot. */

import { replaceAddress } from "../../address.js";
import { createBoard } from "../../boards/index.js";
import { h, render } from "../../dom.js";
import { say, seatName, setPlayers, t, wordsOf } from "../../i18n.js";
import { followLine } from "../../net/analysis.js";
import { gameInfo, serverInfo } from "../../net/info.js";
import { settings } from "../../settings.js";
import { basicHost } from "../../ui/board-host.js";
import { button, iconButton } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { stage } from "../../ui/page.js";
import { botLevel, botName, seatNames } from "../../ui/players.js";
import { toastError } from "../../ui/toast.js";
import { analysisPath, editorPath } from "./address.js";
import { seatsOf } from "./part.js";
import { Ranker, WARMING_POLL_MS } from "./ranking.js";
import { sharePosition } from "./sheet.js";

/** @typedef {import("../../net/analysis.js").Line} Line */

const LEVELS = ["easy", "medium", "hard", "master"];

/**
 * @param {HTMLElement} root
 * @param {string} game
 * @param {Line} line
 * @param {AbortSignal} signal
 */
export async function showBoard(root, game, line, signal) {
  const { secret_hands: hasHands } = gameInfo(await serverInfo(), game);
  /** Why the line is not the one that was asked for, or cannot go on. */
  let problem = "";
  let stop = await followLine(line).catch((error) => {
    [problem, line] = [wordsOf(error), { ...line, moves: [], seed: 0, bot: null }];
    return followLine(line);
  });
  if (signal.aborted) return;
  const { tools, board: surface, side } = stage(root, t("editor.board.title"));
  root.classList.add("analysis");
  side.classList.add("below", "analysis-side");

  /** The longest line that begins with the present one, to step forward along. */
  let whole = stop.moves;
  /** The latest request's line. Quick steps count from it, and any earlier answer is dropped. */
  let asked = line;
  const list = () => /** @type {HTMLElement | null} */ (side.querySelector(".analysis-list"));
  const ranker = new Ranker(draw);
  const board = await createBoard(game, surface, {
    ...basicHost(game),
    // A move that played itself would undo a step back.
    settings: () =>
      line.bot && whole === stop.moves ? settings() : { ...settings(), autoClaim: false, autoForced: false },
    play,
    explain: (move) => followLine(line, move).then(({ refusal }) => (refusal ? say(refusal) : "")),
  });
  if (signal.aborted) return board.destroy();
  signal.addEventListener("abort", () => {
    ranker.stop();
    board.destroy();
  });

  /** @param {string} move */
  function play(move) {
    return go({}, move);
  }

  /**
   * @param {Partial<Line>} changes
   * @param {string} [move]
   */
  async function go(changes, move) {
    const mine = (asked = { ...line, ...changes });
    try {
      const next = await followLine(mine, move);
      if (mine !== asked || signal.aborted) return;
      if (next.refusal) throw new Error(say(next.refusal));
      // A board that turns to another hand has nothing to act out.
      const isActed = next.moved && mine.moves === line.moves && (!hasHands || next.view.seat === stop.view.seat);
      const isOnward = next.moves.every((each, index) => each === whole[index]) && next.moves.length < whole.length;
      if (!isOnward || mine.seed !== line.seed || (mine.bot && next.moved)) whole = next.moves;
      [line, stop, problem] = [mine, next, ""];
      arrive(isActed);
    } catch (error) {
      if (mine === asked) asked = line;
      throw error;
    }
  }

  /** @param {boolean} isActed whether to act the last move out */
  async function arrive(isActed) {
    const mine = (asked = line = { ...line, moves: stop.moves });
    const { view, insights, events } = stop;
    replaceAddress(analysisPath(line.position, line));
    const kinds = seatsOf(view).map((seat) => (line.bot && seat !== view.seat ? line.bot : "human"));
    const you = line.bot ? view.seat : null;
    const names = seatNames({ seats: kinds.map((kind) => ({ kind, name: null, open: false })) }, you);
    setPlayers({ names, you });
    ranker.show(line.bot || view.is_over ? "" : stop.position);
    list()?.scrollTo(0, 0);
    if (isActed) await board.animate(events, { view, insights, names, kinds });
    else board.show({ view, insights, names, kinds });
    if (!awaitsBot()) return;
    if (!stop.moved) await new Promise((resolve) => setTimeout(resolve, WARMING_POLL_MS));
    if (mine !== asked || signal.aborted) return;
    await go({}).catch((error) => {
      problem = wordsOf(error);
      draw();
    });
  }

  function awaitsBot() {
    return Boolean(line.bot) && !stop.view.is_over && stop.view.to_act !== stop.view.seat;
  }

  /** How many moves stand after a step back: against a bot, all before the reader's last one. */
  function backTo() {
    const { length } = asked.moves;
    return line.bot ? stop.seats.slice(0, length).lastIndexOf(stop.view.seat ?? 0) : length - 1;
  }

  /** @param {number} length */
  async function stepTo(length) {
    if (length >= 0 && length <= whole.length) await go({ moves: whole.slice(0, length) });
  }

  const back = () => void stepTo(backTo()).catch(toastError);
  const forward = () => void (line.bot || stepTo(asked.moves.length + 1).catch(toastError));
  const freshSeed = () => 1 + Math.floor(Math.random() * 999_999);

  function offerBots() {
    const begin = (/** @type {string} */ bot) => {
      dialog.close();
      return go({ bot, seed: line.moves.length ? line.seed : freshSeed() });
    };
    const bots = LEVELS.map((bot) => button(botLevel(bot), () => begin(bot), { name: bot }));
    const dialog = openDialog(t("editor.board.play"), [h("p", {}, t("editor.board.against")), h("div.row", {}, bots)]);
  }

  function drawNews() {
    const { view, events, made_up: isMadeUp } = stop;
    const again = button(t("editor.board.deal"), () => go({ moves: [], seed: freshSeed() }), {
      kind: "quiet.small",
      name: "deal",
    });
    const retry = awaitsBot() && button(t("web.retry"), () => go({}), { kind: "small" });
    return h(
      "div.analysis-news",
      { role: "status" },
      problem && h("p.notice.error", {}, problem, " ", retry),
      events.length > 0 && h("p.soft", {}, t("game.sentences", { parts: events })),
      isMadeUp && h("p", {}, t("editor.board.made-up", { name: seatName(view.seat ?? 0) }), again),
      awaitsBot() && !stop.moved && h("p.soft", {}, t("coach.hint.thinking")),
    );
  }

  function draw() {
    const { bot, moves } = line;
    const isRanked = !bot && !stop.view.is_over;
    board.mark(ranker.move);
    root.toggleAttribute("data-playing", Boolean(bot));
    render(
      tools,
      iconButton("play", t("editor.board.play"), offerBots, { name: "play-on", disabled: stop.view.is_over }),
      iconButton("grid", t("editor.board.edit"), editorPath(game, stop.own_position), { name: "edit" }),
      iconButton("link", t("referee.share"), () => sharePosition(stop.own_position), { name: "share" }),
    );
    const hadFocus = side.contains(document.activeElement);
    const isLast = Boolean(bot) || moves.length >= whole.length;
    const toStart = () => go({ moves: [], bot: null });
    render(
      side,
      h(
        "div.analysis-steps",
        {},
        iconButton("first", t("editor.board.start"), toStart, { name: "start", disabled: !moves.length }),
        iconButton("back", t("editor.board.back"), back, { name: "back", repeats: true, disabled: backTo() < 0 }),
        iconButton("next", t("editor.board.forward"), forward, { name: "next", repeats: true, disabled: isLast }),
        isRanked && ranker.drawDepth(),
        bot && h("small.analysis-depth", {}, t("editor.board.playing", { bot: botName(bot) })),
        bot && button(t("editor.open"), () => go({ bot: null }), { kind: "small", name: "analyse" }),
      ),
      h(
        "div.analysis-list",
        { tabindex: 0, role: "group", "aria-label": t("editor.board.title") },
        drawNews(),
        isRanked && ranker.drawList(play),
      ),
    );
    if (hadFocus && !side.contains(document.activeElement)) list()?.focus({ preventScroll: true });
  }

  document.addEventListener(
    "keydown",
    (event) => {
      const step = { ArrowLeft: back, ArrowRight: forward }[event.key];
      const elsewhere = event.target instanceof Element && event.target.closest("dialog, .stage-board");
      if (step && !elsewhere && !event.altKey) step();
    },
    { signal },
  );
  arrive(false);
}

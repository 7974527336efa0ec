/** From a review to the notebook. It is kept unasked only if there is no doubt whose game it was. */

import { h } from "../../dom.js";
import { seatName, t } from "../../i18n.js";
import { navigate } from "../../router.js";
import { field, select } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { toast } from "../../ui/toast.js";
import { nameForm, nameOf, personCalled } from "./naming.js";
import { earlier, isDue, keep, notebook, slipsOf } from "./notebook.js";

/**
 * Answers what "Learn from your mistakes" does, given the seat on show; nothing if no person's moves were graded.
 * @param {import("../../net/coach.js").Review & {key?: string, stood_in?: number[]}} review
 * @param {number[]} mine the seats that this device holds
 */
export function noteReview(review, mine) {
  const { room, keys, witness, moves } = review;
  const seats = [...room.seats.keys()].filter((seat) => keys[seat] && room.seats[seat]?.kind === "human");
  const own = seats.filter((seat) => (witness === null ? mine.includes(seat) : seat === witness));
  const sole = own.length === 1 ? own[0] : undefined;

  /** @param {number} seat */
  const sitting = (seat) => ({ id: keys[seat] ?? "", game: room.game, source: review.key && `${review.key} ${seat}` });
  /** @param {number} seat */
  const keptAs = (seat) => earlier(notebook(), sitting(seat))?.who;
  /** @param {number} seat */
  const usualName = (seat) => keptAs(seat) ?? personCalled(room.seats[seat]?.name ?? "");

  /**
   * @param {number} seat
   * @param {string} who
   */
  function note(seat, who) {
    const slips = moves.flatMap(({ slip, loss, seat: mover }) => (slip && mover === seat ? { ...slip, loss } : []));
    keep({ ...sitting(seat), who }, slips);
    return slips.length;
  }

  /**
   * @param {number} seat
   * @param {string} who
   */
  function begin(seat, who) {
    const namesake = seats.find((other) => other !== seat && keptAs(other) === who);
    if (namesake !== undefined && keptAs(seat) !== who)
      throw new Error(t("mistakes.error.taken", { name: nameOf(who), player: seatName(namesake) }));
    note(seat, who);
    const book = notebook();
    const first = slipsOf(
      book,
      book.games.filter(({ id }) => id === keys[seat]),
    ).find(isDue);
    navigate(`/mistakes${first ? `/${first.id}` : ""}?${new URLSearchParams({ who })}`);
  }

  /** @param {number} shown */
  function ask(shown) {
    /** @param {number} seat @returns {import("../../dom.js").Child} */
    const form = (seat) => [
      h("p", {}, t("mistakes.whose-intro")),
      field(
        t("mistakes.whose-moves"),
        select(
          seats.map((each) => /** @type {[number, string]} */ ([each, seatName(each)])),
          seat,
          (chosen) => dialog.update(t("mistakes.title"), form(chosen)),
        ),
      ),
      nameForm(usualName(seat), (who) => begin(seat, who), String(seat)),
    ];
    const dialog = openDialog(t("mistakes.title"), form(seats.includes(shown) ? shown : (sole ?? seats[0] ?? 0)));
  }

  const isTaken = (/** @type {number} */ seat) => seats.some((it) => it !== seat && keptAs(it) === usualName(seat));
  const sure = sole === undefined || review.stood_in?.includes(sole) || isTaken(sole) ? undefined : sole;
  if (sure !== undefined) {
    const [isNew, who] = [keptAs(sure) === undefined, usualName(sure)];
    const n = note(sure, who);
    if (isNew && n) toast(t("mistakes.kept", { name: nameOf(who), n }));
  }
  if (!seats.length) return undefined;
  return (/** @type {number} */ shown) =>
    sure !== undefined && (shown === sure || !seats.includes(shown)) ? begin(sure, usualName(sure)) : ask(shown);
}

/** What a rated game has done to the reader's rating, as a line of its ending. */

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { fetchResult } from "../net/club.js";
import { signed } from "./parts.js";

/** Null if it has done nothing, or if the server cannot be asked. @param {import("../net/types.js").RoomFacts} room */
export async function ratingLine({ id, game }) {
  const result = (await fetchResult(id).catch(() => null))?.result;
  if (!result) return null;
  const words = t("club.result", { rating: result.rating, change: signed(result.change) });
  return h("p.rating-line.notice", {}, h("a", { href: `/club/players/${result.member}/${game}` }, words));
}

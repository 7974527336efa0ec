/** The list of lessons. */

import { icon, picture } from "../art/art.js";
import { BOARDS } from "../boards/index.js";
import { h, render } from "../dom.js";
import { say, t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { setTitle } from "../ui/page.js";
import { isFinished, nextLesson } from "./progress.js";

/** @typedef {import("../net/learning.js").Entry} Entry */

/**
 * @param {HTMLElement} root
 * @param {Record<string, Entry[]>} courses
 */
export function drawContents(root, courses) {
  setTitle(t("lesson.title"));
  render(
    root,
    h("div", {}, h("h1", {}, t("lesson.title")), h("p.soft", {}, t("lesson.intro"))),
    ...[...BOARDS.keys()].flatMap((game) => (courses[game] ? drawCourse(game, courses[game]) : [])),
  );
}

/**
 * @param {string} game
 * @param {Entry[]} course
 */
function drawCourse(game, course) {
  const n = course.filter(({ id }) => isFinished(game, id)).length;
  const progress = t("lesson.progress", { n, all: course.length });
  const next = nextLesson(game, course);
  const [label, path] = next ? [n ? "continue" : "start", `/learn/${game}/${next.id}`] : ["play", `/new/${game}`];
  const tile = (/** @type {Entry} */ lesson) => {
    const done = isFinished(game, lesson.id);
    return h(
      "a.lesson-tile",
      { href: `/learn/${game}/${lesson.id}`, "data-done": done, "data-next": lesson === next },
      h("span.lesson-badge", {}, picture(lesson.picture), done && icon("check")),
      say(lesson.title),
      done && h("span.unseen", {}, t("lesson.finished")),
    );
  };
  return h(
    "section.panel.stack",
    { "data-course": game },
    h(
      "div.row.spread",
      {},
      h("div", {}, h("h2", {}, t(`game.name.${game}`)), h("p.soft", {}, progress)),
      button(t(`lesson.${label}`), path, { icon: "play", kind: "primary" }),
    ),
    h(
      "ol.lesson-tiles",
      {},
      course.map((lesson) => h("li", {}, tile(lesson))),
    ),
  );
}

/** The tutorials: /learn lists the lessons, and /learn/:game/:lesson teaches one. */

import { replaceAddress } from "../address.js";
import { loadStyles } from "../dom.js";
import { fetchCourses } from "../net/learning.js";
import { drawContents } from "./contents.js";
import { nextLesson } from "./progress.js";

/**
 * @param {HTMLElement} root
 * @param {import("../router.js").Visit} visit
 */
export async function mount(root, { params: { game, lesson }, signal }) {
  const [courses] = await Promise.all([fetchCourses(), loadStyles(new URL("learn.css", import.meta.url))]);
  if (signal.aborted) return;
  if (!game) {
    drawContents(root, courses);
    return;
  }
  const course = Object.hasOwn(courses, game) ? (courses[game] ?? []) : [];
  const id = lesson ?? nextLesson(game, course)?.id ?? course[0]?.id ?? "first";
  const { teach } = await import("./lesson.js");
  if (!lesson && course.length) replaceAddress(`/learn/${game}/${id}`);
  await teach(root, { game, id, course }, signal);
}

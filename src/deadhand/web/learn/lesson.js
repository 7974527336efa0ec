/** One lesson: a teacher above the real board, who waits for each move of the script. */

import { icon, picture } from "../art/art.js";
import { boardOf, createBoard } from "../boards/index.js";
import { append, element, h, render } from "../dom.js";
import { say, setPlayers, t } from "../i18n.js";
import { checkLessonMove, fetchLesson } from "../net/learning.js";
import { redraw } from "../router.js";
import { playSound } from "../sound.js";
import { basicHost } from "../ui/board-host.js";
import { iconButton } from "../ui/controls.js";
import { stage } from "../ui/page.js";
import { drawPictures } from "./pictures.js";
import { markFinished } from "./progress.js";

/** @typedef {import("../net/types.js").Change} Frame */
/** @typedef {import("../net/learning.js").Words} Words */

/** How long the learner may think about a question before the hand points, in milliseconds. */
const THINKING_TIME = 7000;

const KINDS = ["human", "easy", "medium"];

/**
 * @param {HTMLElement} root
 * @param {{game: string, id: string, course: import("../net/learning.js").Entry[]}} which
 * @param {AbortSignal} signal
 */
export async function teach(root, { game, id, course }, signal) {
  const script = await fetchLesson(game, id);
  if (signal.aborted) return;
  const place = course.findIndex((lesson) => lesson.id === id);
  const following = course[place + 1];
  const onward = following ? `/learn/${game}/${following.id}` : `/new/${game}`;
  const frame = stage(root, t("lesson.heading", { n: place + 1, all: course.length, title: script.title }), "/learn");
  const teacher = element(h("div.teacher"));
  root.classList.add("lesson");
  frame.board.before(teacher);
  append(frame.tools, iconButton("again", t("lesson.again"), redraw));
  if (following) append(frame.tools, iconButton("next", t("lesson.skip"), onward));

  const names = [t("lesson.learner"), t("lesson.rival.1"), t("lesson.rival.2")];
  setPlayers({ names, you: 0 });
  const host = basicHost(game);
  let index = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let thinking;

  const board = await createBoard(game, frame.board, {
    ...host,
    settings: () => ({ ...host.settings(), autoForced: false, autoClaim: false }),
    play: async (move) => {
      if (move === script.steps[index]?.move) return advance();
      point();
      throw new Error(t("lesson.astray"));
    },
    explain: async (move) => {
      const { refusal } = await checkLessonMove(game, id, { step: index, move });
      point();
      return refusal ? say(/** @type {typeof refusal} */ (refusal.args?.why ?? refusal)) : "";
    },
    inspected: (spot) => spot === script.steps[index]?.look && advance(),
  });

  function point() {
    const step = script.steps[index];
    clearTimeout(thinking);
    board.mark(step?.look ? { spot: step.look } : (step?.move ?? null));
  }

  /** Show the frames, and then what the teacher says next. @param {Frame[]} frames */
  async function goOn(frames) {
    const reached = index;
    const step = script.steps[index];
    const state = (/** @type {Frame} */ each) => ({ ...each, names, kinds: KINDS, readOnly: !step });
    await Promise.all(frames.map((each) => board.animate(each.events, state(each))));
    if (signal.aborted || reached !== index) return;
    teacher.dataset.step = step ? String(index) : "done";
    if (!step) return finish();
    drawTeacher(teacher, game, step);
    if (step.quiz) thinking = setTimeout(point, THINKING_TIME);
    else point();
  }

  function advance() {
    const frames = script.steps[index]?.frames ?? [];
    index += 1;
    clearTimeout(thinking);
    board.mark(null);
    goOn(frames);
  }

  function finish() {
    markFinished(game, id);
    playSound("win");
    const label = t(following ? "lesson.next" : "lesson.play");
    const link = h("a.button.primary.onward", { href: onward }, icon("play"), label, picture("pointer"));
    drawTeacher(teacher, game, script.ending, link);
    if (!document.querySelector("dialog[open]")) teacher.querySelector("a")?.focus();
  }

  const leave = () => {
    clearTimeout(thinking);
    board.destroy();
  };
  if (signal.aborted) return leave();
  signal.addEventListener("abort", leave);
  drawTeacher(teacher, game, script.steps[0] ?? script.ending);
  board.show({ ...script.start, names, kinds: KINDS });
  goOn(script.opening);
}

/**
 * @param {HTMLElement} teacher
 * @param {string} game
 * @param {Words} words
 * @param {import("../dom.js").Drawing} [onward] the way on, once the lesson is finished
 */
function drawTeacher(teacher, game, { text, shows }, onward) {
  render(
    teacher,
    h("span.teacher-face", {}, picture(onward ? "reaction-nice" : boardOf(game).teacher)),
    h("p", { role: "status" }, say(text)),
    drawPictures(game, shows),
    onward,
  );
}

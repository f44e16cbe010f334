/** The tutorial's page. Its link holds the lesson, and the rules to teach or a guest's room. */

import { pageLink } from "../addresses/index.js";
import { backend } from "../backend/index.js";
import { keepInLink, readLink } from "../page/fragment.js";
import { mountPage } from "../page/frame.js";
import { startPage } from "../page/start.js";
import { choiceInFields } from "../rules/links.js";
import { closeTutorial, noteLessonDone, tutorialProgress } from "../storage/tutorial.js";
import { button, errorLine, iconButton, linkButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { dropSecondTap } from "../ui/late-taps.js";
import { t } from "../words/index.js";
import { ending } from "./ending.js";
import { LessonView } from "./lesson-view.js";
import { lessonsFor } from "./lessons.js";
import { holdSeat } from "./waiting-seat.js";

/**
 * @typedef {object} Course
 * @property {import("../backend/protocol.js").Rules} rules
 * @property {import("../rules/answers.js").RulesChoice} [choice] absent for a guest
 * @property {() => void} leave
 */

const END = "end";

class Tutorial {
  #title = h("h1", { tabindex: -1 });
  #marks = h("div", { class: "lesson-marks", role: "img" });
  #usesKeys = false;
  /** @type {LessonView | null} */
  #view = null;
  #main;
  #head;
  #course;
  #lessons;

  /**
   * @param {HTMLElement} main
   * @param {Course} course
   * @param {string} [place] The name of the lesson to begin with, or `END`.
   */
  constructor(main, course, place) {
    this.#main = main;
    this.#course = course;
    this.#lessons = lessonsFor(course.rules);
    const skip = () => {
      closeTutorial();
      course.leave();
    };
    this.#head = h(
      "div",
      { class: "page-head" },
      this.#title,
      iconButton("list", t("tutorial.lessons"), () => this.#openList()),
      button(t(course.choice ? "tutorial.skip" : "tutorial.leave"), skip, { kind: "small" }),
    );
    for (const type of ["keydown", "pointerdown"]) {
      const note = () => {
        this.#usesKeys = type === "keydown";
      };
      addEventListener(type, note, true);
    }
    const linked = [...this.#lessons.map(({ name }) => name), END].indexOf(place ?? "");
    // Someone who has done them all has come to begin again.
    this.#show(linked >= 0 ? linked : Math.max(this.#isDone().indexOf(false), 0));
  }

  #isDone() {
    const { done } = tutorialProgress();
    return this.#lessons.map(({ name }) => done.includes(name));
  }

  /** @param {number} index Past the last lesson comes the ending. */
  #show(index) {
    const lesson = this.#lessons[index];
    // A change of language reloads the page.
    keepInLink({ ...readLink(), lesson: lesson?.name ?? END });
    this.#view?.destroy();
    this.#main.classList.toggle("challenge", lesson !== undefined);
    this.#title.textContent = t(lesson ? `lesson.${lesson.name}` : "tutorial.end");
    if (!lesson) {
      closeTutorial();
      fill(this.#main, this.#title, ending(this.#course));
      return this.#title.focus();
    }
    const stage = h("div", { class: "challenge-stage" });
    this.#head.prepend(this.#title);
    this.#drawMarks(index);
    fill(this.#main, this.#head, this.#marks, stage);
    this.#view = new LessonView(stage, lesson, {
      usesKeys: () => this.#usesKeys,
      onLearnt: () => {
        noteLessonDone(lesson.name);
        this.#drawMarks(index);
      },
      next: () => {
        dropSecondTap();
        this.#show(index + 1);
      },
    });
    this.#view.goal.focus();
  }

  /** @param {number} current */
  #drawMarks(current) {
    const label = t("tutorial.place", { number: current + 1, total: this.#lessons.length });
    const marks = this.#isDone().map((isDone, index) =>
      h("span", { "data-done": isDone, "data-current": index === current }),
    );
    this.#marks.setAttribute("aria-label", label);
    fill(this.#marks, marks);
  }

  #openList() {
    const entries = this.#isDone().map((isDone, index) => {
      const onclick = () => {
        dialog.close();
        this.#show(index);
      };
      const badge = isDone && h("span", { class: "badge" }, t("tutorial.learnt"));
      const name = t(`lesson.${this.#lessons[index].name}`);
      return h("button", { type: "button", onclick }, name, badge);
    });
    const body = [h("div", { class: "menu" }, entries)];
    const dialog = openDialog({ title: t("tutorial.lessons"), body });
  }
}

/**
 * @param {Record<string, string>} fields
 * @returns {Promise<Course>}
 */
async function linkedCourse(fields) {
  if (fields.room) return holdSeat(fields.room);
  const choice = choiceInFields(fields, await backend.catalogue());
  const leave = () => location.assign(pageLink("home"));
  return { rules: await backend.rules(choice), choice, leave };
}

addEventListener("hashchange", () => location.reload());
startPage(async () => {
  const main = mountPage(t("tutorial.title"));
  main.classList.add("tutorial");
  try {
    const fields = readLink();
    new Tutorial(main, await linkedCourse(fields), fields.lesson);
  } catch (failure) {
    const error = errorLine();
    const again = linkButton(t("tutorial.title"), pageLink("tutorial"), { kind: "primary" });
    fill(main, error.element, again);
    error.show(failure);
  }
});

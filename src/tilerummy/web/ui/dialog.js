import { t } from "../words/index.js";
import { button, errorLine, form, iconButton, submitButton } from "./controls.js";
import { h, uniqueId } from "./dom.js";
import { dropSecondTap } from "./late-taps.js";
import { toastError } from "./toast.js";

/** @import { Child } from "./dom.js" */

/**
 * Opens a modal dialog, which leaves the page when it closes.
 * @param {object} parts
 * @param {string} parts.title
 * @param {Child[]} parts.body Scrolls between the title and the actions.
 * @param {Child[]} [parts.actions]
 * @param {boolean} [parts.wide]
 * @param {() => void} [parts.onClose]
 */
export function openDialog({ title, body, actions, wide = false, onClose }) {
  const close = () => {
    dropSecondTap();
    element.close();
  };
  const heading = h("h2", { id: uniqueId() }, title);
  const content = h("div", { class: "dialog-body stack", tabindex: 0, role: "group" }, body);
  content.setAttribute("aria-labelledby", heading.id);
  const element = h(
    "dialog",
    { class: wide ? "dialog wide" : "dialog", "aria-labelledby": heading.id },
    h("div", { class: "dialog-head" }, heading, iconButton("close", t("ui.close"), close)),
    content,
    actions && h("div", { class: "dialog-actions" }, actions),
  );
  element.classList.toggle("with-form", element.querySelector("form") !== null);
  // Selecting text can end in a click on the backdrop, so the press must begin there too.
  // A stray tap must not throw away a form.
  let pressedOutside = false;
  element.addEventListener("pointerdown", (event) => {
    pressedOutside = event.target === element && !element.querySelector("form");
  });
  element.addEventListener("click", (event) => {
    if (pressedOutside && event.target === element) close();
  });
  element.addEventListener("close", () => {
    element.remove();
    onClose?.();
  });
  if (!element.querySelector("[autofocus]")) content.autofocus = true;
  dropSecondTap();
  document.body.append(element);
  element.showModal();
  return { element, close };
}

/**
 * A dialog around a form. It closes once `send` resolves; a refusal is shown, and loses nothing.
 * @param {object} parts
 * @param {string} parts.title
 * @param {(Child | Child[])[]} parts.fields
 * @param {string} parts.submit
 * @param {() => Promise<unknown>} parts.send
 * @param {Child[]} [parts.actions] Shown before the submit button.
 */
export function formDialog({ title, fields, submit, send, actions = [] }) {
  const error = errorLine();
  /** @type {(refusal: unknown) => void} The dialog may have been closed while it waited. */
  const refuse = (refusal) => (element.isConnected ? error.show : toastError)(refusal);
  /** @type {HTMLFormElement} */
  const element = form(() => send().then(dialog.close, refuse), "stack", ...fields, error.element);
  element.id = uniqueId();
  element.addEventListener("input", error.clear);
  const sender = submitButton(submit);
  sender.setAttribute("form", element.id);
  const dialog = openDialog({ title, body: [element], actions: [...actions, sender] });
  return dialog;
}

/**
 * @param {{title: string, text: string, confirm: string, danger?: boolean}} question
 * @param {AbortSignal} [withdrawn] Closes the dialog, as a refusal.
 * @returns {Promise<boolean>}
 */
export function confirmDialog({ title, text, confirm, danger = false }, withdrawn) {
  return new Promise((resolve) => {
    const agree = () => {
      resolve(true);
      dialog.close();
    };
    const dialog = openDialog({
      title,
      body: [h("p", {}, text)],
      actions: [
        button(t("ui.cancel"), () => dialog.close()),
        button(confirm, agree, { kind: danger ? "danger" : "primary" }),
      ],
      onClose: () => resolve(false),
    });
    withdrawn?.addEventListener("abort", dialog.close);
  });
}

/** "Save my data", "Load" and deleting a game. The engine writes and checks the file. */

import { engine, storageError } from "../backend/device/index.js";
import { ApiError } from "../backend/index.js";
import { allStored, changeStored, storageTrouble } from "../storage/all-stored.js";
import { button, checkbox } from "../ui/controls.js";
import { confirmDialog, formDialog, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { saveFile } from "../ui/share.js";
import { toastError } from "../ui/toast.js";
import { listText, t } from "../words/index.js";
import { merged, sheetGamesAtRisk } from "./merge.js";

const MOST_MEGABYTES = 50;

/** The file holds everything. What "Load" would not take from it is said at once. */
export async function saveData() {
  const { text, damaged } = await engine.ask("save_data", allStored());
  const name = `tilerummy-${new Date().toISOString().slice(0, 10)}.json`;
  const file = new File([text], name, { type: "application/json" });
  saveFile(file);
  const body = [
    damageNotice(damaged),
    isTooLarge(file) && h("p", {}, t("app.large-save", { most: MOST_MEGABYTES })),
  ];
  if (body.some(Boolean)) openDialog({ title: t("app.save"), body });
}

/**
 * Checks the file and asks. It then takes the whole file, or changes nothing.
 * @param {File} file
 */
export async function loadData(file) {
  if (isTooLarge(file)) {
    const params = { most: MOST_MEGABYTES };
    throw new ApiError({ code: "too-large", key: "app.large-data", params });
  }
  const { settings, rooms, damaged } = await engine.ask("check_data", file);
  const count = sheetGamesAtRisk(allStored(), settings);
  let replacesSheet = false;
  const sheetChoice = checkbox(t("app.load-sheet", { count }), replacesSheet, (ticked) => {
    replacesSheet = ticked;
  });
  const dialog = formDialog({
    title: t("app.load-title"),
    fields: [
      h("p", {}, t("app.load-text", { count: rooms })),
      damageNotice(damaged),
      count > 0 && sheetChoice,
    ],
    submit: t("app.load"),
    send: () => take(file, settings, replacesSheet),
    actions: [button(t("ui.cancel"), () => dialog.close())],
  });
}

/** @param {File} file */
function isTooLarge(file) {
  return file.size > MOST_MEGABYTES * 1e6;
}

/** @param {string[]} codes */
function damageNotice(codes) {
  return codes.length > 0 && h("p", {}, t("app.damaged-games", { codes: listText(codes) }));
}

/** @type {(file: Blob, settings: Record<string, string>, replacesSheet: boolean) => Promise<void>} */
async function take(file, settings, replacesSheet) {
  const undo = changeStored(merged(allStored(), settings, replacesSheet));
  if (!undo) throw storageError(storageTrouble() ?? "full");
  try {
    await engine.ask("load_data", file);
  } catch (error) {
    undo();
    throw error;
  }
  location.reload();
}

/**
 * No one else has a copy, so it asks first.
 * @param {string} code
 * @returns {Promise<boolean>} Whether the game is gone.
 */
export async function deleteGame(code) {
  const question = { title: t("app.delete-title"), text: t("app.delete-text"), danger: true };
  if (!(await confirmDialog({ ...question, confirm: t("app.delete") }))) return false;
  try {
    await engine.ask("delete_room", { code });
    return true;
  } catch (error) {
    toastError(error);
    return false;
  }
}

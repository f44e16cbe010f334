import { app } from "../app/index.js";
import { isOutdated, loadMessages } from "../backend/index.js";
import { setLanguage } from "../words/index.js";
import { LANGUAGES, markLanguage } from "./languages.js";

const RETRY_MS = 2_000;

/**
 * Draws a page once its words are there, in the language that `early.js` has put in `<html lang>`.
 * Until then the notice in its HTML stands.
 * @param {() => unknown} draw
 */
export async function startPage(draw) {
  const { lang, dataset } = document.documentElement;
  if ("tooOld" in dataset) return;
  app?.startEngine();
  try {
    const messages = await loadMessages(lang);
    setLanguage(lang, messages, reportError, new Intl.NumberFormat().resolvedOptions().locale);
    app?.keepWords(lang, messages);
  } catch {
    // The browser's language may have changed since the app last had a connection.
    const kept = await app?.keptLanguage(LANGUAGES);
    if (kept) markLanguage(kept);
    const retry = async () => ((await isOutdated()) ? location.reload() : startPage(draw));
    setTimeout(retry, RETRY_MS);
    return;
  }
  app?.start();
  await draw();
}

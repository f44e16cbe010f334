/** @import { Catalogue } from "./types.js" */

const PATIENCE_MS = 20_000;

/** A refusal by the server, or the failure to reach it. */
export class ApiError extends Error {
  /**
   * @param {{code: string, message?: string, tiles?: string, sets?: number[]}} error
   * @param {number} [status]
   */
  constructor({ code, message, tiles = "", sets = [] }, status = 0) {
    super(message);
    this.code = code;
    this.tiles = tiles;
    this.sets = sets;
    this.status = status;
  }
}

/** @param {string} path */
export function getJson(path) {
  return request(path, {});
}

/**
 * @param {string} path
 * @param {unknown} body
 */
export function postJson(path, body) {
  const headers = { "Content-Type": "application/json" };
  return request(path, { method: "POST", headers, body: JSON.stringify(body) });
}

/** @returns {Promise<Catalogue>} */
export function loadCatalogue() {
  return getJson("/api/catalogue");
}

/**
 * @param {string} path
 * @param {RequestInit} init
 * @returns {Promise<any>}
 */
export async function request(path, init) {
  const response = await fetch(path, { ...init, signal: AbortSignal.timeout(PATIENCE_MS) }).catch(
    () => null,
  );
  const body = await response?.json().catch(() => null);
  if (response?.ok && body) return body;
  // An answer without our error is a proxy's, speaking for a server that is down.
  throw new ApiError(body?.error ?? { code: "offline" }, response?.status);
}

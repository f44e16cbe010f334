/** A server's pages have none of this folder. `make site` points this file at `app.js`. */

/** @type {typeof import("./app.js").app | null} */
export const app = null;

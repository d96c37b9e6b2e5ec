import { operate } from "../api.js";

/** For the pictures of a rules page. @param {string} game */
export const defaultComponents = async (game) => (await operate("games.preview", { game })).components;

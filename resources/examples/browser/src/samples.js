/** @import { Spot } from "cairn-nav" */

/**
 * @typedef {object} Sample
 * @property {string} file
 * @property {string} title
 * @property {Spot} start where the player's unit stands
 * @property {Spot} camp where the crowd sets off
 * @property {Spot} flag where it goes
 */

/** @type {Sample[]} */
export const samples = [
    { file: "river-crossing.cairn", title: "River crossing", start: [14, 24, 2], camp: [3, 26, 2], flag: [52, 23, 2] },
    { file: "depot-raid.cairn", title: "Depot raid", start: [6, 11, 0], camp: [1, 17, 0], flag: [23, 11, 0] },
    { file: "dungeon.cairn", title: "Dungeon", start: [6, 15, 0], camp: [5, 4, 0], flag: [36, 5, 8] },
    { file: "faulty-keep.cairn", title: "Faulty keep", start: [5, 9, 0], camp: [1, 8, 0], flag: [26, 8, 0] },
    { file: "highlands.cairn", title: "Highlands", start: [44, 42, 1], camp: [18, 37, 5], flag: [70, 34, 5] },
    { file: "island.cairn", title: "Island", start: [62, 50, 2], camp: [28, 58, 2], flag: [122, 30, 2] },
];

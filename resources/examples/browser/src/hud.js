import { pointsAlong } from "./vectors.js";

/** @import { Vector } from "./vectors.js" */
/** @import { View } from "./View.js" */
/** @typedef {"hint" | "ok" | "detour" | "broken"} Tone */

/**
 * What a mode has to say. The callout points at a place on the map, and tries not to hide the lines to avoid.
 * @typedef {object} Report
 * @property {Tone} tone
 * @property {string} verdict
 * @property {string} reason
 * @property {number} [cost]
 * @property {{text: string, at: Vector, avoid?: Vector[][]}} [callout]
 */

const calloutGap = 24; // pixels from the place
const tipInset = 22; // pixels from a corner

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function element(id, type) {
    const found = document.getElementById(id);
    if (found instanceof type) return found;
    throw new Error(`the page has no ${type.name} called ${id}`);
}

/** Writes only changes, so that a screen reader is not told in every frame. @param {string} id @param {string} text */
function write(id, text) {
    const field = element(id, HTMLElement);
    if (field.textContent !== text) field.textContent = text;
}

/** @param {Report} report */
export function showReport({ tone, verdict, cost, reason }) {
    if (document.body.dataset.tone !== tone) document.body.dataset.tone = tone;
    write("verdict", verdict);
    write("cost", cost === undefined ? "" : `cost ${cost.toFixed(0)}`);
    write("reason", reason);
}

/** @param {Report["callout"]} callout @param {View} view */
export function showCallout(callout, view) {
    const box = element("callout", HTMLElement);
    box.hidden = !callout;
    write("callout", callout?.text ?? "");
    if (!callout) return;
    const { x, y } = view.toScreen(callout.at);
    const { offsetWidth: width, offsetHeight: height } = box;
    const lines = (callout.avoid ?? [])
        .flatMap((line) => line.slice(1).flatMap((to, from) => pointsAlong(line[from], to)))
        .map((point) => view.toScreen(point));
    const [{ left, top }] = [y - calloutGap - height, y + calloutGap]
        .flatMap((edge) => [width / 2, tipInset, width - tipInset].map((tip) => {
            const corner = { left: Math.max(2, Math.min(x - tip, view.width - width - 2)), top: edge };
            const hidden = lines.filter((point) =>
                point.x > corner.left && point.x < corner.left + width && point.y > edge && point.y < edge + height);
            return { ...corner, harm: edge < 0 || edge + height > view.height ? Number.MAX_VALUE : hidden.length };
        }))
        .sort((a, b) => a.harm - b.harm);
    box.classList.toggle("below", top > y);
    box.style.left = `${left}px`;
    box.style.top = `${top}px`;
    box.style.setProperty("--tip", `${x - left}px`);
}

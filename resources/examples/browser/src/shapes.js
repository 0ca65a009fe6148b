/** @import { Vector } from "./vectors.js" */

/** @param {CanvasPath} path @param {Vector[]} points */
export function polyline(path, points) {
    points.forEach(({ x, y }, index) => (index ? path.lineTo(x, y) : path.moveTo(x, y)));
}

/** Does without closePath, which slows down as a path grows. @param {CanvasPath} path @param {Vector[]} points */
export function outline(path, points) {
    polyline(path, [...points, points[0]]);
}

/** @param {CanvasRenderingContext2D} pen @param {Vector[]} points @param {string} color */
export function fillShape(pen, points, color) {
    pen.beginPath();
    outline(pen, points);
    pen.fillStyle = pen.strokeStyle = color;
    pen.lineWidth = 1;
    pen.fill();
    // Or seams would show between neighbours.
    pen.stroke();
}

/**
 * @param {CanvasRenderingContext2D} pen @param {Vector[]} points @param {string} color @param {number} width
 * @param {number[]} [dashes]
 */
export function strokeLine(pen, points, color, width, dashes = []) {
    pen.beginPath();
    polyline(pen, points);
    pen.strokeStyle = color;
    pen.lineWidth = width;
    pen.setLineDash(dashes);
    pen.stroke();
    pen.setLineDash([]);
}

/** @param {CanvasRenderingContext2D} pen @param {Vector} centre @param {number} radius @param {string} color */
export function fillDisc(pen, { x, y }, radius, color) {
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fillStyle = color;
    pen.fill();
}

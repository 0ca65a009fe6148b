/** What the engine could not do. A bad argument is a TypeError or a RangeError instead. */
export class CairnError extends Error {
    /**
     * @param {"file" | "memory" | "queue-full" | "refused" | "disposed"} code
     * @param {string} message
     */
    constructor(code, message) {
        super(message);
        this.name = "CairnError";
        /** @readonly */
        this.code = code;
    }
}

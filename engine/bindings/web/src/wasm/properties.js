import * as check from "./checks.js";

/**
 * @import { Properties } from "../types.js"
 * @typedef {ReturnType<typeof import("./structs.js").property.read>} Property
 */

/** @param {Property} property */
function valueOf({ type, text, integer, number }) {
    if (type === "string") return text;
    if (type === "bool") return integer !== 0n;
    return type === "int" && !Number.isSafeInteger(number) ? integer : number;
}

/** @type {(listed: Property[]) => Properties} */
export const propertiesOf = (listed) => Object.fromEntries(listed.map((item) => [item.name, valueOf(item)]));

/**
 * The other way. JavaScript cannot tell 2.0 from 2, so what was a float `before` stays one.
 * @type {(properties: unknown, before?: Property[]) => Partial<Property>[]}
 */
export const listProperties = (properties, before = []) =>
    Object.entries(check.record(properties, "properties")).map(([name, value]) => {
        const what = `the property ${JSON.stringify(name)}`;
        if (typeof value === "string") return { name, type: "string", text: check.text(value, what) };
        if (typeof value === "boolean") return { name, type: "bool", integer: BigInt(value) };
        if (typeof value === "bigint") return { name, type: "int", integer: value };
        if (typeof value !== "number") throw check.wrongType(what, "a string, a number or a boolean", value);
        if (Number.isSafeInteger(value) && !before.some((old) => old.name === name && old.type === "float"))
            return { name, type: "int", integer: BigInt(value) };
        return { name, type: "float", number: check.finite(value, what) };
    });

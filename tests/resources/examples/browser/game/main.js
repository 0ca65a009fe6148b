import { Navigation } from "cairn-nav";
import { answers } from "./answers.js";

const show = (id, answer) => (document.getElementById(id).textContent = JSON.stringify(answer));

answers(Navigation).then((answer) => show("page", answer));
new Worker(new URL("./worker.js", import.meta.url), { type: "module" }).onmessage = ({ data }) => show("worker", data);

import { Navigation } from "cairn-nav";
import { answers } from "./answers.js";

answers(Navigation).then((answer) => postMessage(answer));

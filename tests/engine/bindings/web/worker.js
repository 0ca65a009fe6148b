import { parentPort, workerData } from "node:worker_threads";
import { Navigation } from "cairn-nav";

parentPort.postMessage((await Navigation.load(workerData)).navigator().findPath([0, 0], [3, 2]));

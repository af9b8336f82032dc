import { chartParts } from "./blocks.js";
import { byId } from "./dom.js";

byId("chart").replaceChildren(...chartParts(JSON.parse(byId("chart-data").textContent ?? "")));

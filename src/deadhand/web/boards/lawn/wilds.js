/** The wilds, each with what it shows in its corner. @type {Record<string, string>} */
export const WILDS = { DAVE: "?", ZOMBOSS: "?", SUN: "1-3", TWIN: "8" };

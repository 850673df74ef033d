import type { Catalogue } from "../wire.gen";

const about = { name: "", summary: "" };

/** A small catalogue. Its numbers are not the real ones, so that a test fails if the client assumes those. */
export const catalogue: Catalogue = {
  version: "test",
  board: { id: "world", territories: [], continents: [], oceans: [] },
  limits: { nameLength: 20, chatLength: 200, titleLength: 60, fileBytes: 1000 },
  world: {
    id: "world",
    title: "World",
    territories: 9,
    continents: 2,
    oceans: 1,
    extraLanes: 0,
    shareTeams: [{ players: 3, members: 2 }],
  },
  seatings: [
    { players: 2, largestTeam: 0 },
    { players: 3, largestTeam: 2 },
    { players: 4, largestTeam: 3 },
  ],
  sharePercent: 60,
  clocks: { longTurnSeconds: 600, shortAnswers: "live", longAnswers: "orders" },
  lessons: [],
  opponents: [],
  difficulties: [
    { id: "normal", level: "veteran", ...about },
    { id: "hard", level: "general", ...about },
  ],
  characters: [
    { id: "hawk", callSign: "Kite", summary: "" },
    { id: "broker", callSign: "Quill", summary: "" },
  ],
  defaultBot: "veteran",
  bots: [
    { id: "veteran", ...about },
    { id: "general", ...about },
  ],
  ruleSets: [
    { id: "fallout", ...about, defaults: { fog: "off", goal: "conquest" } },
    { id: "armageddon", ...about, defaults: { fog: "off", moratorium: "3" } },
  ],
  options: [
    { id: "fog", rule: "V1", ...about, choices: ["off", "on"].map((value) => ({ value, label: value })) },
    { id: "moratorium", rule: "T4", ...about, max: 9 },
    {
      id: "goal",
      rule: "G1",
      ...about,
      choices: [
        { value: "share", label: "Share" },
        { value: "missions", label: "Missions", noTeams: true },
      ],
    },
  ],
};

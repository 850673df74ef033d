import type { PactKind } from "../../wire.gen";

interface KindWords {
  name: string;
  promise: string;
}

export const pactKinds: Record<PactKind, KindWords> = {
  "non-aggression": { name: "Non-aggression", promise: "Neither attacks or nukes the other, for some rounds." },
  border: { name: "Peace on a border", promise: "Neither attacks across one border. All else is fair." },
  "no-first-use": { name: "No first use", promise: "Neither is the first to nuke the other." },
  alliance: { name: "Alliance", promise: "Neither attacks or nukes the other, with no end." },
  coalition: { name: "Coalition", promise: "Peace between you, to fight a third player together." },
  warning: { name: "Warning", promise: "Nuke me, or attack me in one continent, and I strike back." },
  notice: { name: "Notice", promise: "Your pacts end once the other has had a turn." },
  attack: { name: "Attack", promise: "Build beside a territory, and take it." },
  hold: { name: "Hold", promise: "Build on a territory of ours, and stay in it." },
};

export const isRequest = (kind: PactKind) => kind === "attack" || kind === "hold";

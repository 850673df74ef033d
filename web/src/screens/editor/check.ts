import { useEffect, useState } from "preact/hooks";
import { backend, refusalOf } from "../../backend";
import { type GameSettings, lettersOf, optionsOf } from "../../features/setup/settings";
import type { ApiError, Catalogue, MapInfo, PositionDraft, PositionReport } from "../../wire.gen";
import type { Work } from "./work";

export const settingsOf = ({ rules, options = {}, teams }: PositionDraft, map: MapInfo): GameSettings => ({
  ...{ set: rules, map, options },
  teams: lettersOf(teams),
});

/** A draft without the parts whose controls its options hide. They are kept, in case an option is put back. */
export function inForce(draft: PositionDraft, map: MapInfo, catalogue: Catalogue): PositionDraft {
  const options = optionsOf(settingsOf(draft, map), catalogue);
  const lands = Object.entries(draft.territories).map(([id, land]) => [id, { ...land, capital: undefined }]);
  return {
    ...draft,
    options,
    territories: options.goal === "capitals" ? draft.territories : Object.fromEntries(lands),
    missions: options.goal === "missions" ? draft.missions : undefined,
    seas: options.submarines === "on" ? draft.seas : undefined,
    launched: "first-strike" in options && draft.launched,
  };
}

/** Throws a Refusal. */
export const check = ({ draft, mapFile }: Work) => backend.position({ draft, record: mapFile?.record });

/** A draft is checked once it has stood this long, so that a run of clicks makes one request. */
const restMs = 200;

/** A server that could not answer is asked again after this long. */
const retryMs = 3000;

export interface Verdict {
  /** The latest answer, which may be to an earlier draft. */
  report?: PositionReport;
  refusal?: ApiError;
}

export function useVerdict(work: Work): Verdict {
  const [verdict, setVerdict] = useState<Verdict>({});
  useEffect(() => {
    let isCurrent = true;
    async function ask() {
      try {
        const report = await check(work);
        if (isCurrent) setVerdict({ report });
      } catch (thrown) {
        if (!isCurrent) return;
        const refusal = refusalOf(thrown);
        setVerdict(({ report }) => ({ report, refusal }));
        if (refusal.code === "limit" || refusal.code === "internal") timer = setTimeout(ask, retryMs);
      }
    }
    let timer = setTimeout(ask, verdict.report ? restMs : 0);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [work]);
  return verdict;
}

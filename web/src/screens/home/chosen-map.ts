import { useEffect, useState } from "preact/hooks";
import { backend, refusalOf } from "../../backend";
import { type LoadedMap, loadMap } from "../../features/map-library/load";
import type { Catalogue } from "../../wire.gen";
import { changeSetup, setup } from "./setup";

/** The set-up's map, once it has come. If the server has it no longer, the set-up goes back to the world. */
export function useChosenMap(catalogue: Catalogue): LoadedMap | undefined {
  const { map } = setup.value;
  const [loaded, setLoaded] = useState<LoadedMap>();
  useEffect(() => {
    if (!map) return setLoaded(undefined);
    const isStillChosen = () => setup.peek().map === map;
    loadMap(map, catalogue, () => backend.map(map.id)).then(
      (arrived) => {
        if (!isStillChosen()) return;
        setLoaded(arrived);
        // The browser's copy of the map's info may be from an older release.
        if (JSON.stringify(arrived.info) !== JSON.stringify(map)) changeSetup({ map: arrived.info });
      },
      (thrown) => isStillChosen() && refusalOf(thrown).code === "not-found" && changeSetup({ map: undefined }),
    );
  }, [map, catalogue]);
  return loaded;
}

import { useEffect, useState } from "preact/hooks";
import { MapCard } from "../atlas/MapCard";
import { api } from "../net/api";
import { Problem, useAttempt } from "../ui/attempt";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import type { ListedMap, MapInfo } from "../wire.gen";
import "./map-picker.css";

interface Choosing {
  /** The id of the map that is chosen now. */
  chosen: string;
  onChoose: (map: MapInfo) => void;
}

export function MapChoices({ maps, chosen, onChoose }: Choosing & { maps: ListedMap[] }) {
  return (
    <ul class="map-choices">
      {maps.map(({ info, thumbnail }) => (
        <li key={info.id}>
          <button type="button" class="map-choice" aria-pressed={info.id === chosen} onClick={() => onChoose(info)}>
            <MapCard info={info} picture={thumbnail} />
            <i>
              <Icon name="check" size={16} />
            </i>
          </button>
        </li>
      ))}
    </ul>
  );
}

/** Every map that this browser can play on. Choosing one closes it. */
export function MapPicker({ chosen, onChoose, onClose }: Choosing & { onClose: () => void }) {
  const [maps, setMaps] = useState<ListedMap[]>();
  const { run, refusal } = useAttempt();
  const load = () => run(async () => setMaps((await api.maps()).maps));
  useEffect(() => void load(), []);
  const choose = (map: MapInfo) => {
    onChoose(map);
    onClose();
  };
  return (
    <Dialog title="Choose a map" class="map-picker" onClose={onClose}>
      {maps && <MapChoices maps={maps} chosen={chosen} onChoose={choose} />}
      {!maps && !refusal && <p class="muted map-picker-wait">Fetching the maps…</p>}
      <Problem refusal={refusal} />
      {refusal && <Button onClick={load}>Try again</Button>}
    </Dialog>
  );
}

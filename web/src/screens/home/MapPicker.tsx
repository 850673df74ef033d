import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import { AboutMap, PickFiles, useUpload, whichFiles } from "../../features/map-library/AddedMap";
import { deleteMap, mapListChanges } from "../../features/map-library/added";
import { MapCard } from "../../features/map-library/MapCard";
import { useDrop } from "../../features/map-library/useDrop";
import { Problem, useAttempt } from "../../ui/attempt";
import { Button, IconButton } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { Dialog } from "../../ui/Dialog";
import { Tick } from "../../ui/Tick";
import { isolate } from "../../ui/words";
import type { ListedMap, MapInfo } from "../../wire.gen";
import { changeSetup, setup } from "./setup";

interface Choosing {
  /** The id of the map that is chosen now. */
  chosen: string;
  onChoose: (map: MapInfo) => void;
}

interface ChoicesProps extends Choosing {
  maps: ListedMap[];
  onAbout: (map: ListedMap) => void;
}

function MapChoices({ maps, chosen, onChoose, onAbout }: ChoicesProps) {
  return (
    <ul class="map-choices">
      {maps.map((map) => (
        <li key={map.info.id}>
          <button
            type="button"
            class="map-choice"
            aria-pressed={map.info.id === chosen}
            onClick={() => onChoose(map.info)}
          >
            <MapCard info={map.info} picture={map.thumbnail} />
            {map.info.id === chosen && <Tick />}
          </button>
          {!map.info.builtIn && (
            <IconButton class="map-about" icon="help" label={`About ${map.info.title}`} onClick={() => onAbout(map)} />
          )}
        </li>
      ))}
    </ul>
  );
}

async function forget({ id }: MapInfo): Promise<void> {
  await deleteMap(id);
  if (setup.peek().map?.id === id) changeSetup({ map: undefined });
}

interface MapPickerProps extends Choosing {
  /** It adds the files that are dropped on the page. The home page takes those itself. */
  takesDrops?: boolean;
  onClose: () => void;
}

/** Every map that this browser can play on, and a way to add one. Choosing one closes it. */
export function MapPicker({ chosen, takesDrops, onChoose, onClose }: MapPickerProps) {
  const [maps, setMaps] = useState<ListedMap[]>();
  const [about, setAbout] = useState<ListedMap>();
  const [deleting, setDeleting] = useState<MapInfo>();
  const { run, refusal } = useAttempt();
  const upload = useUpload();
  const hovering = useDrop(takesDrops ? upload.add : undefined);
  const load = () => run(async () => setMaps((await backend.maps()).maps));
  useEffect(() => void load(), [mapListChanges.value]);
  const choose = (map: MapInfo) => {
    onChoose(map);
    onClose();
  };
  const closeAbout = () => {
    setAbout(undefined);
    upload.dismiss();
  };
  const shown = upload.added ?? (about && { map: about });
  const groups = {
    "Your maps": maps?.filter(({ own }) => own) ?? [],
    "Built in": maps?.filter(({ info }) => info.builtIn) ?? [],
    "On this server": maps?.filter(({ own, info }) => !own && !info.builtIn) ?? [],
  };
  const filled = Object.entries(groups).filter(([, group]) => group.length > 0);
  const adding = (
    <div class="map-adding">
      <PickFiles onPick={upload.add}>Add a map</PickFiles>
      <p class="muted">{hovering ? <b>Drop a map here</b> : whichFiles}</p>
    </div>
  );
  return (
    <>
      <Dialog title="Choose a map" class="map-picker" actions={adding} onClose={onClose}>
        {filled.map(([title, group]) => (
          <section key={title}>
            {filled.length > 1 && <h3 class="caption">{title}</h3>}
            <MapChoices maps={group} chosen={chosen} onChoose={choose} onAbout={setAbout} />
          </section>
        ))}
        {!maps && !refusal && <p class="muted map-picker-wait">Fetching the maps…</p>}
        <Problem refusal={refusal} />
        {refusal && <Button onClick={load}>Try again</Button>}
      </Dialog>
      {upload.progress}
      {shown && (
        <AboutMap
          {...shown}
          onClose={closeAbout}
          actions={
            <>
              {shown.map.own && (
                <Button icon="bin" onClick={() => setDeleting(shown.map.info)}>
                  Delete
                </Button>
              )}
              <Button kind="primary" onClick={() => choose(shown.map.info)}>
                Choose it
              </Button>
            </>
          }
        />
      )}
      {deleting && (
        <Confirm
          title={`Delete ${isolate(deleting.title)}?`}
          action="Delete it"
          onConfirm={() => forget(deleting).then(closeAbout)}
          onClose={() => setDeleting(undefined)}
        >
          The games on it go on. To open a new one, you would have to add its files again.
        </Confirm>
      )}
    </>
  );
}

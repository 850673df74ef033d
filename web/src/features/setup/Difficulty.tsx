import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { botGroups, difficultyOf } from "../../ui/bots";
import { CharacterEmblem } from "../../ui/CharacterEmblem";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { SeatBadge } from "../../ui/SeatBadge";
import { Segmented } from "../../ui/Segmented";
import { capitalize } from "../../ui/words";
import type { Catalogue, Seat, SeatSpec } from "../../wire.gen";

interface DifficultyProps {
  catalogue: Catalogue;
  /** The seats that bots have, each with its bot. */
  bots: SeatSpec[];
  /** What to show while there are none. */
  fallback?: string;
  onChoose: (difficulty: string) => void;
  onChooseBot: (seat: Seat, bot: string) => void;
}

function EachBot({ catalogue, bots, onChooseBot, onClose }: DifficultyProps & { onClose: () => void }) {
  const done = (
    <Button kind="primary" onClick={onClose}>
      Done
    </Button>
  );
  return (
    <Dialog title="Each bot" class="each-bot" actions={done} onClose={onClose}>
      {bots.map(({ seat, name, bot }) => (
        <div key={seat} class="setting">
          <div class="setting-words">
            <h3>
              <SeatBadge seat={seat} size={18} /> <bdi>{name ?? capitalize(seat)}</bdi>{" "}
              <CharacterEmblem bot={bot} size={18} />
            </h3>
            <p class="muted">{catalogue.bots.find(({ id }) => id === bot)?.summary}</p>
          </div>
          <select
            aria-label={`${capitalize(seat)}'s bot`}
            value={bot}
            onChange={({ currentTarget }) => onChooseBot(seat, currentTarget.value)}
          >
            {botGroups(catalogue).map((group) => (
              <optgroup key={group.line} label={group.line}>
                {group.bots.map((each) => (
                  <option key={each.id} value={each.id}>
                    {each.name}
                  </option>
                ))}
              </optgroup>
            ))}
          </select>
        </div>
      ))}
      <p class="muted">{catalogue.difficulties.map(({ name, level }) => `${name} seats ${level}s.`).join(" ")}</p>
    </Dialog>
  );
}

/** One choice for the strength of all the bots, and behind it a choice for each. */
export function Difficulty(props: DifficultyProps) {
  const { catalogue, bots, fallback, onChoose } = props;
  const { difficulties, defaultBot } = catalogue;
  const [isOpen, setOpen] = useState(false);
  const usual = difficulties.find(({ level }) => level === defaultBot)?.id;
  const chosen = bots.length > 0 ? difficultyOf(bots, catalogue) : (fallback ?? usual);
  return (
    <div class="difficulty">
      <Segmented
        label="Difficulty"
        segments={difficulties.map(({ id, name }) => ({ value: id, content: name }))}
        value={chosen ?? ""}
        onChange={onChoose}
      />
      <p class="muted">{difficulties.find(({ id }) => id === chosen)?.summary ?? "You have chosen each bot."}</p>
      {bots.length > 0 && (
        <button type="button" class="home-link" onClick={() => setOpen(true)}>
          Each bot
          <Icon name="chevron" size={12} />
        </button>
      )}
      {isOpen && <EachBot {...props} onClose={() => setOpen(false)} />}
    </div>
  );
}

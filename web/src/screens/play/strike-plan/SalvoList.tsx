import type { ComponentChildren } from "preact";
import { useGeography } from "../../../map/geography";
import { IconButton } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { SeatBadge } from "../../../ui/SeatBadge";
import type { PlannedSalvo, View } from "../../../wire.gen";
import { FollowUpText } from "../steps/SalvoForecast";
import { toggle } from "./draft";
import type { Planning } from "./usePlan";

function fateOf({ forecast }: PlannedSalvo): string {
  if (!forecast) return "no weapons";
  const { hidden, survivors, conquest } = forecast.unopposed;
  return hidden ? "unknown" : survivors > 0 ? `${survivors} left` : conquest ? "conquered" : "wasteland";
}

interface SalvoListProps {
  view: View;
  planning: Planning;
  /** The target whose salvo is being changed. `children` are its controls. */
  open?: string;
  onOpen: (target?: string) => void;
  children: ComponentChildren;
}

/** A line for each salvo of a plan. */
export function SalvoList({ view, planning: { draft, setDraft, plan }, open, onOpen, children }: SalvoListProps) {
  const { placeName } = useGeography();
  return (
    <ul class="strike-salvos" aria-label="Salvos">
      {draft.targets.map(({ target }) => {
        const salvo = plan?.salvos.find((each) => each.target === target);
        const owner = view.territories[target]?.owner;
        const isOpen = target === open;
        return (
          <li key={target}>
            <div class="strike-salvo">
              <button type="button" aria-expanded={isOpen} onClick={() => onOpen(isOpen ? undefined : target)}>
                <Icon name="chevron" size={14} />
                {owner && <SeatBadge seat={owner} />}
                <b>{placeName(target)}</b>{" "}
                {salvo && <span class={salvo.weapons < salvo.wanted ? "flare" : "muted"}>{fateOf(salvo)}</span>}{" "}
                <span class="strike-count">{salvo && `×${salvo.weapons}`}</span>
              </button>
              <IconButton
                icon="close"
                label={`Spare ${placeName(target)}`}
                onClick={() => setDraft(toggle(draft, [target]))}
              />
            </div>
            {isOpen ? (
              <div class="strike-detail">{children}</div>
            ) : (
              salvo?.attack?.after !== undefined && <FollowUpText followUp={salvo.attack} />
            )}
          </li>
        );
      })}
    </ul>
  );
}

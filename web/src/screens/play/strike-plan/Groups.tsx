import { useGeography } from "../../../map/geography";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { SeatBadge } from "../../../ui/SeatBadge";
import { count } from "../../../ui/words";
import type { TargetGroup } from "../../../wire.gen";
import { useSession } from "../session";
import { hasAll, toggle } from "./draft";
import { useShortcut } from "./keys";
import type { Planning } from "./usePlan";

interface GroupsProps {
  planning: Planning;
  /** Is told of the targets that a press has added, which may be out of sight. */
  onAim: (targets: string[]) => void;
}

/** A button for all of each rival and of each continent, with the weapons that it takes. Rivals have the keys 1 to 5. */
export function Groups({ planning: { draft, setDraft, plan }, onAim }: GroupsProps) {
  const { continentName } = useGeography();
  const { nameOf } = useSession();
  const groups = plan?.groups ?? [];
  const rivals = groups.filter(({ seat }) => seat);
  function press({ targets }: TargetGroup) {
    if (!hasAll(draft, targets)) onAim(targets);
    setDraft(toggle(draft, targets));
  }
  useShortcut((key) => {
    const rival = rivals[Number(key) - 1];
    return rival && (() => press(rival));
  });
  return (
    <div class="strike-groups">
      <h3 class="caption">{draft.targets.length === 1 ? "Pick more on the map, or all of" : "All of"}</h3>
      <div>
        {groups.map((group) => {
          const { seat, continent = "", targets, weapons } = group;
          const name = seat ? nameOf(seat) : continentName(continent);
          const key = seat && String(rivals.indexOf(group) + 1);
          const label = `All of ${name}: ${count(targets.length, "target")}, ${count(weapons, "weapon")}`;
          return (
            <Button
              key={seat ?? `in ${continent}`}
              small
              aria-label={label}
              aria-pressed={hasAll(draft, targets)}
              aria-keyshortcuts={key}
              title={key ? `${label} (key ${key})` : label}
              onClick={() => press(group)}
            >
              {seat && <SeatBadge seat={seat} />}
              <bdi>{name}</bdi>
              <span class={weapons <= (plan?.stock ?? 0) ? "strike-cost flare" : "strike-cost muted"}>
                <Icon name="missile" size={13} />
                {weapons}
              </span>
            </Button>
          );
        })}
      </div>
    </div>
  );
}

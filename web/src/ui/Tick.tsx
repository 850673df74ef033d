import { Icon } from "./Icon";

/** The corner of the card that is chosen. */
export function Tick() {
  return (
    <i class="tick">
      <Icon name="check" size={16} />
    </i>
  );
}

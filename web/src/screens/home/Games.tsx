import { Link } from "../../router";
import { Problem } from "../../ui/attempt";
import { compact } from "../../ui/media";
import type { Catalogue } from "../../wire.gen";
import { Sections } from "../your-games/GameRow";
import { useGames } from "../your-games/list";
import { isYourMove, sectionsOf } from "../your-games/order";

/** The first few of the player's games. It is not shown until there is one. */
export function Games({ catalogue }: { catalogue: Catalogue }) {
  const { games = [], refusal } = useGames();
  if (games.length === 0 && !refusal) return null;
  const first = sectionsOf(games)
    .flatMap(([, each]) => each)
    .slice(0, compact.value ? 2 : 4);
  const due = games.filter(isYourMove).length;
  return (
    <section class="games panel" aria-label="Your games">
      <Problem refusal={refusal} />
      <Sections sections={sectionsOf(first)} catalogue={catalogue} />
      {games.length > first.length && (
        <Link class="button button-small" href="/games">
          All {games.length} games{due > 0 && `: your move in ${due}`}
        </Link>
      )}
    </section>
  );
}

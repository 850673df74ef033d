import { MessageScreen } from "../../ui/MessageScreen";
import type { Catalogue } from "../../wire.gen";

export default function WatchPage(_: { catalogue: Catalogue }) {
  return <MessageScreen title="There is no such page" />;
}

import { preference } from "../../ui/preference";
import type { Line } from "../../wire.gen";

/** Whether this browser hides what the bots say in character. Their reasons are always shown. */
export const remarksMuted = preference("remarks-muted", false);

export const isMuted = ({ kind }: Line) => kind === "remark" && remarksMuted.value;

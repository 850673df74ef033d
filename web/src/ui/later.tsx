import type { ComponentType } from "preact";
import { Loaded } from "./Loaded";

/** Shows a screen whose script is fetched only when it is first needed. It is its module's default export. */
export function later<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>, props: Props) {
  return (
    <Loaded key={String(load)} load={load}>
      {({ default: Screen }) => <Screen {...props} />}
    </Loaded>
  );
}

import type { Standalone } from "../../backend";
import { Dialog } from "../../ui/Dialog";

/** What Invite friends says where there is no server to invite them to. */
export function NeedsServer({ standalone: { source }, onClose }: { standalone: Standalone; onClose: () => void }) {
  return (
    <Dialog title="Invite friends" class="standalone" onClose={onClose}>
      <p>
        Friends on their own devices need one of you to run the free Nuclear Risk program, which they then join from a
        link.{" "}
        {source ? (
          <>
            Get it for Windows, macOS or Linux from <a href={source}>{source.replace(/^https?:\/\//, "")}</a>.
          </>
        ) : (
          "It comes with the project’s releases, for Windows, macOS and Linux, so ask whoever gave you this game."
        )}
      </p>
    </Dialog>
  );
}

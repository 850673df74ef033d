import { HostingHelp } from "../features/hosting/HostingHelp";
import { CopyField } from "../ui/CopyField";
import type { Catalogue, Reply, You } from "../wire.gen";
import { tablePath } from "./start";

/** The address at which others reach a table, if they can. It is never this page's own, which may be loopback. */
export const sharedLink = ({ shareOrigin }: Catalogue, key: string) => shareOrigin && shareOrigin + tablePath(key);

export function QrCode({ src }: { src: string }) {
  return <img class="share-code" src={src} alt="The link as a QR code" />;
}

interface PrivateLinkProps {
  label: string;
  catalogue: Catalogue;
  you: You;
  /** The reply that has the link's token. */
  reply: Reply;
}

/** A link that gives a seat, to copy or to scan. */
export function PrivateLink({ label, catalogue, you: { key = "" }, reply: { fragment, qr } }: PrivateLinkProps) {
  return (
    <>
      <CopyField label={label} value={`${catalogue.shareOrigin ?? location.origin}${tablePath(key)}${fragment}`} />
      {qr && <QrCode src={qr} />}
    </>
  );
}

/** Stands in for every link while the server listens on loopback only. */
export function LoopbackNotice() {
  return (
    <div class="share-loopback">
      <p>
        <b>Only this computer can reach the server.</b> Once other devices can, the link to send them appears here.
      </p>
      <HostingHelp label="Friends further away" />
    </div>
  );
}

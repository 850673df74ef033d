import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";

/** A command line, whole, and broken only between its words. One click selects it. */
function Command({ line }: { line: string }) {
  return (
    <p class="hosting-command">
      {line.split(" ").flatMap((word, i) => [i > 0 && " ", <code key={word}>{word}</code>])}
    </p>
  );
}

/** The three ways with which docs/hosting.md starts. */
function Ways({ onClose }: { onClose: () => void }) {
  const port = location.port || "8080";
  return (
    <Dialog title="Letting friends in" class="hosting-help" onClose={onClose}>
      <section>
        <h3>In the same room</h3>
        <p>
          Everybody joins the same Wi-Fi, and whoever is at the server’s computer presses <b>Let my network join</b>. If
          they cannot connect, allow the link’s port in the firewall. To have it open from the start:
        </p>
        <Command line={`nukerisk serve --listen :${port}`} />
      </section>
      <p class="muted">For friends further away, stop the server, and start it again in one of these ways.</p>
      <section>
        <h3>Far away, from a laptop</h3>
        <Command line={`cloudflared tunnel --url http://127.0.0.1:${port}`} />
        <p>
          That tunnel, or any other, prints an address. Leave it running, and name the address in a second terminal:
        </p>
        <Command line={`nukerisk serve --listen 127.0.0.1:${port} --public-url https://ADDRESS`} />
      </section>
      <section>
        <h3>For months, on a small server</h3>
        <Command line="nukerisk serve --domain risk.example.org" />
        <p>Point a name of your own at the server, and open ports 80 and 443. It gets its own certificate.</p>
      </section>
      <p class="muted">
        On the internet, opening a game needs the passphrase that the server prints. Guests need none.
      </p>
    </Dialog>
  );
}

export function HostingHelp({ label }: { label: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button small icon="help" class="hosting-link" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && <Ways onClose={() => setOpen(false)} />}
    </>
  );
}

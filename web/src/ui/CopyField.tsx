import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "./Button";

/** A link or a hash, to be copied. */
export function CopyField({ label, value }: { label: string; value: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setCopied(false), 2000);
    return () => clearTimeout(timer);
  }, [copied]);
  async function copy() {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(value);
      setCopied(true);
    } catch {
      // Plain HTTP on a home network has no clipboard API.
      setCopied(document.execCommand("copy"));
    }
  }
  return (
    <div class="copy-field">
      <input ref={field} readOnly aria-label={label} value={value} onFocus={() => field.current?.select()} />
      <Button small icon={copied ? "check" : "copy"} title={`Copy: ${label}`} aria-live="polite" onClick={copy}>
        {copied ? "Copied" : "Copy"}
      </Button>
    </div>
  );
}

/** What a browser can do, as far as alerts go. */
export interface Abilities {
  secure: boolean;
  /** An iPhone or an iPad. */
  ios: boolean;
  /** It was opened from the home screen. */
  installed: boolean;
  /** It has service workers and notifications. */
  notifies: boolean;
  permission?: NotificationPermission;
}

export function abilities(): Abilities {
  const { userAgent, maxTouchPoints } = navigator;
  const notifies = "serviceWorker" in navigator && "Notification" in window;
  return {
    secure: isSecureContext,
    // An iPad calls itself a Mac.
    ios: /iPhone|iPad|iPod/.test(userAgent) || (userAgent.includes("Macintosh") && maxTouchPoints > 1),
    installed: matchMedia("(display-mode: standalone)").matches,
    notifies,
    permission: notifies ? Notification.permission : undefined,
  };
}

/** What a device needs before it can have alerts, if anything. */
export function needs({ secure, ios, installed, notifies, permission }: Abilities): string | undefined {
  if (!secure) {
    const more = ios ? " An iPhone or iPad then needs the game on its Home Screen." : "";
    return `Browsers allow alerts only over HTTPS, and this server is reached by plain HTTP. Whoever runs it can give it a domain or a tunnel.${more}`;
  }
  if (ios && !installed) {
    return "On an iPhone or iPad, alerts need the game on the Home Screen: press Share, then Add to Home Screen, and open it from there. If your games are not there, enter your code.";
  }
  if (!notifies) {
    return ios
      ? "Alerts need iOS 16.4 or later."
      : "This browser has no notifications. A private window, or one inside another app, often has none.";
  }
  if (permission === "denied") {
    const where = installed ? "this device’s settings for the app" : "the browser’s settings for this site";
    return `Notifications are blocked. Allow them in ${where}.`;
  }
}

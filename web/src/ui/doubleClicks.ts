/** Not every touch screen counts taps, so a double tap is recognised by its time and place. */
const doubleTapMs = 500;
const doubleTapPixels = 24;

/**
 * A button often gives way to another in the same place: "All here" to "Confirm", "End turn" to a dialog's answer.
 * The second half of a double click counts only if it lands on the button that the first did.
 */
export function dropStrayDoubleClicks(): void {
  let isTouch = false;
  let last: { button: Element; event: MouseEvent } | undefined;
  const follows = (event: MouseEvent, first: MouseEvent) =>
    isTouch
      ? event.timeStamp - first.timeStamp < doubleTapMs &&
        Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < doubleTapPixels
      : event.detail > 1;
  function onClick(event: MouseEvent) {
    // A click made with the keyboard has a `detail` of 0.
    const button = event.detail > 0 && event.target instanceof Element && event.target.closest("button");
    const first = last;
    last = button ? { button, event } : undefined;
    if (!button || !first || button === first.button || !follows(event, first.event)) return;
    event.preventDefault();
    event.stopPropagation();
    last = undefined;
  }
  const onPointer = ({ pointerType }: PointerEvent) => {
    isTouch = pointerType === "touch";
  };
  addEventListener("pointerdown", onPointer, { capture: true });
  addEventListener("click", onClick, { capture: true });
}

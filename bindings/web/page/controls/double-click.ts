/** Keeps the second half of a double click from whatever has taken the place of the button. */

const MOST_MILLISECONDS = 500;
const MOST_PIXELS = 24;

export function listenToDoubleClicks(): void {
  let last: { button: Element; click: MouseEvent } | undefined;
  let isStray = false;

  const fallsThrough = ({ timeStamp, clientX, clientY }: PointerEvent): boolean => {
    if (last === undefined) return false;
    const { button, click } = last;
    return (
      timeStamp - click.timeStamp < MOST_MILLISECONDS &&
      Math.hypot(clientX - click.clientX, clientY - click.clientY) < MOST_PIXELS &&
      !button.contains(document.elementFromPoint(click.clientX, click.clientY))
    );
  };
  const stopIfStray = (event: MouseEvent): void => {
    if (!isStray) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const onPointerDown = (event: PointerEvent): void => {
    isStray = fallsThrough(event);
    stopIfStray(event);
  };
  const onClick = (click: MouseEvent): void => {
    // A click that a key makes has no count.
    if (click.detail === 0) return;
    stopIfStray(click);
    const button = (click.target as Element).closest("button");
    if (!isStray) last = button ? { button, click } : undefined;
  };
  addEventListener("pointerdown", onPointerDown, { capture: true });
  addEventListener("mousedown", stopIfStray, { capture: true });
  addEventListener("click", onClick, { capture: true });
}

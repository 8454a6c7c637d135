/** Drags with one finger or the main button. A second finger makes a pinch, which cancels the drag. */

export interface Drag {
  move?(event: PointerEvent): void;
  end(event: PointerEvent): void;
  cancel?(): void;
}

export function listenToDrags(target: SVGElement, begin: (event: PointerEvent) => Drag | undefined): void {
  let drag: Drag | undefined;
  const cancel = (): void => {
    drag?.cancel?.();
    drag = undefined;
  };
  addEventListener("pointerdown", cancel, { capture: true });
  target.addEventListener("pointercancel", cancel);
  target.addEventListener("pointerdown", (event) => {
    // On a Mac, a click with Control is a right click.
    if (!event.isPrimary || event.button !== 0 || event.ctrlKey) return;
    target.setPointerCapture(event.pointerId);
    drag = begin(event);
  });
  target.addEventListener("pointermove", (event) => drag?.move?.(event));
  target.addEventListener("pointerup", (event) => {
    drag?.end(event);
    drag = undefined;
  });
}

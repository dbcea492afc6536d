// Drags pieces between elements that have `data-spot`, by mouse, pen or finger.

/** A shorter movement is a click by an unsteady hand. */
const SLACK_PX = 6;

/** @param {EventTarget | null} target */
function spotOf(target) {
  const spot = target instanceof Element ? target.closest("[data-spot]") : null;
  return spot instanceof HTMLElement ? spot : undefined;
}

/**
 * @param {HTMLElement} root
 * @param {(from: string) => boolean} onLift says whether the piece may be lifted
 * @param {(from: string, to: string | undefined) => Promise<void>} onDrop the piece stays where it fell until this ends
 */
export function enableDragging(root, onLift, onDrop) {
  root.addEventListener("pointerdown", (down) => {
    const spot = spotOf(down.target);
    const from = spot?.dataset.spot;
    const piece = spot?.querySelector(".piece");
    if (!from || !piece || down.button !== 0 || !down.isPrimary) return;

    const ghost = /** @type {SVGElement} */ (piece.cloneNode(true));
    ghost.classList.add("ghost");
    ghost.style.width = `${piece.getBoundingClientRect().width * 1.1}px`;
    const gesture = new AbortController();

    /** @param {PointerEvent} event */
    const follow = (event) => {
      if (!event.isPrimary) return;
      if (!ghost.isConnected) {
        if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < SLACK_PX) return;
        if (!onLift(from)) return gesture.abort();
        piece.classList.add("lifted");
        document.body.append(ghost);
      }
      ghost.style.left = `${event.clientX}px`;
      ghost.style.top = `${event.clientY}px`;
    };

    /** @param {PointerEvent} event */
    const release = async (event) => {
      if (!event.isPrimary) return;
      gesture.abort();
      if (!ghost.isConnected) return;
      // A drag that ends where it began is followed by a click, which would undo the selection.
      const swallow = (/** @type {Event} */ click) => click.stopPropagation();
      root.addEventListener("click", swallow, { capture: true, signal: AbortSignal.timeout(0) });
      const under = event.type === "pointerup" ? document.elementFromPoint(event.clientX, event.clientY) : null;
      await onDrop(from, spotOf(under)?.dataset.spot);
      ghost.remove();
      piece.classList.remove("lifted");
    };

    addEventListener("pointermove", follow, { signal: gesture.signal });
    addEventListener("pointerup", release, { signal: gesture.signal });
    addEventListener("pointercancel", release, { signal: gesture.signal });
  });
}

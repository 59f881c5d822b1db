/** The pointer's position within an element, in the element's own pixels, which the projector magnifies and a tight fit shrinks. */
export function pointerPosition(
  element: Element,
  { clientX, clientY }: { clientX: number; clientY: number },
): { x: number; y: number } {
  const { left, top, width } = element.getBoundingClientRect();
  const zoom = width / element.clientWidth;
  return { x: (clientX - left) / zoom, y: (clientY - top) / zoom };
}

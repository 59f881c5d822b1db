/** The pointer's position within an element, in the element's own pixels, which projector mode magnifies. */
export function pointerPosition(
  element: Element,
  { clientX, clientY }: { clientX: number; clientY: number },
): { x: number; y: number } {
  const { left, top } = element.getBoundingClientRect();
  const zoom = Number(document.body.style.zoom || 1);
  return { x: (clientX - left) / zoom, y: (clientY - top) / zoom };
}

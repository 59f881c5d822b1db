import { type JSX, type ReactNode, useLayoutEffect, useRef, useState } from 'react';

export interface Size {
  width: number;
  height: number;
}

/** Gives a drawing its room in pixels, so that it can grow while its text stays at the page's type scale. */
export function Sized({
  className,
  children,
}: {
  className: string;
  children(size: Size): ReactNode;
}): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setSize({ width: contentRect.width, height: contentRect.height }),
    );
    observer.observe(ref.current as Element);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={ref} className={`sized ${className}`}>
      {size && size.width > 0 && children(size)}
    </div>
  );
}

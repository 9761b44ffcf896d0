import { type ReactNode, useLayoutEffect, useRef } from "react";

/** A box that never gets shorter when its content changes, so that what follows does not slide under the pointer. */
export function Steady({ children }: { children: ReactNode }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (box.current) box.current.style.minHeight = `${box.current.getBoundingClientRect().height}px`;
  });
  return (
    <div className="steady" ref={box}>
      {children}
    </div>
  );
}

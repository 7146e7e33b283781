import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../controls";
import { areSettingsOpen } from "../settings/sought";

interface ResultCardProps {
  label: string;
  isBusy: boolean;
  children: ComponentChildren;
}

/** Above open settings it keeps one height, and so must say when it holds more than it shows. */
export function ResultCard({ label, isBusy, children }: ResultCardProps) {
  const frame = useRef<HTMLDivElement>(null);
  const [isCut, setCut] = useState(false);
  useLayoutEffect(() => {
    const outer = frame.current as HTMLElement;
    const observer = new ResizeObserver(() => setCut(outer.scrollHeight > outer.clientHeight + 1));
    for (const box of [outer, ...Array.from(outer.children)]) observer.observe(box);
    return () => observer.disconnect();
  }, []);
  return (
    <section class="card result" aria-label={label} aria-busy={isBusy}>
      <div ref={frame} class="frame">
        <div class="stack">{children}</div>
      </div>
      {isCut && areSettingsOpen.value && (
        <div class="more">
          <Button icon="down" onClick={() => (areSettingsOpen.value = false)}>
            Show the rest
          </Button>
        </div>
      )}
    </section>
  );
}

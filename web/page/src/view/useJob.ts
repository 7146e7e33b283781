import { useEffect, useMemo, useState } from "preact/hooks";
import { Refusal } from "../engine/refusal";

interface Outcome<T> {
  result?: T;
  refusal?: Refusal;
}

/** What a job gives for these inputs: nothing while it runs, and never what earlier ones gave. */
export function useJob<T>(job: (signal: AbortSignal) => Promise<T>, inputs: unknown[]): Outcome<T> {
  const run = useMemo(() => new AbortController(), inputs);
  const [last, setLast] = useState<Outcome<T> & { run: AbortController }>();
  useEffect(() => {
    const settle = (outcome: Outcome<T>) => run.signal.aborted || setLast({ ...outcome, run });
    job(run.signal).then(
      (result) => settle({ result }),
      (thrown: unknown) => settle({ refusal: Refusal.of(thrown) }),
    );
    return () => run.abort();
  }, [run]);
  return last?.run === run ? last : {};
}

import { Button } from "../controls";

interface PagerProps {
  page: number;
  count: number;
  onChange: (page: number) => void;
}

/** Goes through an explanation one step at a time. */
export function Pager({ page, count, onChange }: PagerProps) {
  return (
    <div class="row spread">
      <Button icon="back" isDisabled={page === 0} onClick={() => onChange(page - 1)}>
        Earlier
      </Button>
      <span class="muted">
        {page + 1} of {count}
      </span>
      <Button icon="next" isDisabled={page === count - 1} onClick={() => onChange(page + 1)}>
        Later
      </Button>
    </div>
  );
}

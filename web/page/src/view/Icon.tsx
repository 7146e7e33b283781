const PATHS = {
  back: "M15 5l-7 7 7 7",
  close: "M6 6l12 12M18 6L6 18",
  done: "M5 13l4.5 4.5L19 7",
  down: "M5 9l7 7 7-7",
  edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  games: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  next: "M9 5l7 7-7 7",
  open: "M3 19V5h6l2 3h10v11z",
  play: "M7 4l13 8-13 8z",
  redo: "M15 4l5 5-5 5M20 9H9.5a5.5 5.5 0 000 11H13",
  share: "M8 7l4-4 4 4M12 3v12M5 12v9h14v-9",
  undo: "M9 4L4 9l5 5M4 9h10.5a5.5 5.5 0 010 11H11",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

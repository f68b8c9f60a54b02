import type { VNode } from "preact";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  arrow: "M4 12h16M13 5l7 7-7 7",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
  pen: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  sound: "M4 9h4l5-4v14l-5-4H4zM16 9c2 1 2 5 0 6M18 5c5 3 5 11 0 14",
  cover: "M3 9c4 7 14 7 18 0M12 14v4M6 12l-2 4M18 12l2 4",
  flag: "M6 21V4M6 5h12l-3 4 3 4H6",
  calendar: "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4",
  sliders: "M4 7h8M18 7h2M4 17h2M12 17h8M15 4v6M9 14v6",
  globe: "M12 21a9 9 0 100-18 9 9 0 000 18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  grid: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  send: "M21 3L3 10l7 4 4 7zM21 3L10 14",
  people: "M8 11a3 3 0 100-6 3 3 0 000 6zM2 20c0-8 12-8 12 0M16 11a3 3 0 100-6M18 15c3 1 4 3 4 5",
  robot: "M5 8h14v11H5zM12 8V4M9 12v2M15 12v2M2 12v3M22 12v3",
  search: "M10 17a7 7 0 100-14 7 7 0 000 14zM15 15l6 6",
  repeat: "M20 11A8 8 0 006 7L4 9M4 4v5h5M4 13a8 8 0 0014 4l2-2M20 20v-5h-5",
  list: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  chart: "M5 20v-7M12 20V4M19 20V9",
  clock: "M12 21a9 9 0 100-18 9 9 0 000 18zM12 7v5l3 3",
  trophy: "M7 4h10v5a5 5 0 01-10 0zM7 6H4c0 3 1 5 3 5M17 6h3c0 3-1 5-3 5M12 14v6M8 20h8",
  clipboard: "M9 3h6v4H9zM9 5H5v16h14V5h-4M9 14l2 2 4-4",
  box: "M3 4h18v5H3zM5 9v11h14V9M10 13h4",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { readonly name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

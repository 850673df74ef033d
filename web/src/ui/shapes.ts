/** Outlines shared by the map and the panels, each centred on the origin. */

const circle = "M0-15a15 15 0 1 0 0 30a15 15 0 1 0 0-30z";

const seatShapes: Record<string, string> = {
  red: circle,
  blue: "M-13.5-13.5h27v27h-27z",
  green: "M-16.5 0l8-14h17l8 14-8 14h-17z",
  yellow: "M0-18 18 0 0 18-18 0z",
  purple: "M-14-14h28v19L0 17-14 5z",
  orange: "M0-19 19 13H-19z",
  neutral: "M-6-10.5h12a10.5 10.5 0 0 1 0 21h-12a10.5 10.5 0 0 1 0-21z",
};

/** The shape that tells a seat apart without its colour. */
export function seatShape(seat: string | undefined): string {
  return seatShapes[seat ?? ""] ?? circle;
}

export const missileShape =
  "M0-8C1.9-5.8 2.3-3.8 2.3-1.5V2.5L4.6 5.6V8L1.8 6.2H-1.8L-4.6 8V5.6L-2.3 2.5V-1.5C-2.3-3.8-1.9-5.8 0-8z";

export const trefoilShape =
  "M-1.5 2.6-5 8.66A10 10 0 0 0 5 8.66L1.5 2.6A3 3 0 0 1-1.5 2.6zM-1.5-2.6-5-8.66A10 10 0 0 0-10 0H-3A3 3 0 0 1-1.5-2.6zM3 0H10A10 10 0 0 0 5-8.66L1.5-2.6A3 3 0 0 1 3 0zM0-1.9a1.9 1.9 0 1 0 0 3.8a1.9 1.9 0 1 0 0-3.8z";

export const submarineShape =
  "M-19 1.5-21.5-3h2L-15-.5C-10-2-5-2.5 0-2.5l.8-5.5h2v-3h1v3h3.4l.8 5.5h6c4 0 6.5 1.8 6.5 4s-2.5 4-6.5 4H-1c-5 0-10-.6-14-2L-19.5 6h-2z";

export const starShape = "M0-10 2.9-4 9.5-3.1 4.8 1.5 5.9 8.1 0 5-5.9 8.1-4.8 1.5-9.5-3.1-2.9-4z";

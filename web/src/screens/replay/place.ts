import { useEffect, useLayoutEffect } from "preact/hooks";
import { currentFragment, currentPath, replaceFragment } from "../../router";
import type { ReplayPlayback } from "./playback";

/** Browsers limit how often the address may change, so a position is written once it has stood this long. */
const restMs = 150;

/** The fragment is a position, or whatever names the game, an @, and then that. */
const place = /(?:^|@)(\d+)$/;

/** The fragment without its position. */
export const gameInAddress = () => currentFragment().replace(place, "");

export function keepPlace(position: number): void {
  const game = gameInAddress();
  replaceFragment(game.includes("=") ? `${game}@${position}` : String(position));
}

/** Opens a replay at the #POSITION of the address, and keeps that up to date, for a reload or a link. */
export function usePlaceInAddress(playback: ReplayPlayback, startsItself: boolean): void {
  useLayoutEffect(() => {
    playback.seek(Number(place.exec(currentFragment())?.[1] ?? 0));
    if (startsItself && playback.position.peek() < playback.last) playback.play();
    return () => playback.pause();
  }, [playback]);
  // While it plays, moves go by too fast to rest.
  const position = playback.playing.value ? (playback.turn?.position ?? 0) : playback.position.value;
  useEffect(() => {
    const path = currentPath();
    const timer = setTimeout(() => currentPath() === path && keepPlace(position), restMs);
    return () => clearTimeout(timer);
  }, [position]);
}

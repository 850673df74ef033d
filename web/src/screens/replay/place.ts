import { useLayoutEffect, useState } from "preact/hooks";
import { beforeLeaving, currentFragment, currentPath, replaceFragment } from "../../router";
import type { ReplayPlayback } from "./playback";

/** Browsers limit how often the address may change, so a position is written once it has stood this long. */
const restMs = 150;

/** The fragment is a position, or whatever names the game, an @, and then that. */
const place = /(?:^|@)(\d+)$/;

/** The query in the fragment that names the game, or nothing if the path does. */
export const gameInAddress = () => (currentFragment().includes("=") ? currentFragment().replace(place, "") : "");

const replayInAddress = () => `${currentPath()}#${gameInAddress()}`;

export function keepPlace(position: number): void {
  const game = gameInAddress();
  replaceFragment(game ? `${game}@${position}` : String(position));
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
  // The timer may outlast the replay by a moment, and must not write into the address of the next.
  const [own] = useState(replayInAddress);
  useLayoutEffect(() => {
    const write = () => replayInAddress() === own && keepPlace(position);
    const timer = setTimeout(write, restMs);
    beforeLeaving.add(write);
    return () => {
      clearTimeout(timer);
      beforeLeaving.delete(write);
    };
  }, [position]);
}

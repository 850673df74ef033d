import type { Scene } from "../../../playback/playback";
import { Advance } from "../line/Advance";
import { useLine } from "../line/line";
import { useSession } from "../session";
import { strikesOf } from "../strike-plan/strikes";
import { UnderWay } from "../strike-plan/UnderWay";
import { Attack } from "./Attack";
import { Build, ForcedTrade } from "./Build";
import { HandOver } from "./HandOver";
import { Intercept } from "./Intercept";
import { Launch } from "./Launch";
import { Move } from "./Move";
import { NameCapital } from "./NameCapital";
import { Occupy } from "./Occupy";
import { AnswerSwap, Deploy, OfferSwap } from "./Setup";
import { Strike } from "./Strike";
import { Watch } from "./Watch";

/** The action bar: one step for whatever the server says may be done now. */
export function CurrentStep({ scene }: { scene: Scene }) {
  const session = useSession();
  const { legal, position } = scene;
  const wanted = session.device.wanted.value;
  const { run } = useLine().state.value;
  if (wanted && !session.playback.behind.value) return <HandOver key={wanted} seat={wanted} />;
  if (run) return <Advance scene={scene} run={run} />;
  const strikes = strikesOf(session.connection);
  const strike = strikes.own.value;
  // What is legal on screen lags behind a strike, which goes on while its salvos are shown.
  const isAtStrike = !legal || legal.step === strike?.step;
  if (strike && isAtStrike && strike.waiting.length > 0) return <UnderWay scene={scene} strike={strike} />;
  if (strike?.halt && isAtStrike && position < strike.halt.position) return <Watch scene={scene} />;
  if (!legal || (legal.intercept && session.playback.behind.value)) return <Watch scene={scene} />;

  const turn = { ...scene, legal };
  const { offer, salvo } = scene.view.status;
  if (legal.step === "claim" || legal.step === "deploy") return <Deploy turn={turn} />;
  if (legal.capital) return <NameCapital key={position} turn={turn} choices={legal.capital} />;
  if (legal.offer) return <OfferSwap key={position} turn={turn} swaps={legal.offer} />;
  if (offer) return <AnswerSwap turn={turn} offer={offer} />;
  if (legal.intercept && salvo)
    return <Intercept key={position} turn={turn} salvo={salvo} interception={legal.intercept} />;
  const launch = legal.launch && { turn, launching: legal.launch };
  if (launch && strikes.awaitsHolder(legal.seat)) return <HandOver key={legal.seat} seat={legal.seat} />;
  if (launch && strike?.halt) return <Launch key={strike.halt.position} {...launch} stopped={strike} />;
  if (legal.step === "doomsday")
    return <Launch key={legal.seat} turn={turn} launching={legal.launch ?? { targets: [], sites: {} }} />;

  const { mode } = session.aim.value;
  const [bestSet] = legal.trades ?? [];
  if (legal.nuke && mode === "strike") return <Strike turn={turn} cards={legal.nuke} />;
  if (legal.mustTrade && bestSet) return <ForcedTrade turn={turn} trade={bestSet} />;
  if (legal.step === "build") return <Build key={session.turnKey.value} turn={turn} />;
  if (legal.occupy) return <Occupy key={position} turn={turn} occupation={legal.occupy} />;
  if (launch && mode === "launch") return <Launch {...launch} />;
  return mode === "move" ? <Move turn={turn} /> : <Attack turn={turn} />;
}

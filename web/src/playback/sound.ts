import { preference } from "../ui/preference";

export const muted = preference("muted", false);

let audio: { context: AudioContext; hiss: AudioBuffer } | undefined;

interface Voice {
  /** A waveform, or noise through a low-pass filter. */
  wave: OscillatorType | "noise";
  /** The pitch, or the filter's cut-off, glides from the first to the second, in hertz. */
  glide: [number, number];
  seconds: number;
  gain: number;
  after?: number;
  /** How long it takes to grow to its full gain, in seconds. */
  swell?: number;
}

const note = (hertz: number, after: number, seconds = 0.3): Voice => ({
  wave: "triangle",
  glide: [hertz, hertz],
  seconds,
  gain: 0.12,
  after,
});
const tap = (hertz: number, after: number): Voice => ({
  wave: "noise",
  glide: [hertz, hertz / 2],
  seconds: 0.05,
  gain: 0.3,
  after,
});

const drum = (after: number, gain = 0.6): Voice => ({ wave: "sine", glide: [110, 32], seconds: 0.7, gain, after });
/** Two voices a little out of tune, which beat against each other. */
const drone = (wave: OscillatorType, from: number, to: number, gain: number): Voice[] =>
  [1, 1.012].map((tuning) => ({ wave, glide: [from * tuning, to * tuning], seconds: 2.4, gain, swell: 1.1 }));

const sounds = {
  place: [{ wave: "sine", glide: [340, 170], seconds: 0.09, gain: 0.22 }],
  dice: [tap(4200, 0), tap(3100, 0.05), tap(5200, 0.11)],
  march: [0, 0.11, 0.22, 0.33].map((after) => tap(700, after)),
  conquest: [note(294, 0), note(440, 0.1, 0.45)],
  turn: [note(523, 0), note(784, 0.13, 0.6)],
  launch: [
    { wave: "noise", glide: [300, 3200], seconds: 1.1, gain: 0.35 },
    { wave: "sawtooth", glide: [60, 240], seconds: 0.9, gain: 0.04 },
  ],
  intercept: [
    { wave: "sine", glide: [700, 2100], seconds: 0.45, gain: 0.08 },
    { wave: "noise", glide: [5000, 400], seconds: 0.3, gain: 0.35, after: 0.45 },
  ],
  blast: [
    { wave: "noise", glide: [2200, 50], seconds: 2.2, gain: 0.8 },
    { wave: "sine", glide: [90, 26], seconds: 1.6, gain: 0.6 },
  ],
  volley: [0, 0.22, 0.44, 0.66].map((after) => ({
    wave: "noise",
    glide: [200, 3600],
    seconds: 1.7,
    gain: 0.22,
    after,
  })),

  // The cutscenes'. A siren winds up.
  moratorium: drone("sawtooth", 140, 620, 0.045),
  // A klaxon, over a drum.
  "first-strike": [
    drum(0),
    ...[0, 0.55, 1.1].map((after): Voice => ({ wave: "square", glide: [311, 466], seconds: 0.6, gain: 0.07, after })),
  ],
  // Three dice land, and a Geiger counter runs away.
  triple: [
    ...[0.1, 0.3, 0.5].map((after) => drum(after, 0.35)),
    ...Array.from({ length: 22 }, (_, i) => tap(7000, 0.6 + 1.3 * Math.sqrt(i / 22))),
  ],
  // A card is slapped down, and a bomb whistles.
  "card-strike": [
    tap(1800, 0.1),
    { wave: "sine", glide: [1900, 420], seconds: 2.2, gain: 0.09, after: 0.2, swell: 1.3 },
  ],
  // A clock ticks up to midnight, and a bell tolls.
  doomsday: [
    ...[0, 0.3, 0.6].map((after) => tap(2600, after)),
    drum(0.9),
    ...[98, 196, 233, 392].map((hertz) => note(hertz, 0.9, 2)),
  ],
  // Two heartbeats, and a flat line.
  elimination: [
    drum(0.1),
    drum(0.35, 0.4),
    { wave: "sine", glide: [880, 880], seconds: 1.6, gain: 0.06, after: 0.7, swell: 0.9 },
  ],
  // Bare fifths, since nobody wins much.
  victory: [...drone("triangle", 73.4, 73.4, 0.12), ...[147, 220, 294, 440].map((hertz, i) => note(hertz, 0.2 * i, 2))],
} satisfies Record<string, Voice[]>;

export type Sound = keyof typeof sounds;

function start() {
  const context = new AudioContext();
  const hiss = context.createBuffer(1, context.sampleRate, context.sampleRate);
  hiss.copyToChannel(
    Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1),
    0,
  );
  return { context, hiss };
}

function playVoice(context: AudioContext, hiss: AudioBuffer, voice: Voice): AudioScheduledSourceNode {
  const { wave, glide, seconds, gain, after = 0, swell = 0.008 } = voice;
  const [begin, end] = [context.currentTime + after, context.currentTime + after + seconds];
  const source =
    wave === "noise"
      ? new AudioBufferSourceNode(context, { buffer: hiss, loop: true })
      : new OscillatorNode(context, { type: wave });
  const filter = new BiquadFilterNode(context, { frequency: 8000 });
  const pitch = source instanceof OscillatorNode ? source.frequency : filter.frequency;
  pitch.setValueAtTime(glide[0], begin).exponentialRampToValueAtTime(glide[1], end);
  const volume = new GainNode(context, { gain: 0 });
  volume.gain
    .setValueAtTime(0, begin)
    .linearRampToValueAtTime(gain, begin + swell)
    .exponentialRampToValueAtTime(0.002, end);
  source.connect(filter).connect(volume).connect(context.destination);
  source.start(begin);
  source.stop(end);
  return source;
}

/** Returns a function that cuts the sound off. Browsers allow sound only once the page has been touched; until then this is silent. */
export function playSound(sound: Sound): (() => void) | undefined {
  if (muted.peek() || navigator.userActivation?.hasBeenActive === false) return undefined;
  audio ??= start();
  // iOS calls it "interrupted" after a call or a locked screen. It may refuse until the next touch: the next sound asks again.
  if (audio.context.state !== "running") audio.context.resume().catch(() => {});
  const { context, hiss } = audio;
  const sources = sounds[sound].map((voice) => playVoice(context, hiss, voice));
  return () => {
    for (const source of sources) source.stop();
  };
}

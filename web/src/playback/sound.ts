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
  alarm: [0, 0.5].map((after) => ({ wave: "square", glide: [330, 520], seconds: 0.5, gain: 0.05, after })),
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

function playVoice(context: AudioContext, hiss: AudioBuffer, { wave, glide, seconds, gain, after = 0 }: Voice): void {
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
    .linearRampToValueAtTime(gain, begin + 0.008)
    .exponentialRampToValueAtTime(0.002, end);
  source.connect(filter).connect(volume).connect(context.destination);
  source.start(begin);
  source.stop(end);
}

/** Browsers allow sound only once the page has been touched; until then this is silent. */
export function playSound(sound: Sound): void {
  if (muted.peek() || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= start();
  // iOS calls it "interrupted" after a call or a locked screen. It may refuse until the next touch: the next sound asks again.
  if (audio.context.state !== "running") audio.context.resume().catch(() => {});
  for (const voice of sounds[sound]) playVoice(audio.context, audio.hiss, voice);
}

// A small synthesised marimba. Its scale is pentatonic, so notes that overlap never clash.

const SCALE = [0, 2, 4, 7, 9];
const MIDDLE_C = 261.63;
const HIGHEST = 15; // three octaves up; more would be shrill
// Each partial's ratio to the note, its loudness, and its share of the note's length.
const PARTIALS = [[1, 1, 1], [4, 0.16, 0.25]];

let context, output;

/** Browsers start audio only after a gesture, and stop it in the background. */
export function wake() {
  if (!window.AudioContext) return;
  if (!context) {
    context = new AudioContext();
    output = new DynamicsCompressorNode(context);
    output.connect(context.destination);
  }
  if (context.state !== "running") context.resume().catch(() => {});
}

function pitchOf(step) {
  const octave = Math.floor(step / SCALE.length);
  return MIDDLE_C * 2 ** (octave + SCALE[step - octave * SCALE.length] / 12);
}

/** Play these steps one after another. Step 0 is middle C, and times are in milliseconds. */
export function strike(steps, { delay = 0, gap = 60, length = 250, volume = 0.2 } = {}) {
  wake();
  if (!context) return;
  for (const [index, step] of steps.entries()) ring(step, context.currentTime + (delay + index * gap) / 1000, length, volume);
}

function ring(step, start, length, volume) {
  for (const [ratio, loudness, share] of PARTIALS) {
    const end = start + (length * share) / 1000;
    const tone = new OscillatorNode(context, { frequency: ratio * pitchOf(Math.min(step, HIGHEST)) });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(volume * loudness, start + 0.005);
    envelope.gain.exponentialRampToValueAtTime(0.0001, end);
    tone.connect(envelope).connect(output);
    tone.start(start);
    tone.stop(end);
  }
}

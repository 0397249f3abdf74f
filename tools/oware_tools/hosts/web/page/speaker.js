// One note at a time. A browser allows no sound until the player has tapped or typed.
const LOUDNESS = [0.06, 0.2, 0.5]; // by volume
const FADE = 0.004; // seconds, without which a note clicks
let audio, note;

export function allowSound() {
  // Opening the speaker takes longer than a tap may wait for its answer, so that is drawn first.
  if (!audio) requestAnimationFrame(() => setTimeout(() => (audio ??= new AudioContext()), 30));
  else if (audio.state !== "running") audio.resume();
}

export function tone(hertz, volume = 1) {
  if (!audio) return;
  const now = audio.currentTime;
  note?.gain.gain.setTargetAtTime(0, now, FADE);
  note?.wave.stop(now + 10 * FADE);
  note = null;
  if (!hertz) return;
  if (audio.state !== "running") audio.resume();
  note = { wave: new OscillatorNode(audio, { type: "triangle", frequency: hertz }), gain: new GainNode(audio, { gain: 0 }) };
  note.gain.gain.setTargetAtTime(LOUDNESS[volume], now, FADE);
  note.wave.connect(note.gain).connect(audio.destination);
  note.wave.start();
}

/** For a hidden tab, where even silence would take some work. */
export function hush() {
  tone(0);
  audio?.suspend();
}

// Seeded random numbers and noise, so that a picture is the same every time that it is drawn.
import type { Vector3 } from 'three';

/** From 0 to 1. */
export function hashedRandom(seed: number, index: number): number {
  let bits = Math.imul(seed + 1, 0x9e3779b1) ^ Math.imul(index + 1, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

export function anyDirection(seed: number, index: number, out: Vector3): Vector3 {
  const z = 2 * hashedRandom(seed, 1000 + index) - 1;
  const angle = 2 * Math.PI * hashedRandom(seed, 9000 + index);
  const level = Math.sqrt(1 - z * z);
  return out.set(level * Math.cos(angle), level * Math.sin(angle), z);
}

/** Smooth hills and hollows, mostly within -1 to 1. */
export function smoothNoise(seed: number, point: Vector3): number {
  let sum = 0;
  for (let wave = 0; wave < 12; wave++) {
    const part = (axis: number) => 2 * hashedRandom(seed, wave * 4 + axis) - 1;
    const frequency = 2 + wave * 1.1;
    sum += Math.sin(frequency * (point.x * part(0) + point.y * part(1) + point.z * part(2)) + 3 * part(3)) / frequency;
  }
  return sum;
}

// A canvas over the scene, on which the play tools draw marks in pixels.
import type { Vector2 } from 'three';
import { byId, create, freshContext } from '../../ui/dom';
import type { BattleScene, Viewer } from '../../viewer';

export class Overlay {
  private readonly canvas = create('canvas');
  private readonly painters: ((pen: Pen, scene: BattleScene) => void)[] = [];

  constructor(private readonly viewer: Viewer) {
    this.canvas.style.cssText = 'position: absolute; inset: 0; width: 100%; height: 100%';
    byId('tools').append(this.canvas);
    viewer.on('draw', () => this.draw());
  }

  add(painter: (pen: Pen, scene: BattleScene) => void): void {
    this.painters.push(painter);
  }

  /** Costs little, since the scene beneath is left as it is. */
  draw(): void {
    const { scene } = this.viewer;
    const pen = new Pen(freshContext(this.canvas, 12));
    if (scene) for (const painter of this.painters) painter(pen, scene);
  }
}

export class Pen {
  constructor(private readonly context: CanvasRenderingContext2D) {
    context.lineWidth = 1.5;
    context.textAlign = 'center';
  }

  use(colour: string, alpha = 1): this {
    Object.assign(this.context, { strokeStyle: colour, fillStyle: colour, globalAlpha: alpha });
    return this;
  }

  line(...points: readonly { x: number; y: number }[]): void {
    this.context.beginPath();
    for (const { x, y } of points) this.context.lineTo(x, y);
    this.context.stroke();
  }

  ring({ x, y }: Vector2, radius: number): void {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
    this.context.stroke();
  }

  /** The four corners of a square. */
  brackets({ x, y }: Vector2, half: number): void {
    const arm = half - Math.min(half / 2, 8);
    for (const across of [-1, 1]) {
      for (const down of [-1, 1])
        this.line({ x: x + across * arm, y: y + down * half }, { x: x + across * half, y: y + down * half }, { x: x + across * half, y: y + down * arm });
    }
  }

  rectangle(from: Vector2, to: Vector2): void {
    this.context.strokeRect(from.x, from.y, to.x - from.x, to.y - from.y);
  }

  text(text: string, { x, y }: Vector2, below: number): void {
    this.context.fillText(text, x, y + below);
  }
}

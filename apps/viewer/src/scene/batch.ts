// One draw call for any number of copies of a shape, filled afresh for each picture.
import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  type ShaderMaterial,
} from 'three';

export class Batch {
  readonly mesh: Mesh<InstancedBufferGeometry, ShaderMaterial>;
  data: Float32Array;
  private buffer: InstancedInterleavedBuffer | undefined;
  private count = 0;
  private readonly stride: number;

  /** Each copy has four numbers for each of `fields`, which name the shader's attributes. */
  constructor(
    shape: BufferGeometry,
    material: ShaderMaterial,
    private readonly fields: readonly string[],
  ) {
    const geometry = new InstancedBufferGeometry();
    geometry.index = shape.index;
    geometry.attributes = { ...shape.attributes };
    this.mesh = new Mesh(geometry, material);
    this.mesh.frustumCulled = false;
    this.stride = fields.length * 4;
    this.data = new Float32Array(this.stride * 64);
  }

  /** Makes room for a copy, and returns where it starts in `data`. */
  add(): number {
    const at = this.count++ * this.stride;
    if (at === this.data.length) {
      const larger = new Float32Array(at * 2);
      larger.set(this.data);
      this.data = larger;
    }
    return at;
  }

  put(at: number, x: number, y: number, z: number, w: number): void {
    this.data[at] = x;
    this.data[at + 1] = y;
    this.data[at + 2] = z;
    this.data[at + 3] = w;
  }

  /** Hands over the copies added since the last call. */
  flush(): void {
    const buffer = this.buffer?.array === this.data ? this.buffer : this.replaceBuffer();
    buffer.clearUpdateRanges();
    buffer.addUpdateRange(0, this.count * this.stride);
    buffer.needsUpdate = true;
    this.mesh.geometry.instanceCount = this.count;
    this.mesh.visible = this.count > 0;
    this.count = 0;
  }

  private replaceBuffer(): InstancedInterleavedBuffer {
    const { geometry } = this.mesh;
    const buffer = new InstancedInterleavedBuffer(this.data, this.stride).setUsage(DynamicDrawUsage);
    geometry.dispose();
    this.fields.forEach((name, i) => geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, 4, i * 4)));
    this.buffer = buffer;
    return buffer;
  }
}

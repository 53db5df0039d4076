import { clamp, Ints, makeInts, makeShorts, setShort, Shorts } from "../../platform";
import { weighLastLayer, weighSparse } from "../../platform/dense";
import { LAST_LAYER, LAYER_NEURON_BITS, MAX_LAYER, Net, stackAt } from "./net";

/** The first layer's totals are in 65536ths. */
const TOTAL_SHIFT: i32 = 16 - LAYER_NEURON_BITS;
const ONE: i32 = 1 << LAYER_NEURON_BITS;

/** Keeps the straight path's share of the output within 32 bits. */
const MOST_UNCLIPPED: i32 = 32 * ONE;

/**
 * What follows the accumulators in a net with hidden layers. Each side's neurons are multiplied in pairs, and feed
 * a small layer. That is given clipped and squared to the last layer, and unclipped straight to the output.
 */
export class Layers {
  private readonly totals: Ints = makeInts(MAX_LAYER);
  private readonly neurons: Shorts = makeShorts(2 * MAX_LAYER);

  constructor(private readonly net: Net) {}

  /** The products of the side to move come first. */
  output(products: Shorts, bucket: i32): i32 {
    const net = this.net;
    const weights = net.weights;
    const width = net.width;
    const layer = net.layer;
    const first = stackAt(width, net.kingBuckets, layer, bucket);
    const last = first + width * layer;
    const biases = last + (2 * layer + 2) * LAST_LAYER;
    weighSparse(this.totals, products, width, weights, first, layer);

    let straight = 0;
    for (let neuron = 0; neuron < layer; neuron++) {
      const bias: i32 = weights[biases + neuron];
      const straightWeight: i32 = weights[biases + MAX_LAYER + neuron];
      const sum = (this.totals[neuron] >> TOTAL_SHIFT) + bias;
      const clipped = clamp(sum, 0, ONE);
      setShort(this.neurons, neuron, clipped);
      setShort(this.neurons, layer + neuron, (clipped * clipped) >> LAYER_NEURON_BITS);
      straight += clamp(sum, -MOST_UNCLIPPED, MOST_UNCLIPPED) * straightWeight;
    }
    return straight + weighLastLayer(this.neurons, 2 * layer, weights, last);
  }
}

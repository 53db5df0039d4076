import { Ints, makeInts, makeShorts, Shorts } from "../../platform";
import { activateLayer, weighLastLayer, weighSparse } from "../../platform/dense";
import { LAST_LAYER, MAX_LAYER, Net, stackAt } from "./net";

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
    const straight = activateLayer(this.neurons, this.totals, layer, weights, biases);
    return straight + weighLastLayer(this.neurons, 2 * layer, weights, last);
  }
}

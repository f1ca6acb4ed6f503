"""The best way to pair everybody off, under costs in strict order of priority."""

from collections.abc import Sequence

import numpy as np
import rustworkx

from leaguemgr.rating.values import Ints


def best_matching(costs: Sequence[Ints], allowed: Ints | None = None) -> list[tuple[int, int]]:
    """Pair an even number of nodes. Each cost is a matrix, the weightiest first.

    Only what is above the diagonal is read. `allowed` is zero for two who can't be paired.
    """
    count = len(costs[0])
    a, b = np.triu_indices(count, 1) if allowed is None else np.triu(allowed, 1).nonzero()
    total = np.zeros(len(a), dtype=object)  # Python's integers, since these outgrow 64 bits
    for cost in costs:
        if most := int(cost.max(initial=0)):
            # One unit of the costs so far outweighs all of this one over a whole matching.
            total = total * (most * (count // 2) + 1) + cost[a, b].astype(object)
    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.add_nodes_from([None] * count)
    weights = (total.max(initial=0) + 1 - total).tolist()
    graph.add_edges_from(list(zip(a.tolist(), b.tolist(), weights, strict=True)))
    pairs = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(pair), max(pair)) for pair in pairs)

"""The best way to pair everybody off, under costs in strict order of priority."""

from collections.abc import Sequence

import numpy as np
import rustworkx

from leaguemgr.rating.values import Ints


def best_matching(costs: Sequence[Ints]) -> list[tuple[int, int]]:
    """Pair an even number of nodes. Each cost is a symmetric matrix, the weightiest first."""
    count = len(costs[0])
    a, b = np.triu_indices(count, 1)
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

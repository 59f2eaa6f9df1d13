"""The plant without its controller: physics, valves, disturbances and instruments."""

"""The residual model: departures from normal operation, and a forest that names them."""

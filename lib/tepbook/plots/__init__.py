"""The book's figures, in one style."""

lazy from tepbook.plots.by_fault import fault_bars as fault_bars
lazy from tepbook.plots.by_fault import fault_maps as fault_maps
lazy from tepbook.plots.by_fault import predicted_labels as predicted_labels
lazy from tepbook.plots.by_fault import variable_chain as variable_chain
lazy from tepbook.plots.diagrams import flow_chart as flow_chart
lazy from tepbook.plots.kernels import detections as detections
lazy from tepbook.plots.kernels import kernel_curves as kernel_curves
lazy from tepbook.plots.kernels import mode_clouds as mode_clouds
lazy from tepbook.plots.monitoring import control_charts as control_charts
lazy from tepbook.plots.monitoring import evidence as evidence
lazy from tepbook.plots.monitoring import leading_tags as leading_tags
lazy from tepbook.plots.monitoring import two_distances as two_distances
lazy from tepbook.plots.plant_diagram import flowsheet as flowsheet
lazy from tepbook.plots.projections import fisher_directions as fisher_directions
lazy from tepbook.plots.projections import scatter_panels as scatter_panels
lazy from tepbook.plots.scores import comparison as comparison
lazy from tepbook.plots.scores import confusion_matrix as confusion_matrix
lazy from tepbook.plots.scores import curves as curves
lazy from tepbook.plots.scores import rate_map as rate_map
lazy from tepbook.plots.scores import search_surface as search_surface
lazy from tepbook.plots.searches import alarm_signals as alarm_signals
lazy from tepbook.plots.searches import convergence as convergence
lazy from tepbook.plots.searches import feature_stability as feature_stability
lazy from tepbook.plots.sketches import biased_loop as biased_loop
lazy from tepbook.plots.sketches import clustering_network as clustering_network
lazy from tepbook.plots.sketches import convolution as convolution
lazy from tepbook.plots.sketches import dense_block as dense_block
lazy from tepbook.plots.sketches import information_grid as information_grid
lazy from tepbook.plots.sketches import lstm_cell as lstm_cell
lazy from tepbook.plots.sketches import parallel_and_serial as parallel_and_serial
lazy from tepbook.plots.specification import specification_curve as specification_curve
lazy from tepbook.plots.standings import detection_curves as detection_curves
lazy from tepbook.plots.standings import intervals as intervals
lazy from tepbook.plots.standings import learning_curves as learning_curves
lazy from tepbook.plots.time_series import calls as calls
lazy from tepbook.plots.time_series import gallery as gallery
lazy from tepbook.plots.time_series import traces as traces
lazy from tepbook.plots.time_series import truth_and_calls as truth_and_calls

__all__ = [name for name in dir() if not name.startswith("_")]

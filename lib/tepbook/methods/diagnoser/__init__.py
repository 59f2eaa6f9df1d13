"""The diagnoser: its estimator, its answers row by row, and the model behind them."""

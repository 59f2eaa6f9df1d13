"""The commands for a user's own plant data."""

import typer

app = typer.Typer()

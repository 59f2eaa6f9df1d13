"""Turning executed chapters into the web site."""

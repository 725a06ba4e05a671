"""Trains Glyphwright's models. The application never needs this package."""

"""Measures the fonts that glyphwright-cli exports, by the protocols of the two papers."""

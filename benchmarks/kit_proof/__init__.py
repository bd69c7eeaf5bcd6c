"""Tests the printed kit: a reader resolves plays from it, and is compared with the engine."""

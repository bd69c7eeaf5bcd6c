"""Stylesheets, read as package data so that they load from any kind of install."""

import assets


def stylesheet(name: str) -> str:
    """The text of `assets/styles/NAME.tcss`, for a widget's `DEFAULT_CSS`."""
    return assets.read(f"styles/{name}.tcss")

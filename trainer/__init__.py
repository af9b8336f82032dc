"""A trainer for baccarat dealers. Commands and file formats are public; Python names are not."""

__version__ = "1.2.0"

__all__ = ["__version__"]

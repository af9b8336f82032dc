"""The entry point of `python -m trainer`."""

from trainer.cli.main import main

if __name__ == "__main__":
    raise SystemExit(main())
